//! A set of cells in the top left corner of a grid, which is all that inference looks at.

use std::ops::{BitAnd, BitOr, Sub};

use crate::maze::{BitGrid, Cell};
use crate::notation::grid::CORNER_ROWS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plane(pub [u64; CORNER_ROWS]);

impl Default for Plane {
    fn default() -> Self {
        Self([0; CORNER_ROWS])
    }
}

impl Plane {
    fn from_fn(word: impl FnMut(usize) -> u64) -> Self {
        Self(std::array::from_fn(word))
    }

    /// So many rows, each with the cells of `word`.
    pub fn rows(rows: std::ops::Range<u32>, word: u64) -> Self {
        Self::from_fn(|row| if rows.contains(&(row as u32)) { word } else { 0 })
    }

    /// Empty if the cell is out of view.
    pub fn of(cell: Cell) -> Self {
        Self::rows(cell.row..cell.row.saturating_add(1), 1_u64.checked_shl(cell.col).unwrap_or(0))
    }

    pub fn count(&self) -> u32 {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn meets(&self, other: Self) -> bool {
        !(*self & other).is_empty()
    }

    /// The cells one step from any of these.
    pub fn around(&self, diagonals: bool) -> Self {
        let sides = |word: u64| word << 1 | word >> 1;
        Self::from_fn(|row| {
            let vertical =
                self.0.get(row.wrapping_sub(1)).unwrap_or(&0) | self.0.get(row + 1).unwrap_or(&0);
            sides(self.0[row]) | vertical | if diagonals { sides(vertical) } else { 0 }
        })
    }

    /// Takes out all that is joined to `seeds`, and gives it.
    pub fn take_region(&mut self, seeds: Self, diagonals: bool) -> Self {
        let mut region = Self::default();
        let mut waiting =
            (0..CORNER_ROWS).fold(0_u64, |rows, row| rows | u64::from(seeds.0[row] != 0) << row);
        while let Some(row) = BitGrid::bits(waiting).next().map(|row| row as usize) {
            waiting &= waiting - 1;
            let vertical = region.0.get(row.wrapping_sub(1)).unwrap_or(&0)
                | region.0.get(row + 1).unwrap_or(&0);
            let reach =
                seeds.0[row] | vertical | if diagonals { vertical << 1 | vertical >> 1 } else { 0 };
            let runs = runs_at(self.0[row], reach);
            if runs != 0 {
                (self.0[row], region.0[row]) = (self.0[row] & !runs, region.0[row] | runs);
                waiting |= (0b101 << row >> 1) & ((1 << CORNER_ROWS) - 1);
            }
        }
        region
    }

    /// The size of its largest region. Those that reach `beyond` count as one.
    pub fn largest_region(mut self, beyond: Self, diagonals: bool) -> u32 {
        let mut largest = self.take_region(beyond, diagonals).count();
        let mut left = self.count();
        while left > largest
            && let Some(row) = self.0.iter().position(|&word| word != 0)
        {
            let seed = Self::of(Cell::new(row as u32, self.0[row].trailing_zeros()));
            let size = self.take_region(seed, diagonals).count();
            (largest, left) = (largest.max(size), left - size);
        }
        largest
    }
}

/// The runs of `word` that have a bit in `seeds`. A carry runs through each to its end.
fn runs_at(word: u64, seeds: u64) -> u64 {
    let upward = |word: u64, seeds: u64| (word.wrapping_add(seeds) ^ word) & word | seeds;
    match word & seeds {
        0 => 0,
        seeds => {
            upward(word, seeds) | upward(word.reverse_bits(), seeds.reverse_bits()).reverse_bits()
        }
    }
}

impl BitOr for Plane {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|row| self.0[row] | other.0[row])
    }
}

impl BitAnd for Plane {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|row| self.0[row] & other.0[row])
    }
}

impl Sub for Plane {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_fn(|row| self.0[row] & !other.0[row])
    }
}

#[test]
fn regions_wind_and_join_at_corners_only_if_asked() {
    let mut plane = Plane::default();
    plane.0[..4].copy_from_slice(&[0b0011101, 0b0010101, 0b0010111, 0b1100000]);
    assert_eq!(plane.largest_region(Plane::default(), false), 11);
    assert_eq!(plane.largest_region(Plane::default(), true), 13);
}
