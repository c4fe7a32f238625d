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
    labels: Vec<u32>,
    pub sets: UnionFind,
    /// Where each label began: the rows swept before it times the grid's width, plus its column.
    /// Labels are made in reading order, so a root's is its set's first cell.
    pub firsts: Vec<u32>,
    origin: u32,
}

/// The runs of a row, read a word at a time.
#[derive(Default)]
struct Runs {
    cells: u64,
    starts: u64,
    /// The cells that touch a run when they are in the row above or below it, from its start on.
    reach: u64,
    col: usize,
    /// The last start in any earlier word.
    earlier: usize,
}

impl Runs {
    #[inline(always)]
    fn read(&mut self, col: usize, cells: u64, diagonal: bool) {
        let follows_open = cells << 1 | self.cells >> 63;
        let reach = if diagonal { cells | follows_open } else { cells };
        *self = Self { cells, starts: cells & !follows_open, reach, col, earlier: self.start(63) };
    }

    /// The column of the last start at or before `bit`.
    #[inline(always)]
    fn start(&self, bit: u32) -> usize {
        let before = self.starts << (63 - bit);
        let within = (self.col + bit as usize).wrapping_sub(before.leading_zeros() as usize);
        select_unpredictable(before == 0, self.earlier, within)
    }
}

impl Sweep {
    pub fn new(cols: Range<u32>, diagonal: bool) -> Self {
        let words = cols.len() / 64 + 1;
        Self {
            origin: cols.start,
            cols,
            diagonal,
            row: vec![0; words],
            labels: vec![0; words * 64],
            sets: UnionFind::default(),
            firsts: Vec::new(),
        }
    }

    /// Passes a row of walls, before the first row.
    pub fn skip_row(&mut self, open: &BitGrid) {
        self.origin += open.cols();
    }

    /// Takes in the next row. `on_rejoin` hears the column of each contact between two runs that
    /// were joined already.
    #[inline(always)]
    pub fn advance(&mut self, open: &BitGrid, row: u32, mut on_rejoin: impl FnMut(usize)) {
        let (mut above, mut here, mut carry) = (Runs::default(), Runs::default(), false);
        let labels = &mut self.labels[..];
        for (index, word) in self.row.iter_mut().enumerate() {
            let col = index * 64;
            let inside = !u64::MAX.unbounded_shl((self.cols.len() - col) as u32);
            above.read(col, *word, self.diagonal);
            *word = open.window(row, self.cols.start + col as u32) & inside;
            here.read(col, *word, self.diagonal);

            // Two runs meet where the later of them starts.
            let under = here.starts & above.reach & !above.starts;
            let over = above.starts & here.reach & !here.starts;
            // Adding its start to a run carries a bit to the first start above it, or past its end.
            let bare = here.cells & !above.starts;
            let sum;
            (sum, carry) = bare.carrying_add(here.starts & !above.reach, carry);
            let landed = sum & !bare;

            for bit in BitGrid::bits(under | landed & over) {
                labels[here.start(bit)] = labels[above.start(bit)];
            }
            for bit in BitGrid::bits(landed & !over) {
                labels[here.start(bit)] = self.sets.add();
                self.firsts.push(self.origin + here.start(bit) as u32);
            }
            for bit in BitGrid::bits(over & !landed) {
                let col = col + bit as usize;
                if !self.sets.join(labels[here.start(bit)], labels[col]) {
                    on_rejoin(col);
                }
            }
        }
        self.origin += open.cols();
    }

    /// The labels of the latest row's runs, left to right.
    #[inline(always)]
    pub fn append_labels(&self, labels: &mut Vec<u32>) {
        let mut runs = Runs::default();
        for (index, &word) in self.row.iter().enumerate() {
            runs.read(index * 64, word, false);
            labels.extend(BitGrid::bits(runs.starts).map(|bit| self.labels[runs.start(bit)]));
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
