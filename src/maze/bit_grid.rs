use std::iter::{repeat_n, successors};
use std::ops::Range;

use super::Cell;

/// A set of cells, at one bit a cell.
///
/// Each row starts a new word, column 0 is the lowest bit, and bits past the last column are 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct BitGrid {
    rows: u32,
    cols: u32,
    words: Vec<u64>,
}

impl BitGrid {
    /// A grid of no cells.
    pub const EMPTY: Self = Self { rows: 0, cols: 0, words: Vec::new() };

    /// An empty set.
    pub fn new(rows: u32, cols: u32) -> Self {
        Self { rows, cols, words: vec![0; rows as usize * cols.div_ceil(64) as usize] }
    }

    pub fn from_fn(rows: u32, cols: u32, mut contains: impl FnMut(Cell) -> bool) -> Self {
        let mut grid = Self::new(rows, cols);
        for row in 0..rows {
            for col in 0..cols {
                let cell = Cell::new(row, col);
                grid.set(cell, contains(cell));
            }
        }
        grid
    }

    /// An empty set of the same size.
    pub fn blank(&self) -> Self {
        Self::new(self.rows, self.cols)
    }

    #[inline]
    pub fn rows(&self) -> u32 {
        self.rows
    }

    #[inline]
    pub fn cols(&self) -> u32 {
        self.cols
    }

    #[inline]
    pub fn words_per_row(&self) -> usize {
        self.cols.div_ceil(64) as usize
    }

    #[inline]
    pub fn in_bounds(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Whether a cell of the grid lies in its outermost ring.
    pub fn on_ring(&self, cell: Cell) -> bool {
        cell.row == 0 || cell.col == 0 || cell.row + 1 == self.rows || cell.col + 1 == self.cols
    }

    /// False off the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> bool {
        self.in_bounds(cell) && self.words[self.word_of(cell)] >> (cell.col % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, value: bool) {
        debug_assert!(self.in_bounds(cell));
        let (index, bit) = (self.word_of(cell), cell.col % 64);
        self.words[index] = self.words[index] & !(1 << bit) | u64::from(value) << bit;
    }

    #[inline]
    fn word_of(&self, cell: Cell) -> usize {
        cell.row as usize * self.words_per_row() + cell.col as usize / 64
    }

    /// All rows, one after another.
    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline]
    pub fn row(&self, row: u32) -> &[u64] {
        let width = self.words_per_row();
        &self.words[row as usize * width..][..width]
    }

    /// The caller keeps the bits past the last column 0.
    #[inline]
    pub fn row_mut(&mut self, row: u32) -> &mut [u64] {
        let width = self.words_per_row();
        &mut self.words[row as usize * width..][..width]
    }

    /// The 64 cells of a row that begin at `col`, which need not begin a word.
    #[inline]
    pub fn window(&self, row: u32, col: u32) -> u64 {
        let word = |index| u128::from(self.row(row).get(index).copied().unwrap_or(0));
        let index = col as usize / 64;
        ((word(index + 1) << 64 | word(index)) >> (col % 64)) as u64
    }

    /// Copies some columns of a row into `words`, of which there are `cols.len() / 64 + 1`.
    #[inline(always)]
    pub fn copy_cells(&self, row: u32, cols: Range<u32>, words: &mut [u64]) {
        let (source, shift) = (&self.row(row)[cols.start as usize / 64..], cols.start % 64);
        for (word, [low, high]) in words.iter_mut().zip(source.array_windows()) {
            *word = low >> shift | high << 1 << (63 - shift);
        }
        // The row's last word has none after it to pair with.
        for (index, word) in words.iter_mut().enumerate().skip(source.len().saturating_sub(1)) {
            *word = self.window(row, cols.start + 64 * index as u32);
        }
        words[cols.len() / 64] &= !(u64::MAX << (cols.len() % 64));
    }

    /// The same set with its rows for columns.
    pub fn transposed(&self) -> Self {
        let mut turned = Self::new(self.cols, self.rows);
        let (width, height) = (self.words_per_row(), turned.words_per_row());
        for (band, rows) in self.words.chunks((64 * width).max(1)).enumerate() {
            for (word, turned_rows) in turned.words.chunks_mut(64 * height).enumerate() {
                let mut block = [0; 64];
                block.iter_mut().zip(rows.chunks(width)).for_each(|(to, row)| *to = row[word]);
                transpose(&mut block);
                turned_rows.chunks_mut(height).zip(block).for_each(|(row, bits)| row[band] = bits);
            }
        }
        turned
    }

    /// Replaces `rows` with `count` empty rows.
    pub fn splice_rows(&mut self, rows: Range<u32>, count: u32) {
        let width = self.words_per_row();
        let words = rows.start as usize * width..rows.end as usize * width;
        self.words.splice(words, repeat_n(0, count as usize * width));
        self.rows = self.rows - rows.len() as u32 + count;
    }

    /// Adds the cells of a set of the same size, or of one with no cells.
    pub fn add(&mut self, other: &Self) {
        self.words.iter_mut().zip(&other.words).for_each(|(word, more)| *word |= more);
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    pub fn count(&self) -> u64 {
        self.words.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// The set's cells in one row, left to right.
    pub fn cells_in_row(&self, row: u32) -> impl Iterator<Item = Cell> {
        self.row(row).iter().zip(0..).flat_map(move |(&word, index)| {
            Self::bits(word).map(move |bit| Cell::new(row, index * 64 + bit))
        })
    }

    /// The set's cells in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(|row| self.cells_in_row(row))
    }

    /// The positions of a word's set bits, lowest first.
    #[inline]
    pub fn bits(word: u64) -> impl Iterator<Item = u32> + Clone {
        let nonzero = |word: u64| (word != 0).then_some(word);
        successors(nonzero(word), move |&rest| nonzero(rest & (rest - 1))).map(u64::trailing_zeros)
    }
}

/// Swaps the block's top right quarter with its bottom left one, then does so within each quarter.
fn transpose(block: &mut [u64; 64]) {
    let mut low_halves = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        low_halves ^= low_halves << half;
        for square in block.chunks_exact_mut(2 * half) {
            let (tops, bottoms) = square.split_at_mut(half);
            for (top, bottom) in tops.iter_mut().zip(bottoms) {
                let difference = (*top >> half ^ *bottom) & low_halves;
                *top ^= difference << half;
                *bottom ^= difference;
            }
        }
    }
}
