use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::maze::{BitGrid, Cell};

/// A cell of the grid as it travels: `[row, col]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point(pub u32, pub u32);

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self(cell.row, cell.col)
    }
}

impl From<Point> for Cell {
    fn from(Point(row, col): Point) -> Self {
        Self::new(row, col)
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    pub row: u32,
    pub col: u32,
    pub rows: u32,
    pub cols: u32,
}

impl Area {
    /// The smallest area that holds `cells`, which are in reading order.
    pub fn around(cells: &[Cell]) -> Option<Self> {
        let (row, last_row) = (cells.first()?.row, cells.last()?.row);
        let cols = cells.iter().map(|cell| cell.col);
        let (col, last_col) = (cols.clone().min()?, cols.max()?);
        Some(Self {
            row,
            col,
            rows: last_row.abs_diff(row).saturating_add(1),
            cols: (last_col - col).saturating_add(1),
        })
    }

    /// The part that lies on the grid, grown to multiples of `scale`, so that a sample
    /// stands for the same cells wherever the window is.
    pub fn aligned(self, grid: &BitGrid, scale: u32) -> Self {
        let side = |first: u32, count: u32, limit: u32| {
            let start = first.min(limit) / scale * scale;
            let end = first.saturating_add(count).checked_next_multiple_of(scale);
            (start, end.map_or(limit, |end| end.min(limit)) - start)
        };
        let (row, rows) = side(self.row, self.rows, grid.rows());
        let (col, cols) = side(self.col, self.cols, grid.cols());
        Self { row, col, rows, cols }
    }

    pub fn row_range(self) -> Range<u32> {
        self.row..self.row + self.rows
    }

    pub fn col_range(self) -> Range<u32> {
        self.col..self.col + self.cols
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.row_range().contains(&cell.row) && self.col_range().contains(&cell.col)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.row_range().flat_map(move |row| self.col_range().map(move |col| Cell::new(row, col)))
    }
}
