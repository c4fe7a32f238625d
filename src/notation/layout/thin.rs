//! Posts and thin walls, as micromouse builders draw them:
//!
//! ```text
//! +---+---+
//! | S     |
//! +---+---+
//! ```
//!
//! Each line is a row of the lattice that [`Walls::Thin`](crate::maze::Walls::Thin) describes.

use std::iter::repeat_n;
use std::ops::Range;

use crate::notation::glyph::{CROWDED, THIN_WALL, fold, is_blank, is_full_width, to_full_width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thin {
    post: char,
    /// The characters from one post to the next.
    pitch: usize,
}

impl Default for Thin {
    fn default() -> Self {
        Self { post: '+', pitch: 4 }
    }
}

impl Thin {
    pub fn detect(rows: &[&[char]]) -> Option<Self> {
        let has_bars = rows.iter().any(|row| row.contains(&'|'));
        // `+-+-+` alone could be packed, with `+` walls and `-` floor.
        let is_alone = |thin: &Self| rows.len() == 1 && thin.pitch > 2;
        rows.iter().find_map(|row| Self::of_posts(row)).filter(|thin| has_bars || is_alone(thin))
    }

    fn of_posts(row: &[char]) -> Option<Self> {
        let post = *row.first().filter(|post| "+oO.*·".contains(**post))?;
        let pitch = row[1..].iter().position(|&glyph| glyph == post)? + 1;
        let fits = |(at, &glyph): (usize, &char)| (at % pitch == 0) == (glyph == post);
        (pitch > 1 && row.contains(&'-') && row.iter().enumerate().all(fits))
            .then_some(Self { post, pitch })
    }

    /// Whether a line holds posts, as opposed to rooms.
    pub fn has_posts(self, row: &str) -> bool {
        match row.chars().next().map(fold) {
            None => false,
            // Some people draw the sides as unbroken lines.
            Some('|') => {
                let at_posts = || row.chars().step_by(self.pitch).any(|it| it == self.post);
                row.contains("--") || (row.contains(self.post) && at_posts())
            }
            Some(first) => first == self.post || row.chars().any(|glyph| fold(glyph) == '-'),
        }
    }

    pub fn scan(self, row: &str, mut visit: impl FnMut(char, Range<usize>)) {
        let has_posts = self.has_posts(row);
        let mut glyphs = row.char_indices();
        while let Some((at, glyph)) = glyphs.next() {
            let folded = fold(glyph);
            let is_wall = folded == '|' || (has_posts && (folded == self.post || folded == '-'));
            let start = at + glyph.len_utf8();
            visit(if is_wall { THIN_WALL } else { glyph }, at..start);

            let mut content: Option<(char, Range<usize>)> = None;
            let mut centre = None;
            for (place, (at, glyph)) in glyphs.by_ref().take(self.pitch - 1).enumerate() {
                let slot = at..at + glyph.len_utf8();
                if place <= (self.pitch - 2) / 2 {
                    centre = Some((glyph, slot.clone()));
                }
                if !is_blank(glyph) {
                    let glyph = if has_posts && fold(glyph) == '-' { THIN_WALL } else { glyph };
                    content = Some(match content {
                        None => (glyph, slot),
                        Some((THIN_WALL, _)) if glyph == THIN_WALL => (glyph, slot),
                        Some((_, first)) => (CROWDED, first.start..slot.end),
                    });
                }
            }
            if let Some((glyph, slot)) = content.or(centre) {
                visit(glyph, if has_posts { start..glyphs.offset() } else { slot });
            }
        }
    }

    /// The [fast path](super::regular::gather), for lines with nothing off the rooms' centres.
    #[inline(always)]
    pub(super) fn gather(self, row: &[u8], wall: u8, codes: &mut Vec<u8>) -> bool {
        match (self.pitch, str::from_utf8(row).is_ok_and(|row| self.has_posts(row))) {
            (2, has_posts) => self.gather_by::<2>(row, has_posts, wall, codes),
            (3, has_posts) => self.gather_by::<3>(row, has_posts, wall, codes),
            (4, has_posts) => self.gather_by::<4>(row, has_posts, wall, codes),
            _ => false,
        }
    }

    #[inline(always)]
    fn gather_by<const PITCH: usize>(
        self,
        row: &[u8],
        has_posts: bool,
        wall: u8,
        codes: &mut Vec<u8>,
    ) -> bool {
        let (pieces, &[last]) = row.as_chunks::<PITCH>() else { return false };
        let is_dash = |glyph: u8| has_posts & (glyph == b'-');
        let is_edge = |glyph: u8| {
            (glyph == b'|') | is_dash(glyph) | (has_posts & (char::from(glyph) == self.post))
        };
        let code = |glyph: u8, is_wall: bool| if is_wall { wall } else { glyph };
        let mut is_regular = true;
        codes.resize(pieces.len() * 2, 0);
        for (piece, pair) in pieces.iter().zip(codes.as_chunks_mut().0) {
            let centre = piece[PITCH / 2];
            let padding = if is_dash(centre) { b'-' } else { b' ' };
            is_regular &=
                (1..PITCH).fold(true, |all, at| all & ((at == PITCH / 2) | (piece[at] == padding)));
            *pair = [code(piece[0], is_edge(piece[0])), code(centre, is_dash(centre))];
        }
        codes.push(code(last, is_edge(last)));
        is_regular
    }

    /// Lengthens a line with open slots until it has all of cell `col`.
    pub fn extend(self, row: &mut String, row_index: u32, col: u32) {
        // A wall between posts needs the post after it.
        let col = if row_index.is_multiple_of(2) { col.next_multiple_of(2) } else { col } as usize;
        let needed = col / 2 * self.pitch + if col.is_multiple_of(2) { 1 } else { self.pitch };
        for at in row.chars().count()..needed {
            let is_post = row_index.is_multiple_of(2) && at % self.pitch == 0;
            row.push(if is_post { self.post } else { ' ' });
        }
    }

    /// Writes `glyph` into the slot of cell (`row`, `col`), which now holds `old`.
    pub fn spell(self, (row, col): (u32, u32), glyph: char, old: &str, out: &mut String) {
        let sized =
            |glyph| if old.starts_with(is_full_width) { to_full_width(glyph) } else { glyph };
        let width = old.chars().count();
        match (glyph, row % 2, col % 2) {
            (_, 0, 0) => out.push(sized(self.post)),
            (THIN_WALL, 0, _) => out.extend(repeat_n(sized('-'), width)),
            (THIN_WALL, _, _) => out.push(sized('|')),
            _ => out.extend(
                (0..width).map(|at| if at == (width - 1) / 2 { glyph } else { sized(' ') }),
            ),
        }
    }
}
