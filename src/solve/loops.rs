//! Cycles among the open cells, under straight moves.

use super::union_find::UnionFind;
use crate::cancel::checkpoint;
use crate::maze::{Cell, Direction, Maze, Walls};

/// One cell on each independent cycle, in the reading order of the cycles' last cells. Where it
/// can, it is one that a wall could take without cutting off anything else.
pub fn loops(maze: &Maze) -> impl Iterator<Item = Cell> {
    let open = &maze.open;
    let mut sets = UnionFind::default();
    let mut latest = vec![0; open.cols() as usize];
    let closes_cycle = move |&cell: &Cell| {
        checkpoint();
        let set = |way| {
            let other = cell.moved(way, 1).filter(|&other| open.get(other))?;
            Some(latest[other.col as usize])
        };
        let (left, above) = (set(Direction::W), set(Direction::N));
        latest[cell.col as usize] = left.or(above).unwrap_or_else(|| sets.add());
        left.zip(above).is_some_and(|(left, above)| !sets.join(left, above))
    };
    open.cells().filter(closes_cycle).map(|last| place_for_wall(maze, last))
}

pub fn loop_count(maze: &Maze) -> u64 {
    loops(maze).count() as u64
}

/// A cycle runs through its last cell, and the cells left of it and above it.
fn place_for_wall(maze: &Maze, last: Cell) -> Cell {
    let (left, above) = (Cell::new(last.row, last.col - 1), Cell::new(last.row - 1, last.col));
    if maze.walls == Walls::Thin {
        return left;
    }
    let is_junction =
        |cell| Direction::STRAIGHT.into_iter().filter_map(|way| maze.step(cell, way)).count() > 2;
    let drawbacks = |&cell: &Cell| (maze.is_endpoint(cell), is_junction(cell));
    [last, left, above].into_iter().min_by_key(drawbacks).unwrap_or(last)
}
