//! The textbook backtracking search.

use super::can_stand;
use crate::cancel::checkpoint;
use crate::maze::{BitGrid, Cell, Direction, Maze, Path};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub path: Option<Path>,
    /// The cells that were entered and popped again: with no path, all that were entered.
    pub dead_ends: BitGrid,
}

pub fn stack(maze: &Maze) -> Search {
    observe(maze, |_, _| {})
}

/// Tells `observer` of each push (`true`) and pop, and of the direction that entered the cell.
pub(super) fn observe(maze: &Maze, mut observer: impl FnMut(bool, Option<Direction>)) -> Search {
    let mut dead_ends = maze.open.blank();
    let Some(start) = maze.start.filter(|&start| can_stand(maze, start)) else {
        return Search { path: None, dead_ends };
    };
    let mut entered = maze.open.blank();
    let mut stack: Vec<(Cell, Option<Direction>)> = vec![(start, None)];
    entered.set(start, true);
    observer(true, None);
    while let Some(&(cell, way_in)) = stack.last() {
        checkpoint();
        if maze.is_exit(cell) {
            let steps = stack.iter().filter_map(|entry| entry.1).collect();
            return Search { path: Some(Path { start, stride: maze.stride(), steps }), dead_ends };
        }
        if let Some((way, next)) = maze.neighbours(cell).find(|&(_, next)| !entered.get(next)) {
            entered.set(next, true);
            stack.push((next, Some(way)));
            observer(true, Some(way));
        } else {
            dead_ends.set(cell, true);
            stack.pop();
            observer(false, way_in);
        }
    }
    Search { path: None, dead_ends }
}
