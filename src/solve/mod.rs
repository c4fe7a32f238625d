//! Searches through a maze. Each agrees with [`Maze::step`](crate::maze::Maze::step), and finds
//! no path from or to an endpoint that is absent, in a wall or off the grid.

mod distances;
mod loops;
mod regions;
mod repair;
mod shortest;
mod stack;
mod trace;
mod union_find;

pub use distances::Distances;
pub use loops::{loop_count, loops};
pub use regions::{GridChange, RegionId, Regions};
pub use repair::repair;
pub use shortest::{shortest, shortest_between, shortest_is_unique};
pub use stack::{Search, stack};
pub use trace::{Entry, Event, Trace, Visit};

use crate::maze::{Cell, Maze};

fn can_stand(maze: &Maze, cell: Cell) -> bool {
    maze.open.get(cell) && maze.is_room(cell)
}

fn index(maze: &Maze, cell: Cell) -> usize {
    cell.row as usize * maze.open.cols() as usize + cell.col as usize
}

fn area(maze: &Maze) -> usize {
    maze.open.rows() as usize * maze.open.cols() as usize
}
