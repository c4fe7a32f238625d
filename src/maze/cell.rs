use serde::{Deserialize, Serialize};

use super::Direction;

/// A place in the grid. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u32,
    pub col: u32,
}

/// A row and column as people count them, from 0. They differ from a [`Cell`]'s where walls are
/// thin, because there people count rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Coords(pub u32, pub u32);

impl Cell {
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The cell `distance` cells away, unless that is above or left of the grid.
    #[inline]
    pub fn moved(self, direction: Direction, distance: u32) -> Option<Self> {
        let (down, right) = direction.delta();
        let distance = distance as i32;
        Some(Self {
            row: self.row.checked_add_signed(down * distance)?,
            col: self.col.checked_add_signed(right * distance)?,
        })
    }
}
