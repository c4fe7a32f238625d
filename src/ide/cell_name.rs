//! Names any cell of the grid, for a person who can't see it.

use crate::maze::{Cell, Direction, Maze};
use crate::messages::{End, Message, msg};

/// `(2,3)`. A thin wall's slot or post is a side of a room: `east of (2,3)`.
pub fn name_place(maze: &Maze, cell: Cell) -> Message {
    if maze.is_room(cell) {
        return maze.label(cell).into();
    }
    // The way from the room to this cell along one axis, and the room's index.
    let side = |index: u32| match index {
        0 => (-1, 1),
        _ if index.is_multiple_of(2) => (1, index - 1),
        _ => (0, index),
    };
    let ((down, row), (across, col)) = (side(cell.row), side(cell.col));
    let way = Direction::ALL.into_iter().find(|way| way.delta() == (down, across));
    msg::beside(way.map_or("", Direction::letters), maze.label(Cell::new(row, col)))
}

/// Its place, and what stands there.
pub fn name_cell(maze: &Maze, cell: Cell) -> Message {
    let state = match (maze.is_room(cell), maze.open.get(cell)) {
        _ if maze.is_post(cell) => return msg::post_beside(name_place(maze, cell)),
        (false, false) => return msg::wall_beside(name_place(maze, cell)),
        (false, true) => return msg::opening_beside(name_place(maze, cell)),
        (true, false) => msg::state_wall(),
        _ => end_at(maze, cell).map_or_else(msg::state_floor, msg::state_end),
    };
    msg::cell_is(maze.label(cell), state)
}

pub fn end_at(maze: &Maze, cell: Cell) -> Option<End> {
    if maze.start == Some(cell) {
        Some(End::Start)
    } else {
        maze.is_exit(cell).then_some(End::Exit)
    }
}
