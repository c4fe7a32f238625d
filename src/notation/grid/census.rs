//! How often each glyph occurs, and where first. With that, an edit needn't read the other rows.

use std::ops::Range;

use super::masks::split;
use crate::maze::Cell;

#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub code: u8,
    pub count: u32,
    pub first: Cell,
}

/// The glyphs of some rows.
pub struct Count {
    counts: [u32; 256],
    firsts: Vec<(u8, Cell)>,
}

impl Count {
    pub fn new() -> Self {
        Self { counts: [0; 256], firsts: Vec::new() }
    }

    /// Rows must come in order.
    pub fn add(&mut self, row: u32, codes: &[u8]) {
        split(
            codes,
            #[inline(always)]
            |word, code, mask| {
                if self.counts[usize::from(code)] == 0 {
                    self.firsts
                        .push((code, Cell::new(row, word as u32 * 64 + mask.trailing_zeros())));
                }
                self.counts[usize::from(code)] += mask.count_ones();
            },
        );
    }
}

/// In the order in which they first occur.
#[derive(Clone, Debug, Default)]
pub struct Census(pub Vec<Tally>);

impl Census {
    /// The rows `old`, with the glyphs `gone`, gave way to `count` rows with the glyphs `come`.
    /// `find` looks for a glyph from a row on. Gives the glyphs of all the other rows.
    pub fn splice(
        &mut self,
        old: Range<u32>,
        count: u32,
        gone: &Count,
        come: &Count,
        mut find: impl FnMut(u8, u32) -> Cell,
    ) -> Vec<u8> {
        self.0.iter_mut().for_each(|tally| tally.count -= gone.counts[usize::from(tally.code)]);
        self.0.retain(|tally| tally.count > 0);
        let untouched: Vec<u8> = self.0.iter().map(|tally| tally.code).collect();
        for tally in self.0.iter_mut().filter(|tally| tally.first.row >= old.start) {
            tally.first = match come.firsts.iter().find(|it| it.0 == tally.code) {
                Some(&(_, first)) => first,
                None if tally.first.row < old.end => find(tally.code, old.start + count),
                None => Cell::new(tally.first.row - old.end + old.start + count, tally.first.col),
            };
        }
        let new = come.firsts.iter().filter(|it| !untouched.contains(&it.0));
        self.0.extend(new.map(|&(code, first)| Tally { code, count: 0, first }));
        self.0.iter_mut().for_each(|tally| tally.count += come.counts[usize::from(tally.code)]);
        self.0.sort_unstable_by_key(|tally| tally.first);
        untouched
    }
}
