//! Why a file has no grid.

use crate::maze::MAX_CELLS;
use crate::messages::{Message, msg};
use crate::text::MAX_LINES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotAMaze {
    Empty,
    Binary,
    NoRows,
    TooVaried,
    OtherLayout,
    NoneFound,
    TooManyCells { rows: u32, cols: u32 },
    TooManyLines,
}

impl From<NotAMaze> for Message {
    fn from(reason: NotAMaze) -> Self {
        match reason {
            NotAMaze::Empty => msg::no_maze_yet(),
            NotAMaze::Binary => msg::no_maze_binary(),
            NotAMaze::NoRows => msg::no_maze_rows(),
            NotAMaze::TooVaried => msg::no_maze_varied(),
            NotAMaze::OtherLayout => msg::no_maze_in_layout(),
            NotAMaze::NoneFound => msg::no_maze_found(),
            NotAMaze::TooManyCells { rows, cols } => msg::too_many_cells(rows, cols, MAX_CELLS),
            NotAMaze::TooManyLines => msg::too_many_lines(MAX_LINES),
        }
    }
}
