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

/// Most rows decide, so that a half-typed one doesn't.
fn most(rows: &[&[char]], test: impl Fn(&[char]) -> bool) -> bool {
    rows.iter().filter(|row| test(row)).count() * 2 > rows.len()
}

fn words(row: &[char]) -> impl Iterator<Item = &[char]> {
    row.split(|&glyph| glyph == ' ').filter(|word| !word.is_empty())
}

impl Separator {
    pub fn detect(rows: &[&[char]]) -> Option<Self> {
        let parts = |row: &[char], mark: char| {
            let marks = row.iter().filter(|&&glyph| glyph == mark).count();
            marks > 0 && (marks + 1) * 6 >= row.iter().filter(|&&glyph| glyph != ' ').count()
        };
        let mark = MARKS.into_iter().find(|&mark| most(rows, |row| parts(row, mark)));
        mark.map(Self::Mark).or_else(|| Self::detect_spaces(rows))
    }

    fn detect_spaces(rows: &[&[char]]) -> Option<Self> {
        let usual = words(rows.get(rows.len() / 2)?).count();
        let is_table = usual > 1 && most(rows, |row| words(row).count() == usual);
        // `-1` and `0.5` are cells that can't be read, and not packed glyphs that can.
        let is_number =
            |word: &[char]| word.len() < 30 && String::from_iter(word).parse::<f32>().is_ok();
        let is_decimal =
            |word: &[char]| word.iter().any(|glyph| "-.".contains(*glyph)) && is_number(word);
        if is_table
            && rows.iter().any(|row| words(row).any(is_decimal))
            && most(rows, |row| words(row).all(is_number))
        {
            return Some(Self::Spaces);
        }

        // One solid wall shows that the maze is packed, even if it is a comb everywhere else.
        let touching = |row: &[char]| row.windows(2).filter(|pair| !pair.contains(&' ')).count();
        let longest = rows.iter().map(|row| row.len()).max()?;
        let is_solid =
            |row: &[char]| touching(row) >= 2.max(row.len().div_ceil(2)) && row.len() * 2 > longest;
        if longest < 3
            || rows.iter().any(|row| is_solid(row))
            || most(rows, |row| touching(row) > 0)
        {
            return None;
        }
        let glyphs = || rows.iter().copied().flatten().filter(|&&glyph| glyph != ' ');
        let floors = glyphs().filter(|&&glyph| FLOORS.contains(glyph)).count();
        let are_digits = glyphs().all(|&glyph| glyph.is_ascii_digit() || "*@".contains(glyph));
        let has_no_blank_cell = |row: &[char]| words(row).count() * 2 >= row.len();
        if (floors * 8 >= glyphs().count() || (floors > 0 && are_digits))
            && (is_table || most(rows, has_no_blank_cell))
        {
            return Some(Self::Spaces);
        }
        // A few glyphs of a sparse packed maze can stand on even places by chance.
        let is_evident = glyphs().count() >= 12
            || rows.iter().any(|row| row.len() == longest && longest > 3 && has_no_blank_cell(row))
            || rows.iter().all(|row| row.len() == longest && has_no_blank_cell(row));
        let on_even_places =
            |row: &[char]| row.iter().skip(1).step_by(2).all(|&glyph| glyph == ' ');
        (is_evident && most(rows, on_even_places)).then_some(Self::Space)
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
