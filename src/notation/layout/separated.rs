//! `# S   #`, `1 0 0 1` and `1,0,0,1`.

use std::ops::Range;

use crate::notation::glyph::{CROWDED, FLOORS, fold, is_blank, sole};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// One space: cells stand at every other place, so a space can be a cell too.
    Space,
    /// Any run of spaces, where the floor is visible.
    Spaces,
    /// A comma, semicolon or tab.
    Mark(char),
}

pub const MARKS: [char; 3] = [',', ';', '\t'];

impl Separator {
    /// Most rows decide, so that a half-typed one doesn't.
    pub fn detect(rows: &[&[char]]) -> Option<Self> {
        let most = |test: &dyn Fn(&[char]) -> bool| {
            rows.iter().filter(|row| test(row)).count() * 2 > rows.len()
        };
        let parts = |row: &[char], mark: char| {
            let marks = row.iter().filter(|&&glyph| glyph == mark).count();
            marks > 0 && (marks + 1) * 4 >= row.iter().filter(|&&glyph| glyph != ' ').count()
        };
        if let Some(mark) = MARKS.into_iter().find(|&mark| most(&|row| parts(row, mark))) {
            return Some(Self::Mark(mark));
        }

        // One solid wall shows that the maze is packed, even if it is a comb everywhere else.
        let touching = |row: &[char]| row.windows(2).filter(|pair| !pair.contains(&' ')).count();
        let solid = |row: &[char]| touching(row) >= 2 && touching(row) * 2 >= row.len();
        let longest = rows.iter().map(|row| row.len()).max()?;
        if longest < 3
            || rows.iter().any(|row| solid(row) && row.len() * 2 > longest)
            || most(&|row| touching(row) > 0)
        {
            return None;
        }
        let glyphs = || rows.iter().copied().flatten().filter(|&&glyph| glyph != ' ');
        let floors = glyphs().filter(|&&glyph| FLOORS.contains(glyph)).count();
        let cells =
            |row: &[char]| row.split(|&glyph| glyph == ' ').filter(|it| !it.is_empty()).count();
        let usual = cells(rows[rows.len() / 2]);
        let on_even_places = most(&|row| row.iter().skip(1).step_by(2).all(|&glyph| glyph == ' '));
        let digits = glyphs().all(|&glyph| glyph.is_ascii_digit() || "*@".contains(glyph));
        let floor_is_visible = floors * 8 >= glyphs().count() || (floors > 0 && digits);
        if floor_is_visible && most(&|row| cells(row) == usual || cells(row) * 2 >= row.len()) {
            Some(Self::Spaces)
        } else {
            on_even_places.then_some(Self::Space)
        }
    }

    #[inline]
    pub fn scan(self, row: &str, visit: impl FnMut(char, Range<usize>)) {
        match self {
            Self::Space => scan_pairs(row, visit),
            Self::Spaces => scan_words(row, visit),
            Self::Mark(mark) => scan_fields(row, mark, visit),
        }
    }
}

fn scan_pairs(row: &str, mut visit: impl FnMut(char, Range<usize>)) {
    let mut glyphs = row.char_indices();
    while let Some((at, glyph)) = glyphs.next() {
        match glyphs.next() {
            Some((next, between)) if !is_blank(between) => {
                visit(CROWDED, at..next + between.len_utf8())
            }
            _ => visit(glyph, at..at + glyph.len_utf8()),
        }
    }
}

fn scan_words(row: &str, mut visit: impl FnMut(char, Range<usize>)) {
    let mut glyphs = row.char_indices();
    while let Some((at, mut glyph)) = glyphs.find(|&(_, glyph)| !is_blank(glyph)) {
        let end = loop {
            match glyphs.next() {
                Some((end, next)) if is_blank(next) => break end,
                Some(_) => glyph = CROWDED,
                None => break row.len(),
            }
        };
        visit(glyph, at..end);
    }
}

fn scan_fields(row: &str, mark: char, mut visit: impl FnMut(char, Range<usize>)) {
    let mut field = |bytes: Range<usize>| {
        let slot = if bytes.len() == 1 { bytes } else { slot_in(row, bytes) };
        visit(sole(&row[slot.clone()]), slot);
    };
    let mut start = 0;
    for (at, glyph) in row.char_indices() {
        if fold(glyph) == mark {
            field(start..at);
            start = at + glyph.len_utf8();
        }
    }
    field(start..row.len());
}

/// A field without the spaces and quotes around its glyph. A blank field keeps its last space.
fn slot_in(row: &str, field: Range<usize>) -> Range<usize> {
    let text = &row[field.clone()];
    let rest = text.trim_start_matches(is_blank);
    if rest.is_empty() {
        return field.end - text.chars().next_back().map_or(0, char::len_utf8)..field.end;
    }
    let start = field.end - rest.len();
    match rest.trim_end_matches(is_blank).as_bytes() {
        [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] => start + 1..start + 1 + inner.len(),
        glyph => start..start + glyph.len(),
    }
}
