//! Turns a row of text into bit masks, 64 cells at a time.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::glyph::{CROWDED, THIN_WALL, is_blank};
use super::layout::{Format, regular};

/// Room to decode rows into, reused from one row to the next.
#[derive(Default)]
pub struct Decoder {
    codes: Vec<u8>,
    wide: Vec<char>,
}

/// A row at one byte a cell: ASCII glyphs as they are, others as 128 + their place in `wide`.
pub struct Glyphs<'a> {
    /// Without the blank cells at the row's end.
    pub codes: &'a [u8],
    /// With them.
    pub len: usize,
    wide: &'a [char],
}

impl Decoder {
    pub fn decode<'a>(&'a mut self, format: Format, row: &'a str) -> Glyphs<'a> {
        let codes = if format == Format::Packed && row.is_ascii() {
            row.as_bytes()
        } else {
            self.codes.clear();
            self.wide.clear();
            self.wide.extend([CROWDED, THIN_WALL]);
            let wall = code(&mut self.wide, THIN_WALL);
            if !(row.is_ascii() && regular::gather(format, row.as_bytes(), wall, &mut self.codes)) {
                self.codes.clear();
                format.scan(row, |glyph, _| self.codes.push(code(&mut self.wide, glyph)));
            }
            &self.codes
        };
        let mut glyphs = Glyphs { codes, len: codes.len(), wide: &self.wide };
        let last = codes.iter().rposition(|&code| !is_blank(glyphs.glyph(code)));
        glyphs.codes = &codes[..last.map_or(0, |last| last + 1)];
        glyphs
    }
}

/// No maze has 128 kinds of glyph in a row, so any more share the code of [`CROWDED`].
#[inline]
fn code(wide: &mut Vec<char>, glyph: char) -> u8 {
    if glyph.is_ascii() {
        return glyph as u8;
    }
    let place = wide.iter().position(|&known| known == glyph).unwrap_or_else(|| {
        wide.extend((wide.len() < 128).then_some(glyph));
        if wide.ends_with(&[glyph]) { wide.len() - 1 } else { 0 }
    });
    128 + place as u8
}

impl Glyphs<'_> {
    #[inline]
    pub fn glyph(&self, code: u8) -> char {
        if code < 128 { char::from(code) } else { self.wide[usize::from(code - 128)] }
    }

    /// Calls `visit(word, glyph, mask)` for each kind of glyph in each run of 64 cells.
    #[inline(always)]
    pub fn split(&self, visit: impl FnMut(usize, char, u64)) {
        self.split_on(Level::new(), visit);
    }

    #[inline(always)]
    fn split_on(&self, level: Level, mut visit: impl FnMut(usize, char, u64)) {
        let (whole, rest) = self.codes.as_chunks::<64>();
        let mut last = [0; 64];
        last[..rest.len()].copy_from_slice(rest);
        dispatch!(level, simd => {
            for word in 0..=whole.len() {
                let (chunk, mut left) = match whole.get(word) {
                    Some(chunk) => (chunk, u64::MAX),
                    None => (&last, (1 << rest.len()) - 1),
                };
                let codes = u8x64::from_slice(simd, chunk);
                while left != 0 {
                    let code = chunk[left.trailing_zeros() as usize];
                    let mask = codes.simd_eq(code).to_bitmask() & left;
                    visit(word, self.glyph(code), mask);
                    left &= !mask;
                }
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::BitGrid;

    #[test]
    fn masks_name_every_cell_once_on_every_instruction_set() {
        let glyphs = ['#', ' ', '\0', '█', '*', '＃'];
        for len in [1, 63, 64, 65, 200] {
            let row: String =
                (0..len).map(|at: usize| glyphs[at * at % 7 % 6]).chain(['#']).collect();
            for level in [Level::new(), Level::baseline()] {
                let mut seen = vec![String::new(); len + 1];
                Decoder::default().decode(Format::Packed, &row).split_on(
                    level,
                    |word, glyph, mask| {
                        BitGrid::bits(mask)
                            .for_each(|bit| seen[word * 64 + bit as usize].push(glyph));
                    },
                );
                assert_eq!(seen.concat(), row);
            }
        }
    }
}
