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
    /// The side that most of these cells of the ring are on. A corner is on two.
    pub fn of(maze: &Maze, cells: &[Cell]) -> Self {
        let count = |side: &Self| cells.iter().filter(|&&cell| side.has(maze, cell)).count();
        [Self::Right, Self::Left, Self::Bottom, Self::Top]
            .into_iter()
            .max_by_key(count)
            .unwrap_or(Self::Top)
    }

    pub fn has(self, maze: &Maze, cell: Cell) -> bool {
        match self {
            Self::Top => cell.row == 0,
            Self::Right => cell.col + 1 == maze.open.cols(),
            Self::Bottom => cell.row + 1 == maze.open.rows(),
            Self::Left => cell.col == 0,
        }
    }

    pub fn name(self) -> &'static str {
        ["top", "right", "bottom", "left"][self as usize]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Border {
    /// A whole side is wall, or three quarters of the ring, or all but the bottom.
    pub exists: bool,
    /// The ring's open cells, where a border exists, each with its place in [`Maze::ring`].
    holes: Vec<(u32, Cell)>,
    ring_len: u32,
}

impl Border {
    pub fn of(maze: &Maze) -> Self {
        let (rows, cols) = (maze.open.rows(), maze.open.cols());
        let mut border = Self::default();
        let mut is_open = [false; 4];
        maze.ring().for_each(|cell| {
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
            _ => {
                is_open.contains(&false)
                    || border.is_begun(maze)
                    || border.holes.len() as u32 * 4 <= border.ring_len
            }
        };
        if !border.exists {
            border.holes = Vec::new();
        }
        border
    }

    /// All but the bottom is wall, with a door or two.
    pub fn is_begun(&self, maze: &Maze) -> bool {
        let above =
            self.holes().filter(|&cell| !Side::Bottom.has(maze, cell)).take(9).count() as u32;
        !maze.open.get(Cell::default())
            && above <= 2
            && above * 5 < maze.size().1 + 2 * maze.size().0.saturating_sub(2)
    }

    pub fn holes(&self) -> impl Iterator<Item = Cell> {
        self.holes.iter().map(|it| it.1)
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
