//! What one line looks like on its own. Blocks are found from these summaries, not from the text.

use crate::notation::glyph::{BOX_DRAWING, SEPARATORS, is_box_drawing, narrow};
use crate::settings::settings_start;
use crate::text::Lines;

/// How many characters of a line are looked at.
const HEAD: usize = 64;
/// A size and two endpoints.
const MOST_NUMBERS: usize = 6;
/// The share of a line, in tenths, that one glyph fills if it is a maze's top or bottom side.
const SOLID_TENTHS: usize = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Empty,
    /// Only blanks, and the separators that a spreadsheet leaves.
    Blank,
    Comment,
    Settings,
    /// The start or end of a Markdown code block or of a long string.
    Fence,
    /// The columns' numbers.
    Ruler,
    /// A few numbers: a size, endpoints, or a short row of digits.
    Numbers,
    /// It has a word, as a title does and a row of letters may.
    Words,
    Cells,
}

/// A set of characters other than blanks and separators. Those beyond ASCII may share a place.
pub type Alphabet = u128;

pub const fn alphabet(characters: &str) -> Alphabet {
    match characters.as_bytes() {
        [] => 0,
        [first, ..] => 1 << *first | alphabet(characters.split_at(1).1),
    }
}

const DIGITS: Alphabet = alphabet("0123456789");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(Rust, packed(4))]
pub struct Line {
    pub glyphs: Alphabet,
    /// Without the blanks at its end. Only short lines are measured exactly.
    pub width: u32,
    pub kind: Kind,
    /// How many pieces blanks or separators cut it into.
    pub fields: u8,
    /// The place in an [`Alphabet`] of its first glyph.
    pub lead: u8,
    pub is_indented: bool,
    /// One glyph fills most of it.
    pub is_solid: bool,
    /// It has brackets or quotes, as an array has.
    pub is_code: bool,
}

fn place(character: char) -> u8 {
    match character {
        '!'..='~' => character as u8,
        _ if is_box_drawing(character) => (BOX_DRAWING as u32 % 31) as u8,
        _ => (character as u32 % 31) as u8,
    }
}

impl Line {
    pub fn of(text: &dyn Lines, line: u32) -> Self {
        let mut head = text.part(line, 0..HEAD);
        if head.len() >= HEAD - 3 && (!head.is_ascii() || head.trim_start().len() < HEAD / 2) {
            head = text.part(line, 0..HEAD * 4);
        }
        let mut is_cut = head.len() >= HEAD - 3 && head.len() < text.line_len(line);
        if is_cut && head.trim_matches(is_filler).is_empty() {
            (head, is_cut) = (text.line(line), false);
        }
        let whole = head.trim_start_matches('\u{feff}');
        let content = whole.trim_start();
        let is_settings = || settings_start(&text.line(line)).is_some();
        let kind = match content.as_bytes() {
            _ if whole.is_empty() => Kind::Empty,
            _ if content.chars().all(is_filler) => Kind::Blank,
            [b'/' | b';' | b'#', ..] if content.contains(':') && is_settings() => Kind::Settings,
            [b'/', b'/', ..] => Kind::Comment,
            [b';', ..] if !starts_with_empty_field(content) => Kind::Comment,
            _ if is_fence(content) => Kind::Fence,
            _ => Kind::Cells,
        };
        let mut summary = Self { kind, width: whole.len() as u32, ..Self::default() };
        if kind == Kind::Cells {
            summary = Self::measure(without_remark(whole).trim_end());
        }
        if is_cut && kind == Kind::Cells {
            summary.width =
                if whole.is_ascii() { text.line_len(line) as u32 } else { HEAD as u32 * 4 };
        }
        summary
    }

    fn measure(line: &str) -> Self {
        let content = line.trim_start_matches(|it| narrow(it) == ' ');
        let lead = content.chars().map(narrow).find(|&it| !is_filler(it)).map_or(0, place);
        let has_posts = 1 << lead & alphabet("+o") != 0;
        let (mut glyphs, mut length, mut solid) = (0, 0, 0);
        let (mut words, mut marks, mut filled, mut was_filler) = (0_usize, 0, 0, true);
        for character in content.chars().map(narrow) {
            let is_filler = is_filler(character);
            if !is_filler {
                glyphs |= 1 << place(character);
                solid += usize::from(place(character) == lead || (has_posts && character == '-'));
                (words, filled) = (words + usize::from(was_filler), filled + 1);
            }
            marks += usize::from(is_filler && character != ' ');
            (length, was_filler) = (length + 1, is_filler);
        }
        let cells = match marks {
            0 if filled > words => length,
            0 => usize::div_ceil(length, 2),
            _ => filled.max(marks + 1),
        };
        let indent = line[..line.len() - content.len()].chars().count();
        Self {
            glyphs,
            width: (indent + length) as u32,
            kind: kind_of(content, glyphs, words),
            fields: words.min(255) as u8,
            lead,
            is_indented: indent > 0,
            is_solid: solid * 10 >= cells * SOLID_TENTHS,
            is_code: is_code(content, glyphs),
        }
    }

    /// Whether it may be a row, or say something about one.
    pub fn has_content(self) -> bool {
        matches!(self.kind, Kind::Numbers | Kind::Words | Kind::Cells)
    }

    pub fn has(self, glyphs: Alphabet) -> bool {
        self.glyphs & glyphs != 0
    }

    /// How many of its glyphs are not among `known`.
    pub fn foreign(self, known: Alphabet) -> u32 {
        (self.glyphs & !known).count_ones()
    }

    /// `-------`, which may underline a title.
    pub fn is_stroke(self) -> bool {
        self.glyphs.count_ones() == 1 && self.has(alphabet("=-_~*")) && self.fields == 1
    }
}

fn is_filler(character: char) -> bool {
    let character = narrow(character);
    matches!(character, ' ' | '\u{1a}') || SEPARATORS.contains(&character)
}

/// `;#;#` is a row, and no comment.
fn starts_with_empty_field(line: &str) -> bool {
    line.matches(';').count() > 1 && line.split(';').all(|it| it.trim().chars().nth(1).is_none())
}

fn is_fence(line: &str) -> bool {
    ["```", "~~~", "\"\"\"", "'''"].iter().any(|fence| {
        let info = line.trim_end().strip_prefix(fence);
        info.is_some_and(|info| info.is_empty() || info.chars().all(|it| it.is_ascii_lowercase()))
    })
}

fn is_code(line: &str, glyphs: Alphabet) -> bool {
    let is_string = line.starts_with('"') && line.matches('"').count() == 2;
    glyphs & alphabet("[{(\"'") != 0
        && (is_string || line.contains([',', '=']) || line.starts_with(['[', '{']))
}

fn kind_of(line: &str, glyphs: Alphabet, fields: usize) -> Kind {
    let digits = || line.chars().map(narrow).filter(char::is_ascii_digit);
    let counts = |from: u8| digits().zip(from..=b'9').all(|(digit, next)| digit as u8 == next);
    if glyphs & !DIGITS == 0 && (counts(b'0') || counts(b'1')) && digits().count() >= 4 {
        Kind::Ruler
    } else if fields <= MOST_NUMBERS && is_numbers(line, glyphs) {
        Kind::Numbers
    } else if has_word(line, glyphs) {
        Kind::Words
    } else {
        Kind::Cells
    }
}

/// `5 7`, `5x7` or `(0, 1) (4, 6)`; but not `011010`, which no maze is as long as.
fn is_numbers(line: &str, glyphs: Alphabet) -> bool {
    let times = 1 << place('×');
    if glyphs & DIGITS == 0 || glyphs & !(DIGITS | times | alphabet("xX*().")) != 0 {
        return false;
    }
    let pieces = || line.split(|it| is_filler(it) || "xX×*()".contains(it));
    let is_number = |piece: &str| {
        let whole = piece.strip_suffix(".0").unwrap_or(piece);
        whole.chars().count() <= 4 && whole.chars().map(narrow).all(|it| it.is_ascii_digit())
    };
    let numbers = pieces().filter(|it| !it.is_empty()).count();
    let has_times = glyphs & (times | alphabet("xX*")) != 0;
    let is_product = numbers == 2
        && line.matches(['x', 'X', '×', '*']).count() == 1
        && line.starts_with(char::is_numeric)
        && line.ends_with(char::is_numeric);
    pieces().all(is_number) && numbers <= MOST_NUMBERS && (is_product || !has_times)
}

/// Words seldom repeat a letter, and rows do little else. A label such as `X: 20` counts too.
fn has_word(line: &str, glyphs: Alphabet) -> bool {
    let is_hex =
        [alphabet("abcdef"), alphabet("ABCDEF")].iter().any(|it| glyphs & !(it | DIGITS) == 0);
    if glyphs.count_ones() < 2 || is_hex {
        return false;
    }
    let is_label = glyphs & alphabet(":") != 0 && glyphs & DIGITS != 0;
    is_label
        || line.split(|it: char| !it.is_alphabetic()).filter(|run| run.len() > 2).any(|run| {
            let letters = run.chars().fold(0, |set: Alphabet, it| set | 1 << place(narrow(it)));
            let (distinct, is_latin) =
                (letters.count_ones(), run.chars().all(|it| narrow(it).is_ascii()));
            distinct > 1 + u32::from(is_latin) && distinct as usize * 2 > run.chars().count()
        })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Text;

    #[test]
    fn lines_are_told_apart() {
        let cases = [
            (Kind::Blank, &[" ", ";;;", ", ,"][..]),
            (Kind::Comment, &["// a", "; level 2"]),
            (Kind::Settings, &["# maze: moves=8", "// maze:"]),
            (Kind::Ruler, &[",0,1,2,3", "  01234"]),
            (Kind::Numbers, &["5 7", "10x10", "(0.0, 1.0)(6.0, 6.0)", "0110"]),
            (Kind::Words, &["Level 1", "迷宫", "X: 20", "WSOEW"]),
            (Kind::Cells, &["#S  E#", ";#;#", "011010", "WOOWWOW", "fab3c", "墙路墙路墙"]),
        ];
        for (kind, lines) in cases {
            lines
                .iter()
                .for_each(|line| assert_eq!(Line::of(&Text::new(*line), 0).kind, kind, "{line}"));
        }
    }
}
