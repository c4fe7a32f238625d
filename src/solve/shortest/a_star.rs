//! A*, which takes rooms in order of their bound: the cost so far, plus the least that is left.
//!
//! A step raises the bound by one of only a few amounts. A plain queue for each amount stays
//! sorted, so together they stand in for the heap.

use std::collections::VecDeque;
use std::ops::{ControlFlow, RangeInclusive};

use crate::cancel::checkpoint;
use crate::maze::{BitGrid, Cell, Coords, DiagonalCost, Direction, Maze};
use crate::solve::BATCH;
use crate::solve::flat_grid::FlatGrid;
use crate::solve::flood::entry;

// Their ratio is a convergent of √2, with terms so large that sums of them compare just as the
// true costs of any two paths do.
pub const STRAIGHT: u64 = 3_166_815_962;
const SQRT_2: u64 = 4_478_554_083;

pub fn cost_of(maze: &Maze, way: Direction) -> u64 {
    match maze.moves.diagonal_cost {
        DiagonalCost::Sqrt2 if way.is_diagonal() => SQRT_2,
        _ => STRAIGHT,
    }
}

pub fn steps(maze: &Maze, from: Cell, targets: &[Cell]) -> Option<Vec<Direction>> {
    let flat = FlatGrid::of(maze);
    let (start, goals) = (flat.room(from)?, flat.rooms(targets));
    let mut backs = vec![0; flat.len()];
    let last = search(maze, start, targets, |Visit { room, back, .. }| {
        backs[room] = back;
        if goals.contains(room) { ControlFlow::Break(room) } else { ControlFlow::Continue(()) }
    })?;
    Some(flat.retrace(&backs, last, &[start]).1)
}

/// The least cost of each room on a best path to the nearest target. Others may have none.
pub fn costs(maze: &Maze, from: Cell, targets: &[Cell]) -> impl Fn(Cell) -> Option<u64> + use<> {
    let flat = FlatGrid::of(maze);
    let (goals, mut least) = (flat.rooms(targets), u64::MAX);
    // One more than the cost, so that 0 is left for the rooms that are never reached.
    let mut costs = vec![0; flat.len()];
    let note = |Visit { room, cost, bound, .. }| {
        if bound > least {
            return ControlFlow::Break(());
        }
        costs[room] = cost + 1;
        least = if goals.contains(room) { cost } else { least };
        ControlFlow::Continue(())
    };
    flat.room(from).and_then(|start| search(maze, start, targets, note));
    move |cell| costs[flat.room(cell)?].checked_sub(1)
}

struct Visit {
    room: usize,
    /// The direction that leads back, as a number.
    back: u8,
    cost: u64,
    bound: u64,
}

/// Visits each room once, by a path of least cost, until `visit` has had enough.
fn search<T>(
    maze: &Maze,
    start: usize,
    targets: &[Cell],
    mut visit: impl FnMut(Visit) -> ControlFlow<T>,
) -> Option<T> {
    let flat = FlatGrid::of(maze);
    let (aim, offsets) = (Aim::new(maze, targets)?, flat.offsets());
    // A visit clears a room's ways. Only the start can have none before that, and it comes up once.
    let mut ways = flat.ways(maze);
    let mut frontier = Frontier::new(&aim, start, aim.left(aim.gaps(flat.coords(start))));
    loop {
        checkpoint();
        for _ in 0..BATCH {
            let (room, back) = frontier.pop()?;
            let open = std::mem::take(&mut ways[room]);
            if open == 0 && room != start {
                continue;
            }
            let here @ Coords(row, col) = flat.coords(room);
            let (gaps, bound) = (aim.gaps(here), frontier.bound);
            let cost = bound - aim.left(gaps);
            if let ControlFlow::Break(found) = visit(Visit { room, back, cost, bound }) {
                return Some(found);
            }
            for way in BitGrid::bits(open.into()).map(|bit| Direction::ALL[bit as usize % 8]) {
                let (next, (down, right)) = (room.wrapping_add(offsets[way as usize]), way.delta());
                if ways[next] != 0 {
                    let there =
                        Coords(row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                    frontier.push(kind_of_step(way, gaps, aim.gaps(there)), next, way.opposite());
                }
            }
        }
    }
}

/// The rectangle around the targets. No path costs less than one to it across open ground.
struct Aim {
    rows: RangeInclusive<u32>,
    cols: RangeInclusive<u32>,
    diagonal: u64,
}

/// The longer and the shorter of a room's distances from the [`Aim`], in rows and in columns.
type Gaps = (u32, u32);

/// What it costs to close them across open ground.
#[inline]
pub fn gaps_cost((long, short): Gaps, diagonal: u64) -> u64 {
    u64::from(long) * STRAIGHT + u64::from(short) * (diagonal - STRAIGHT)
}

/// Straight or diagonal, and each gap shorter, the same or longer.
const KINDS_OF_STEP: usize = 2 * 3 * 3;

fn kind_of_step(way: Direction, before: Gaps, after: Gaps) -> usize {
    let change = |before: u32, after: u32| (after + 1 - before) as usize;
    usize::from(way.is_diagonal()) * 9 + change(before.0, after.0) * 3 + change(before.1, after.1)
}

impl Aim {
    fn new(maze: &Maze, targets: &[Cell]) -> Option<Self> {
        let range = |part: fn(Coords) -> u32| {
            let parts = targets.iter().map(|&target| part(maze.coords(target)));
            Some(parts.clone().min()?..=parts.max()?)
        };
        let diagonal =
            if maze.moves.has_diagonals() { cost_of(maze, Direction::NE) } else { 2 * STRAIGHT };
        Some(Self { rows: range(|it| it.0)?, cols: range(|it| it.1)?, diagonal })
    }

    #[inline]
    fn gaps(&self, Coords(row, col): Coords) -> Gaps {
        let gap = |range: &RangeInclusive<u32>, at: u32| {
            range.start().saturating_sub(at) | at.saturating_sub(*range.end())
        };
        let (rows, cols) = (gap(&self.rows, row), gap(&self.cols, col));
        (rows.max(cols), rows.min(cols))
    }

    #[inline]
    fn left(&self, gaps: Gaps) -> u64 {
        gaps_cost(gaps, self.diagonal)
    }

    /// What each [kind of step](kind_of_step) adds to the bound. Impossible kinds add nothing.
    fn rises(&self) -> [u64; KINDS_OF_STEP] {
        std::array::from_fn(|kind| {
            let step = if kind < 9 { STRAIGHT } else { self.diagonal };
            let after = (kind as u32 / 3 % 3, kind as u32 % 3);
            (step + self.left(after)).saturating_sub(self.left((1, 1)))
        })
    }
}

/// The rooms that are next, each with the direction that leads back.
struct Frontier {
    bound: u64,
    /// Those at the present bound. Taking the newest first goes straight for the target.
    ready: Vec<u32>,
    /// Those at greater bounds, for each kind of step, and a bit for each queue that has any.
    later: [VecDeque<(u64, u32)>; KINDS_OF_STEP],
    in_use: u64,
    rises: [u64; KINDS_OF_STEP],
}

impl Frontier {
    fn new(aim: &Aim, start: usize, bound: u64) -> Self {
        let (ready, rises) = (vec![entry(start, Direction::N)], aim.rises());
        Self { bound, ready, later: Default::default(), in_use: 0, rises }
    }

    #[inline]
    fn push(&mut self, kind: usize, room: usize, back: Direction) {
        let entry = entry(room, back);
        match self.rises[kind] {
            0 => self.ready.push(entry),
            rise => {
                self.later[kind].push_back((self.bound + rise, entry));
                self.in_use |= 1 << kind;
            }
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<(usize, u8)> {
        if self.ready.is_empty() {
            self.advance();
        }
        self.ready.pop().map(|entry| (entry as usize >> 3, entry as u8 & 7))
    }

    /// Moves on to the next bound that any room has.
    fn advance(&mut self) {
        let kinds = BitGrid::bits(self.in_use).map(|kind| kind as usize);
        let fronts = kinds.clone().filter_map(|kind| self.later[kind].front());
        self.bound = fronts.map(|front| front.0).min().unwrap_or(self.bound);
        for kind in kinds {
            let queue = &mut self.later[kind];
            while let Some((_, entry)) = queue.pop_front_if(|front| front.0 == self.bound) {
                self.ready.push(entry);
            }
            self.in_use &= !(u64::from(queue.is_empty()) << kind);
        }
    }
}
