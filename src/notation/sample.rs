//! The top of a file, from which its layout is inferred and rows are told from other lines.
//!
//! Nothing here looks further down, so an edit below the sample can't change the layout.

use super::glyph::{EXITS, FLOORS, fold, is_structure};
use super::layout::separated::MARKS;
use crate::settings::settings_start;
use crate::text::Lines;

const LINES: usize = 16;
const GLYPHS_PER_LINE: usize = 96;

pub fn is_comment(text: &dyn Lines, line: u32) -> bool {
    let head = text.part(line, 0..64);
    let head = head.trim_start_matches([' ', '\t', '\u{feff}']);
    // `;#;#` is a row whose first cell is empty.
    let is_row = || {
        head.matches(';').count() > 1
            && head.split(';').all(|it| it.trim().chars().nth(1).is_none())
    };
    head.starts_with("//") || (head.starts_with(';') && !is_row()) || settings_start(head).is_some()
}

/// A line without the `// remark` at its end. Settings count only on a line of their own, so they
/// stay, to be reported.
pub fn without_remark(line: &str) -> &str {
    let Some(at) = memchr::memchr(b'/', line.as_bytes()) else { return line };
    let (row, remark) = line.split_at(at);
    let is_remark = remark.starts_with("//")
        && remark.contains(char::is_alphanumeric)
        && settings_start(remark).is_none();
    row.strip_suffix([' ', '\t']).filter(|_| is_remark).unwrap_or(line)
}

/// The start of a line, folded, without its remark and the blanks at its end.
pub fn head(text: &dyn Lines, line: u32) -> Vec<char> {
    let head = text.part(line, 0..GLYPHS_PER_LINE * 3);
    let glyphs = without_remark(&head).trim_start_matches('\u{feff}').chars().take(GLYPHS_PER_LINE);
    let mut glyphs: Vec<char> = glyphs.map(fold).collect();
    if glyphs.len() < GLYPHS_PER_LINE || text.part(line, head.len()..usize::MAX).trim().is_empty() {
        // Tabs are cells' ends in a row of them, and blanks anywhere else.
        let has_fields =
            glyphs.iter().filter(|&&glyph| glyph == '\t').count() * 3 > glyphs.len().max(3);
        let last = glyphs.iter().rposition(|&it| !it.is_whitespace() || (has_fields && it == '\t'));
        glyphs.truncate(last.map_or(0, |last| last + 1));
    }
    glyphs
}

/// Whether a line differs between two texts only where no sample looks.
pub fn has_same_head(before: &dyn Lines, after: &dyn Lines, line: u32) -> bool {
    let bytes = 0..GLYPHS_PER_LINE * 3;
    before.part(line, bytes.clone()) == after.part(line, bytes)
        && head(before, line) == head(after, line)
}

/// Empty but for blanks, the separators that a spreadsheet leaves, and DOS's end of file.
pub fn is_void(line: &[char]) -> bool {
    line.iter().all(|glyph| matches!(glyph, ' ' | '\u{1a}') || MARKS.contains(glyph))
}

pub struct Sample {
    pub numbers: Vec<u32>,
    pub lines: Vec<Vec<char>>,
    /// The first line that it did not look at.
    pub end: u32,
    declared: Vec<char>,
    /// The place in `lines` of one that has the usual length.
    typical: usize,
}

impl Sample {
    pub fn take(text: &dyn Lines, from: u32, declared: impl Iterator<Item = char>) -> Self {
        let declared = declared.map(fold).collect();
        let mut sample =
            Self { numbers: Vec::new(), lines: Vec::new(), end: from, declared, typical: 0 };
        let mut grid_like = Vec::new();
        // A long preamble doesn't count, up to a point.
        while sample.end < text.line_count()
            && grid_like.len() < LINES
            && sample.lines.len() < LINES * 8
        {
            let line = sample.end;
            sample.end += 1;
            if text.line_len(line) == 0 || is_comment(text, line) {
                continue;
            }
            let glyphs = head(text, line);
            if !is_void(&glyphs) {
                grid_like.extend((!sample.has_word(&glyphs)).then_some(sample.lines.len()));
                sample.numbers.push(line);
                sample.lines.push(glyphs);
            }
        }
        let len = |place: usize| sample.lines[place].len();
        let peers =
            |place: usize| grid_like.iter().filter(|&&other| len(other) == len(place)).count();
        // Sizes stand above the grid, so the top lines yield to later ones.
        let weight = |place: usize| if place < 2 && len(place) < 8 { 1 } else { peers(place) };
        sample.typical =
            grid_like.iter().copied().max_by_key(|&place| (weight(place), len(place))).unwrap_or(0);
        sample
    }

    fn is_structure(&self, glyph: char) -> bool {
        is_structure(glyph) || self.declared.contains(&glyph)
    }

    /// Three letters in a row, or two of a script that needs fewer, as no maze has.
    fn has_word(&self, line: &[char]) -> bool {
        line.split(|glyph| !glyph.is_alphabetic()).filter(|run| run.len() > 1).any(|run| {
            let mut letters = run.iter().filter(|&&glyph| !self.is_structure(glyph));
            let varies = letters.next().is_some_and(|first| letters.any(|other| other != first));
            varies && (run.len() > 2 || !run[0].is_ascii())
        })
    }

    pub fn is_row(&self, line: &[char]) -> bool {
        let Some(typical) = self.lines.get(self.typical).filter(|_| !is_void(line)) else {
            return false;
        };
        if is_ruler(line) {
            return false;
        }
        if is_numbers(line) {
            return is_row_of_digits(line, typical)
                && (self.lines.len() == 1 || !self.is_tiny_size(line));
        }
        if self.is_underline(line, typical) {
            return false;
        }
        let solid =
            || line.iter().filter(|&&glyph| !" \"'".contains(glyph) && !MARKS.contains(&glyph));
        let structure = solid().filter(|&&glyph| self.is_structure(glyph)).count();
        let others = solid().count() - structure;
        let markers =
            solid().filter(|&&glyph| "SsABP".contains(glyph) || EXITS.contains(glyph)).count();
        let is_typical = line.len() == typical.len() && !self.has_word(typical);
        if self.has_word(line) && !self.has_fields_of(line, typical) {
            structure > others && (line.len() == typical.len() || structure > others * 4)
        } else {
            is_typical
                || self.has_fields_of(line, typical)
                || others == markers && (matches!(others, 1 | 2) || structure > others)
                || structure > others * 3
        }
    }

    /// As many fields as a row has, and most of them cells, though one may hold `n/a`.
    fn has_fields_of(&self, line: &[char], typical: &[char]) -> bool {
        let is_mark = |glyph: &char| MARKS.contains(glyph);
        let fields = typical.split(is_mark).count();
        let cells =
            line.split(is_mark).filter(|it| matches!(it, [glyph] if self.is_structure(*glyph)));
        fields > 2 && line.split(is_mark).count() == fields && cells.count() * 2 > fields
    }

    /// `2 2` above a grid two cells wide.
    fn is_tiny_size(&self, line: &[char]) -> bool {
        line.len() <= 3
            && line == self.lines[0]
            && !line.iter().any(|glyph| matches!(glyph, '0' | '1'))
    }

    /// `=====` under a title.
    fn is_underline(&self, line: &[char], typical: &[char]) -> bool {
        let is_stroke =
            |line: &[char]| "=-_~".contains(line[0]) && line.iter().all(|it| *it == line[0]);
        let others =
            || self.lines.iter().filter(|other| !is_stroke(other) && !self.has_word(other));
        let is_wall =
            line.len() == typical.len() && self.lines.iter().filter(|it| *it == line).count() > 1;
        let follows_title =
            || self.lines.windows(2).any(|it| self.has_word(&it[0]) && it[1] == line);
        let is_apart = || others().next().is_some() && others().all(|it| !it.contains(&line[0]));
        // Thin walls have dashes too, but never without posts.
        let is_no_row = || line.len() != typical.len() || others().any(|it| it.contains(&'|'));
        is_stroke(line) && !is_wall && (is_apart() || (follows_title() && is_no_row()))
    }

    /// Below a ruler, the lines begin with 0, 1, 2 or with 1, 2, 3.
    pub fn has_numbered_rows(&self) -> bool {
        let lead = |line: &Vec<char>| line.iter().copied().find(|&glyph| glyph != ' ');
        let below = self.lines.iter().skip_while(|line| !is_ruler(line)).skip(1);
        let leads: String = below.take(3).filter_map(lead).collect();
        matches!(&*leads, "012" | "123")
    }

    pub fn rows(&self) -> Vec<(u32, &[char])> {
        let lines = self.numbers.iter().copied().zip(self.lines.iter().map(Vec::as_slice));
        lines.filter(|(_, line)| self.is_row(line)).collect()
    }
}

/// The columns' numbers, as a data frame or a textbook puts them above a grid.
pub fn is_ruler(line: &[char]) -> bool {
    let solid = || line.iter().copied().filter(|it| *it != ' ' && !MARKS.contains(it));
    let counts = |digits: &str| solid().zip(digits.chars()).all(|(glyph, digit)| glyph == digit);
    (counts("0123456789") || counts("123456789"))
        && solid().count() >= 4
        && solid().all(|glyph| glyph.is_ascii_digit())
}

/// A few numbers and the punctuation between them, as in `5x7` or `(0, 1) (4, 6)`.
pub fn is_numbers(line: &[char]) -> bool {
    let numbers = || line.split(|glyph| !glyph.is_ascii_digit()).filter(|it| !it.is_empty());
    let is_times = |at: usize| {
        let digit = |glyph: Option<&char>| glyph.is_some_and(char::is_ascii_digit);
        let solid = |glyph: &&char| **glyph != ' ';
        numbers().count() == 2
            && digit(line[..at].iter().rfind(solid))
            && digit(line[at + 1..].iter().find(solid))
    };
    let fits = |(at, &glyph): (usize, &char)| match glyph {
        'x' | 'X' | '×' | '*' => {
            is_times(at) && line.iter().any(|it| ('2'..='9').contains(it))
                || glyph == 'x' && is_times(at)
        }
        _ => glyph.is_ascii_digit() || " \t,;()".contains(glyph),
    };
    line.iter().enumerate().all(fits)
        && (1..=4).contains(&numbers().count())
        && numbers().all(|it| it.len() <= 7)
}

fn is_row_of_digits(line: &[char], typical: &[char]) -> bool {
    let is_parted = |line: &[char]| {
        line.iter().skip_while(|it| **it == ' ').any(|it| *it == ' ' || MARKS.contains(it))
    };
    let has_long_number = line.windows(2).any(|pair| pair.iter().all(char::is_ascii_digit));
    let is_foreign = |glyph: &char| "x×()".contains(*glyph);
    line.len().abs_diff(typical.len()) <= typical.len() / 4
        && is_parted(line) == is_parted(typical)
        && !(is_parted(line)
            && has_long_number
            && !typical.windows(2).any(|pair| pair.iter().all(char::is_ascii_digit)))
        && !line.iter().any(is_foreign)
        && (typical.iter().any(char::is_ascii_digit)
            || (line.len() == typical.len() && line.iter().all(|it| !('2'..='9').contains(it)))
            || line.iter().all(|it| FLOORS.contains(*it)))
}
