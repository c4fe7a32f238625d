//! What `scanf("%d")` reads: the size, rows of 0 and 1, and the endpoints' rows and columns.

use super::format::{EndsBy, Kind};
use super::separated;
use super::template::Template;
use crate::maze::Maze;
use crate::messages::msg;
use crate::settings::Layout;

/// It reads as any separated grid with numbers around it does.
pub static KIND: Kind = Kind {
    ends_by: EndsBy::Numbers { x_first: false },
    is_strict: true,
    ..Kind::new(
        Layout::Judge,
        msg::layout_judge,
        |sample| sample.chosen.and_then(|_| separated::detect(sample)),
        write,
    )
};

fn write(maze: &Maze, with_ends: bool) -> String {
    let (rows, cols) = maze.size();
    let mut text = Template::DIGITS.write(maze, false, format!("{rows} {cols}\n"));
    if let (true, Some(start), Some(exit)) = (with_ends, maze.start, maze.exits.first()) {
        text += &format!("{} {} {} {}\n", start.row, start.col, exit.row, exit.col);
    }
    text
}
