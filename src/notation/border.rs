//! The outer ring of a grid, and the holes in it.

use crate::maze::{Cell, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    /// A corner belongs to the top or the bottom.
    pub fn of(maze: &Maze, cell: Cell) -> Self {
        match cell {
            Cell { row: 0, .. } => Self::Top,
            Cell { row, .. } if row + 1 == maze.open.rows() => Self::Bottom,
            Cell { col: 0, .. } => Self::Left,
            _ => Self::Right,
        }
    }

    pub fn name(self) -> &'static str {
        ["top", "right", "bottom", "left"][self as usize]
    }
}

/// The ring's cells that could hold a wall, clockwise from the top left, each once.
pub fn ring(maze: &Maze) -> impl Iterator<Item = Cell> {
    let (bottom, right) = (maze.open.rows().saturating_sub(1), maze.open.cols().saturating_sub(1));
    let top_side = (0..maze.open.cols()).map(|col| Cell::new(0, col));
    let right_side = (1..=bottom).map(move |row| Cell::new(row, right));
    let bottom_side =
        (0..if bottom > 0 { right } else { 0 }).rev().map(move |col| Cell::new(bottom, col));
    let left_side = (1..if right > 0 { bottom } else { 0 }).rev().map(|row| Cell::new(row, 0));
    top_side
        .chain(right_side)
        .chain(bottom_side)
        .chain(left_side)
        .filter(|&cell| !maze.is_post(cell))
}

#[derive(Clone, Debug, Default)]
pub struct Border {
    /// A whole side is wall, or three quarters of the ring.
    pub exists: bool,
    /// The ring's open cells, where a border exists, each with its place in [`ring`].
    holes: Vec<(u32, Cell)>,
    ring_len: u32,
}

impl Border {
    pub fn of(maze: &Maze) -> Self {
        let (rows, cols) = (maze.open.rows(), maze.open.cols());
        let mut border = Self::default();
        let mut is_open = [false; 4];
        ring(maze).for_each(|cell| {
            if maze.open.get(cell) {
                border.holes.push((border.ring_len, cell));
                let sides =
                    [cell.row == 0, cell.col + 1 == cols, cell.row + 1 == rows, cell.col == 0];
                is_open.iter_mut().zip(sides).for_each(|(is_open, on_side)| *is_open |= on_side);
            }
            border.ring_len += 1;
        });
        // In a single line of cells, one wall at its end would pass for a whole side.
        border.exists = match rows.min(cols) {
            0 | 1 => border.holes.is_empty(),
            _ => is_open.contains(&false) || border.holes.len() as u32 * 4 <= border.ring_len,
        };
        if !border.exists {
            border.holes = Vec::new();
        }
        border
    }

    /// The runs of holes that `counts`, and the cells of each, in reading order.
    pub fn runs(&self, counts: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
        let holes: Vec<(u32, Cell)> =
            self.holes.iter().copied().filter(|it| counts(it.1)).collect();
        let runs = holes.chunk_by(|a, b| a.0 + 1 == b.0);
        let mut runs: Vec<Vec<Cell>> =
            runs.map(|run| run.iter().map(|it| it.1).collect()).collect();
        let wraps = holes
            .first()
            .zip(holes.last())
            .is_some_and(|(first, last)| first.0 == 0 && last.0 + 1 == self.ring_len);
        if wraps && runs.len() > 1 {
            let last = runs.pop().unwrap_or_default();
            runs[0].extend(last);
        }
        runs.iter_mut().for_each(|run| run.sort_unstable());
        runs.sort_unstable_by_key(|run| run[0]);
        runs
    }
}
