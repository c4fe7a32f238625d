//! `# S   #`, `1 0 0 1` and `1,0,0,1`.

use std::ops::Range;
use std::sync::Arc;

use super::format::{Format, Kind};
use super::lined::Lined;
use super::regular::every_nth;
use super::sample::Sample;
use super::template::Template;
use crate::maze::Cell;
use crate::messages::msg;
use crate::notation::glyph::{self, CROWDED, SEPARATORS, is_blank, narrow};
use crate::settings::Layout;

pub static KIND: Kind =
    Kind::new(Layout::Separated, msg::layout_separated, detect, |maze, with_ends| {
        Template::DIGITS.write(maze, with_ends, String::new())
    });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// One space: cells stand at every other place, so a space can be a cell too.
    Space,
    /// Any run of spaces, where the floor is visible.
    Spaces,
    /// A comma, semicolon or tab.
    Mark(char),
}

pub fn detect(sample: &Sample) -> Option<Arc<dyn Format>> {
    let separator = Separator::detect(sample).or(sample.is_chosen().then_some(Separator::Space))?;
    Some(Arc::new(separator))
}

fn words(row: &[char]) -> impl Iterator<Item = &[char]> {
    row.split(|&it| it == ' ').filter(|word| !word.is_empty())
}

impl Separator {
    pub fn detect(sample: &Sample) -> Option<Self> {
        // A mark that stands beside others of its kind, or beside nothing but pairs, parts values.
        let parts = |row: &[char], mark: char| {
            let fields =
                || row.split(|&it| it == mark).map(|field| words(field).next().unwrap_or_default());
            let count = fields().count();
            count > 1
                && fields().filter(|field| field.len() <= 3 || is_value(field)).count() * 4
                    >= count * 3
                && fields().filter(|field| field.len() != 2 || is_value(field)).count() * 2 >= count
        };
        // A row of one glyph has no place for a mark yet.
        let fits = |mark: char| sample.most(|row| row.len() == 1 || parts(row, mark));
        let mark = SEPARATORS.into_iter().find(|&mark| {
            sample.has(mark) && sample.rows.iter().any(|row| parts(row, mark)) && fits(mark)
        });
        mark.map(Self::Mark).or_else(|| sample.has(' ').then(|| Self::detect_spaces(sample))?)
    }

    fn detect_spaces(sample: &Sample) -> Option<Self> {
        let rows = &sample.rows;
        let longest = rows.iter().map(Vec::len).max()?;
        let usual = words(&rows[rows.len() / 2]).count();
        // A long row's head may end anywhere.
        let is_full = |row: &[char]| {
            words(row).count() == usual || (row.len() > 180 && words(row).count() > 6)
        };
        let is_table = usual > 1 && sample.most(is_full);
        let is_values = |row: &[char]| {
            words(row).filter(|word| word.len() > 1 && !is_value(word)).count() * 8 < usual
        };
        let has_values = || {
            let values = || rows.iter().flat_map(|row| words(row)).filter(|word| is_value(word));
            values().next().is_some_and(|first| values().flatten().any(|it| *it != first[0]))
        };
        if is_table && words(&rows[0]).count() > 1 && sample.most(is_values) && has_values() {
            let is_spaced = |row: &[char]| words(row).all(|word| word.len() == 1);
            if !rows.iter().all(|row| is_spaced(row)) {
                return Some(Self::Spaces);
            }
        }

        // One solid wall shows that the maze is packed, even if it is a comb everywhere else.
        let touching = |row: &[char]| row.windows(2).filter(|pair| !pair.contains(&' ')).count();
        let is_solid =
            |row: &[char]| touching(row) >= 2.max(row.len().div_ceil(2)) && row.len() * 2 > longest;
        if longest < 3
            || rows.iter().any(|row| is_solid(row))
            || sample.most(|row| touching(row) > 0)
        {
            return None;
        }
        let on_even_places = |row: &[char]| row.iter().skip(1).step_by(2).all(|&it| it == ' ');
        let has_no_blank_cell = |row: &[char]| words(row).count() * 2 >= row.len();
        let is_aligned = |row: &[char]| {
            on_even_places(row)
                || (row.len() == longest
                    && rows.iter().any(|it| words(it).count() > words(row).count()))
        };
        let blank_rows =
            rows.iter().filter(|row| is_aligned(row) && !has_no_blank_cell(row)).count();
        let is_even = sample.most(on_even_places);
        let glyphs = || rows.iter().flatten().filter(|&&it| it != ' ');
        let first = glyphs().next();
        let has_floor = (1..8).contains(
            &(glyphs().filter(|&it| Some(it) != first).count() * 8 / glyphs().count().max(1)),
        );
        if blank_rows == 0
            && usual > 1
            && (is_table || sample.most(has_no_blank_cell))
            && (has_floor || glyphs().all(char::is_ascii_digit))
        {
            return Some(Self::Spaces);
        }
        // A few glyphs of a sparse packed maze can stand on even places by chance, or by its size.
        let is_evident = glyphs().count() >= 12
            || rows.iter().any(|row| row.len() == longest && longest > 3 && has_no_blank_cell(row))
            || rows.iter().all(|row| row.len() == longest && has_no_blank_cell(row));
        let size = sample.header.likely_size().filter(|size| size.first != size.second);
        let fits_packed =
            size.is_some_and(|size| size.fits(sample.block.body.len() as u32, longest as u32));
        (is_evident && is_even && !fits_packed).then_some(Self::Space)
    }
}

/// `-1`, `0.5`, `true`, or a mark that is as wide as those.
fn is_value(word: &[char]) -> bool {
    let is_mark = word.len() > 1 && word.iter().all(|it| *it == word[0] && "*@!".contains(*it));
    let word: String = word.iter().take(32).filter(|it| !"\"'".contains(**it)).collect();
    let is_name = word.len() > 3
        && word.chars().all(|it| it.is_ascii_alphabetic())
        && word[1..].chars().all(char::is_lowercase);
    let is_number = word.parse::<f32>().is_ok() && !word.starts_with('.') && !word.ends_with("..");
    is_mark || is_number || is_name || matches!(&*word, "TRUE" | "FALSE")
}

impl Lined for Separator {
    fn layout(&self) -> Layout {
        Layout::Separated
    }

    #[inline]
    fn scan(&self, row: &str, visit: impl FnMut(&str, Range<usize>)) {
        match *self {
            Self::Space => scan_pairs(row, visit),
            Self::Spaces => scan_words(row, visit),
            Self::Mark(mark) => scan_fields(row, mark, visit),
        }
    }

    fn gather(&self, row: &[u8], codes: &mut Vec<u8>) -> bool {
        match *self {
            Self::Space => every_nth(row, b" ", |_| true, codes),
            Self::Spaces => every_nth(row, b" ", |glyph| glyph > b' ', codes),
            Self::Mark(mark) => {
                every_nth(row, &[mark as u8], |glyph| glyph != mark as u8 && glyph != b'\t', codes)
            }
        }
    }

    fn spell(&self, _: Cell, glyph: &str, old: &str, out: &mut String) {
        out.push_str(glyph);
        // Two glyphs in one slot of a spaced row have swallowed a separator.
        if *self == Self::Space && glyph::split(old).nth(1).is_some() {
            out.push(' ');
        }
    }
}

fn scan_pairs(row: &str, mut visit: impl FnMut(&str, Range<usize>)) {
    let mut glyphs = glyph::split(row);
    while let Some(slot) = glyphs.next() {
        match glyphs.next() {
            Some(between) if !row[between.clone()].starts_with(is_blank) => {
                visit(CROWDED, slot.start..between.end)
            }
            _ => visit(&row[slot.clone()], slot),
        }
    }
}

fn scan_words(row: &str, mut visit: impl FnMut(&str, Range<usize>)) {
    let mut characters = row.char_indices();
    while let Some((start, _)) = characters.find(|it| !is_blank(it.1)) {
        let end = characters.find(|it| is_blank(it.1)).map_or(row.len(), |it| it.0);
        visit(&row[start..end], start..end);
    }
}

fn scan_fields(row: &str, mark: char, mut visit: impl FnMut(&str, Range<usize>)) {
    let mut field = |bytes: Range<usize>| {
        let slot = if bytes.len() == 1 { bytes } else { slot_in(row, bytes) };
        visit(&row[slot.clone()], slot);
    };
    let mut start = 0;
    for (at, character) in row.char_indices() {
        if narrow(character) == mark {
            field(start..at);
            start = at + character.len_utf8();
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

#[test]
fn gathering_agrees_with_scanning() {
    use super::regular::assert_gathers_as_it_scans as check;
    check(Separator::Space, "#   S # *");
    check(Separator::Spaces, "1 0 0 * 1");
    check(Separator::Mark(','), "#, ,S,#");
}
