//! How cells stand in a row of text. Each layout's file recognises it and scans its rows.

pub mod array;
pub mod movingai;
pub mod regular;
pub mod separated;
pub mod thin;

use std::ops::Range;

use separated::Separator;
use thin::Thin;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// One glyph a cell: also the rows of a Moving AI map, and those of an array of strings.
    #[default]
    Packed,
    Separated(Separator),
    Array,
    Thin(Thin),
}

impl Format {
    /// Calls `visit` with each cell's glyph and its slot: the bytes that an edit would replace.
    #[inline]
    pub fn scan(self, row: &str, mut visit: impl FnMut(char, Range<usize>)) {
        match self {
            Self::Packed => {
                row.char_indices().for_each(|(at, glyph)| visit(glyph, at..at + glyph.len_utf8()));
            }
            Self::Separated(separator) => separator.scan(row, visit),
            Self::Array => array::scan(row, visit),
            Self::Thin(thin) => thin.scan(row, visit),
        }
    }

    pub fn slots(self, row: &str) -> Vec<Range<usize>> {
        let mut slots = Vec::with_capacity(row.len());
        self.scan(row, |_, slot| slots.push(slot));
        slots
    }

    pub fn is_thin(self) -> bool {
        matches!(self, Self::Thin(_))
    }
}
