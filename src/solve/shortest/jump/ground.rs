//! Where a best path may turn, and which way.

use fearless_simd::dispatch;

use super::lanes::Lanes;
use crate::maze::{BitGrid, Cell, Corners, Direction};
use crate::solve::cpu;

pub struct Ground {
    rows: Lanes,
    cols: Lanes,
    corners: Corners,
}

/// Where a diagonal pauses.
pub struct Pause {
    pub steps: u32,
    pub is_past_corner: bool,
}

impl Ground {
    pub fn new(open: &BitGrid, corners: Corners) -> Self {
        let lanes = |grid| dispatch!(cpu(), _ => Lanes::new(grid, corners));
        Self { rows: lanes(open), cols: lanes(&open.transposed()), corners }
    }

    /// How many straight steps lead to a turn or to the target, unless a wall comes first.
    #[inline(always)]
    pub fn run(&self, from: Cell, way: Direction, to: Cell) -> Option<u32> {
        let (down, right) = way.delta();
        let ((steps, is_open), is_in_line, gap) = if down == 0 {
            let stop = self.rows.run(self.rows.number(from.row, from.col), right > 0);
            (stop, from.row == to.row, steps_to(from.col, to.col, right))
        } else {
            let stop = self.cols.run(self.cols.number(from.col, from.row), down > 0);
            (stop, from.col == to.col, steps_to(from.row, to.row, down))
        };
        if is_in_line && gap < steps { Some(gap) } else { is_open.then_some(steps) }
    }

    /// Goes diagonally to the first cell from which a [run](Self::run) may lead somewhere, or that
    /// lies past a corner, unless a wall comes first.
    #[inline(always)]
    pub fn slide(&self, from: Cell, way: Direction, to: Cell) -> Option<Pause> {
        let (Self { rows, cols, corners }, (down, right)) = (self, way.delta());
        let in_line = steps_to(from.row, to.row, down).min(steps_to(from.col, to.col, right));
        let most_walls = match corners {
            Corners::Squeeze => 2,
            Corners::Cut => 1,
            Corners::Never => 0,
        };
        let mut in_rows = rows.number(from.row, from.col);
        let mut in_cols = cols.number(from.col, from.row);
        let mut walls_beside = u8::from(!rows.is_open(rows.moved(in_rows, 0, right)))
            + u8::from(!cols.is_open(cols.moved(in_cols, 0, down)));
        let mut steps = 1;
        loop {
            (in_rows, in_cols) =
                (rows.moved(in_rows, down, right), cols.moved(in_cols, right, down));
            if !rows.is_open(in_rows) {
                return None;
            } else if walls_beside > 0 {
                return (walls_beside <= most_walls)
                    .then_some(Pause { steps, is_past_corner: true });
            }
            let (across, across_turns) = rows.run(in_rows, right > 0);
            let (along, along_turns) = cols.run(in_cols, down > 0);
            if steps == in_line || across_turns || along_turns {
                return Some(Pause { steps, is_past_corner: false });
            }
            walls_beside = u8::from(across == 1) + u8::from(along == 1);
            steps += 1;
        }
    }

    /// The directions, a bit for each, in which a best path may go on after it came by `way`.
    #[inline(always)]
    pub fn onward(&self, cell: Cell, way: Direction) -> u8 {
        // These bits count clockwise from straight on.
        const HALF_RIGHT: u8 = 1 << 1;
        const RIGHT: u8 = 1 << 2;
        const LEFT: u8 = 1 << 6;
        const HALF_LEFT: u8 = 1 << 7;
        let here = self.rows.number(cell.row, cell.col);
        let open = Direction::ALL.iter().fold(0, |open: u8, &side| {
            let (down, right) = side.delta();
            open | u8::from(self.rows.is_open(self.rows.moved(here, down, right))) << side as u8
        });
        let open = open.rotate_right(way as u32);
        // The turns that go round a wall, which lies an eighth further back.
        let round = |right: u8, left: u8| (!open >> 1 & right | !open << 1 & left) & open;
        let turns = match (self.corners, way.is_diagonal()) {
            (Corners::Never, true) => HALF_RIGHT | HALF_LEFT,
            (Corners::Never, false) => {
                let (right, left) = (round(RIGHT, 0), round(0, LEFT));
                right | right >> 1 | left | left << 1
            }
            (_, true) => HALF_RIGHT | HALF_LEFT | round(RIGHT, LEFT),
            (_, false) => round(HALF_RIGHT, HALF_LEFT),
        };
        ((1 | turns) & open).rotate_left(way as u32)
    }
}

/// How many steps of `delta` lead to another row or column; more than any grid has, if none do.
#[inline(always)]
fn steps_to(from: u32, to: u32, delta: i32) -> u32 {
    match (to as i32 - from as i32) * delta {
        steps @ 1.. => steps as u32,
        _ => u32::MAX,
    }
}
