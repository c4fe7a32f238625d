//! Reads four numbers beside a grid as its start and its exit.

use crate::maze::{Coords, Maze};
use crate::notation::block::Stated;
use crate::notation::layout::{EndsBy, Kind};

/// How the numbers count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convention {
    pub x_first: bool,
    pub origin: u32,
    /// The start and the exit that it gives.
    pub ends: [Coords; 2],
    points: u32,
}

// What speaks for a convention.
const FIXED_BY_THE_LAYOUT: u32 = 8;
const ORDERED_LIKE_THE_SIZE: u32 = 4;
const EACH_IN_A_CORNER: u32 = 2;
const ROW_FIRST: u32 = 1;
const SURE_LEAD: u32 = 3;

/// Those under which both lie on a grid of this size, the likeliest first.
pub fn conventions(stated: &Stated, kind: &Kind, (rows, cols): (u32, u32)) -> Vec<Convention> {
    let Some(numbers) = stated.ends else { return Vec::new() };
    let fixed = match kind.ends_by {
        EndsBy::Numbers { x_first } => Some(x_first),
        _ => stated.is_judge_input.then_some(false),
    };
    let size = stated
        .size
        .filter(|size| rows != cols && size.first != size.second && size.fits(rows, cols));
    let convention = |(x_first, origin): (bool, u32)| {
        let place = |at: usize| {
            let (first, second) = (
                numbers[at].value.checked_sub(origin)?,
                numbers[at + 1].value.checked_sub(origin)?,
            );
            Some(if x_first { Coords(second, first) } else { Coords(first, second) })
                .filter(|it| it.0 < rows && it.1 < cols)
        };
        let ends = Some([place(0)?, place(2)?]).filter(|[start, exit]| start != exit)?;
        let corners = ends
            .iter()
            .filter(|it| [0, rows - 1].contains(&it.0) && [0, cols - 1].contains(&it.1))
            .count() as u32;
        let points = u32::from(fixed == Some(x_first) && origin == 0) * FIXED_BY_THE_LAYOUT
            + u32::from(size.is_some_and(|size| (size.first.value == cols) == x_first))
                * ORDERED_LIKE_THE_SIZE
            + corners * EACH_IN_A_CORNER
            + u32::from(!x_first) * ROW_FIRST;
        Some(Convention { x_first, origin, ends, points })
    };
    let mut all: Vec<Convention> =
        [(false, 0), (false, 1), (true, 0), (true, 1)].into_iter().filter_map(convention).collect();
    all.sort_by_key(|it| std::cmp::Reverse(it.points));
    all
}

impl Convention {
    /// The likeliest under which both land on floor, and one that is as good and gives other cells.
    pub fn choose(all: &[Self], maze: &Maze) -> (Option<Self>, Option<Self>) {
        let mut landing = all
            .iter()
            .copied()
            .filter(|it| it.ends.iter().all(|&end| maze.open.get(maze.cell_at(end))));
        let best = landing.next();
        (
            best,
            best.and_then(|best| {
                landing.find(|it| it.ends != best.ends && best.points - it.points < SURE_LEAD)
            }),
        )
    }

    /// The two numbers that name a cell.
    pub fn spell(self, Coords(row, col): Coords) -> [u32; 2] {
        (if self.x_first { [col, row] } else { [row, col] }).map(|it| it + self.origin)
    }
}
