//! Writes a grid afresh by opening cells in rows of solid wall.

use crate::cancel::checkpoint;
use crate::maze::{Cell, Maze};

/// How a layout spells a row. Every cell takes as many bytes as any other in its column.
pub struct Template {
    pub before: &'static str,
    /// A wall cell and what parts it from the next.
    pub wall: &'static str,
    pub between: &'static str,
    pub after: &'static str,
    pub floor: u8,
}

impl Template {
    pub const PLAIN: Self = Self { before: "", wall: "#", between: "", after: "\n", floor: b' ' };
    pub const DIGITS: Self = Self { wall: "1", between: " ", floor: b'0', ..Self::PLAIN };

    /// Appends the rows to `head`.
    pub fn write(&self, maze: &Maze, with_ends: bool, head: String) -> String {
        let Self { before, wall, between, after, floor } = *self;
        let cells = format!("{wall}{between}").repeat(maze.open.cols() as usize - 1);
        let solid = format!("{before}{cells}{wall}{after}");
        let offset = |cell: Cell| before.len() + cell.col as usize * (wall.len() + between.len());
        let open = |line: &mut [u8], cell: Cell| match wall.len() {
            1 => line[offset(cell)] = floor,
            width => line[offset(cell)..][..width].fill(floor),
        };
        fill(maze, head, [&solid; 2], open, with_ends.then_some((b'E', &offset)))
    }
}

/// Even and odd rows start as `solid`. `ends` is the exit's glyph, and where in a line a cell's is.
pub fn fill(
    maze: &Maze,
    head: String,
    solid: [&str; 2],
    open: impl Fn(&mut [u8], Cell),
    ends: Option<(u8, &dyn Fn(Cell) -> usize)>,
) -> String {
    let (top, length) = (head.len(), solid[0].len());
    let mut text = head.into_bytes();
    text.reserve_exact(length * maze.open.rows() as usize + 64);
    for row in 0..maze.open.rows() {
        checkpoint();
        text.extend_from_slice(solid[row as usize % 2].as_bytes());
        let line = &mut text[top + row as usize * length..];
        maze.open.cells_in_row(row).for_each(|cell| open(line, cell));
    }
    if let Some((exit, offset)) = ends {
        let exits = maze.exits.iter().map(|&cell| (cell, exit));
        for (cell, glyph) in exits.chain(maze.start.map(|cell| (cell, b'S'))) {
            text[top + cell.row as usize * length + offset(cell)] = glyph;
        }
    }
    String::from_utf8(text).expect("only ASCII was added")
}

/// Blank floor at the edge could not be told from no cell at all.
pub fn visible_floor(maze: &Maze) -> u8 {
    if maze.ring().any(|cell| maze.open.get(cell) && !maze.is_endpoint(cell)) { b'.' } else { b' ' }
}
