//! Labels the runs of open cells, row by row, and joins the labels of runs that touch.
//!
//! A run's label is kept at its first column. So a run that begins where the one above it began
//! costs nothing, and a few operations on whole words pick out the others.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::union_find::UnionFind;
use crate::maze::BitGrid;

pub struct Sweep {
    cols: Range<u32>,
    diagonal: bool,
    /// The latest row, from `cols.start`. Its last bit is 0, so that every run has an end.
    row: Vec<u64>,
    above: Vec<u64>,
    labels: Vec<u32>,
    /// The columns of the latest row's new labels.
    births: Vec<u32>,
    pub sets: UnionFind,
    /// Where each label began: the rows swept before it times the grid's width, plus its column.
    /// Labels are made in reading order, so a root's is its set's first cell.
    pub firsts: Vec<u32>,
    /// The same for the first column of the next row.
    origin: u32,
}

/// The starts of a row's runs, read a word at a time.
#[derive(Default)]
struct Starts {
    bits: u64,
    cells: u64,
    /// The column of the last start in any earlier word.
    earlier: usize,
}

impl Starts {
    /// Gives the cells that have an open cell on their left.
    #[inline(always)]
    fn read(&mut self, col: usize, cells: u64) -> u64 {
        let followers = cells << 1 | self.cells >> 63;
        let earlier = self.last_among(col.wrapping_sub(64), u64::MAX);
        *self = Self { bits: cells & !followers, cells, earlier };
        followers
    }

    /// The column of the last start among the `low` bits of the word at `col`, or before them.
    #[inline(always)]
    fn last_among(&self, col: usize, low: u64) -> usize {
        let bits = self.bits & low;
        let within = col.wrapping_add(63 ^ bits.leading_zeros() as usize);
        select_unpredictable(bits == 0, self.earlier, within)
    }

    /// The label of that start, given the labels of the word and of the start before it.
    #[inline(always)]
    fn last_label(&self, word: &[u32; 64], low: u64, earlier: u32) -> u32 {
        let bits = self.bits & low;
        select_unpredictable(bits == 0, earlier, word[63 & !bits.leading_zeros() as usize])
    }
}

/// The position of each set bit, and a mask of the bits below it.
#[inline(always)]
fn each_bit(mut bits: u64) -> impl Iterator<Item = (usize, u64)> {
    std::iter::from_fn(move || {
        let less = bits.checked_sub(1)?;
        let next = (bits.trailing_zeros() as usize, less & !bits);
        bits &= less;
        Some(next)
    })
}

impl Sweep {
    pub fn new(cols: Range<u32>, diagonal: bool) -> Self {
        let words = cols.len() / 64 + 1;
        Self {
            origin: cols.start,
            cols,
            diagonal,
            row: vec![0; words],
            above: vec![0; words],
            labels: vec![0; words * 64],
            births: vec![0; words * 32 + 1],
            sets: UnionFind::with_capacity(words * 256),
            firsts: Vec::with_capacity(words * 256),
        }
    }

    /// Passes a row of walls, before the first row.
    pub fn skip_row(&mut self, open: &BitGrid) {
        self.origin += open.cols();
    }

    /// Takes in the next row. `on_rejoin` hears the column of each contact between two runs that
    /// were joined already.
    #[inline(always)]
    pub fn advance(&mut self, open: &BitGrid, row: u32, on_rejoin: impl FnMut(usize)) {
        std::mem::swap(&mut self.row, &mut self.above);
        open.copy_cells(row, self.cols.clone(), &mut self.row);
        // `!=` would call `memcmp`, which costs more than a small tile's row.
        if self.row.iter().zip(&self.above).fold(0, |any, (a, b)| any | a ^ b) != 0 {
            self.pass_labels_down(on_rejoin);
        }
        self.origin += open.cols();
    }

    /// Gives each run the label of the first run above that it touches, or a new one, and joins
    /// that to the labels of the others.
    #[inline(always)]
    fn pass_labels_down(&mut self, mut on_rejoin: impl FnMut(usize)) {
        let (labels, births) = (&mut self.labels[..], &mut self.births[..]);
        let (known, mut born) = (self.firsts.len(), 0);
        let (mut above, mut here, mut carry) = (Starts::default(), Starts::default(), false);
        let diagonal = if self.diagonal { u64::MAX } else { 0 };
        for (index, (&cells, &cells_above)) in self.row.iter().zip(&self.above).enumerate() {
            let col = index * 64;
            let reach_above = cells_above | above.read(col, cells_above) & diagonal;
            let reach = cells | here.read(col, cells) & diagonal;
            if (here.bits ^ above.bits) | u64::from(carry) == 0 {
                continue;
            }

            // Two runs meet where the later of them starts.
            let under = here.bits & reach_above & !above.bits;
            let over = above.bits & reach & !here.bits;
            // A run that starts under nothing must look along itself for a label. Adding its start
            // to it carries a bit to the first start above it, or else past its end.
            let bare = cells & !above.bits;
            let sum;
            (sum, carry) = bare.carrying_add(here.bits & !reach_above, carry);
            let landed = sum & !bare;

            let earlier = labels[above.earlier];
            let word = &mut labels.as_chunks_mut::<64>().0[index];
            for (bit, before) in each_bit(under) {
                word[bit] = above.last_label(word, before, earlier);
            }
            for (bit, before) in each_bit(over & !landed) {
                if !self.sets.join(above.last_label(word, before, earlier), word[bit]) {
                    on_rejoin(col + bit);
                }
            }
            for (bit, before) in each_bit(landed) {
                let (start, is_birth) = (here.last_among(col, before), over >> bit & 1 == 0);
                labels[start] =
                    select_unpredictable(is_birth, (known + born) as u32, labels[col + bit]);
                births[born] = start as u32;
                born += usize::from(is_birth);
            }
        }
        self.firsts.extend(births[..born].iter().map(|col| self.origin + col));
        self.sets.grow(self.firsts.len());
    }

    /// The labels of the latest row's runs, left to right.
    #[inline(always)]
    pub fn append_labels(&self, out: &mut Vec<u32>) {
        let mut starts = Starts::default();
        for (&cells, labels) in self.row.iter().zip(self.labels.as_chunks::<64>().0) {
            starts.read(0, cells);
            out.extend(BitGrid::bits(starts.bits).map(|bit| labels[bit as usize]));
        }
    }

    /// The label at a column of the latest row, counted from the first that is swept.
    #[inline(always)]
    pub fn label(&self, col: usize) -> Option<u32> {
        if self.row[col / 64] >> (col % 64) & 1 == 0 {
            return None;
        }
        let mut walls = !self.row[col / 64] & !(u64::MAX << (col % 64));
        let mut index = col / 64;
        while walls == 0 && index > 0 {
            index -= 1;
            walls = !self.row[index];
        }
        Some(self.labels[index * 64 + 64 - walls.leading_zeros() as usize])
    }
}
