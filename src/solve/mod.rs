//! Searches through a maze. Each agrees with [`Maze::step`](crate::maze::Maze::step), and finds
//! no path from or to an endpoint that is absent, in a wall or off the grid.
//!
//! Hot loops are compiled once for each level of CPU, by `dispatch!`. That reaches only the code
//! that is inlined into it, hence the many `#[inline(always)]`.

mod distances;
mod flat_grid;
mod flood;
mod loops;
mod moment;
mod regions;
mod repair;
mod shortest;
mod stack;
mod sweep;
mod trace;
mod union_find;

pub use distances::Distances;
pub use loops::{loop_count, loops};
pub use moment::Moment;
pub use regions::{GridChange, RegionId, Regions};
pub use repair::repair;
pub use shortest::{Router, shortest, shortest_is_unique};
pub use stack::{Search, stack};
pub use trace::{Entry, Event, Trace, Visit};
pub(crate) use union_find::UnionFind;

use crate::maze::{Cell, Maze};

/// How many cells a search visits between two calls of [`checkpoint`](crate::cancel::checkpoint).
const BATCH: usize = 1 << 16;

fn can_stand(maze: &Maze, cell: Cell) -> bool {
    maze.open.get(cell) && maze.is_room(cell)
}

/// The best instructions that this CPU has.
#[cfg(not(test))]
fn cpu() -> fearless_simd::Level {
    fearless_simd::Level::new()
}

#[cfg(test)]
use tests::cpu;
#[cfg(test)]
mod tests;
