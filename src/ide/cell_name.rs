//! Names any cell of the grid, for a person who can't see it.

use crate::maze::{Cell, Maze};

/// `(2,3)`. A thin wall's slot or post is a side of a room: `east of (2,3)`.
pub fn name_place(maze: &Maze, cell: Cell) -> String {
    if maze.is_room(cell) {
        return maze.label(cell);
    }
    let side = |index: u32, [before, after]: [&'static str; 2]| match index {
        0 => (before, 1),
        _ if index.is_multiple_of(2) => (after, index - 1),
        _ => ("", index),
    };
    let (vertical, row) = side(cell.row, ["north", "south"]);
    let (horizontal, col) = side(cell.col, ["west", "east"]);
    format!("{vertical}{horizontal} of {}", maze.label(Cell::new(row, col)))
}

/// Its place, and what stands there.
pub fn name_cell(maze: &Maze, cell: Cell) -> String {
    let place = name_place(maze, cell);
    match (maze.is_room(cell), maze.open.get(cell)) {
        _ if maze.is_post(cell) => format!("post {place}"),
        (false, false) => format!("wall {place}"),
        (false, true) => format!("opening {place}"),
        (true, false) => format!("{place} wall"),
        _ if maze.start == Some(cell) => format!("{place} start"),
        _ if maze.is_exit(cell) => format!("{place} exit"),
        _ => format!("{place} floor"),
    }
}
