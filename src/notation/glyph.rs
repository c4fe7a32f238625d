//! The glyphs that maze files use, and which of them count as the same.

/// Walls, whichever is commonest. `┼` stands for all box-drawing glyphs.
pub const WALLS: &str = "#█■▓Xx%=1┼";
/// Walls only where none of [`WALLS`] is, because they are also marks.
pub const SYMBOL_WALLS: &str = "@+*";
pub const FLOORS: &str = " .0-·□O";
pub const EXITS: &str = "EGFTegft";
pub const BOX_DRAWING: char = '┼';

// Layouts use these noncharacters for cells that are not one glyph of text.
/// Several glyphs where one belongs.
pub const CROWDED: char = '\u{fdd0}';
/// Nothing between two commas, as a spreadsheet saves an empty cell.
pub const EMPTY: char = '\u{fdd1}';
/// A post, `|` or `---`.
pub const THIN_WALL: char = '\u{fdd2}';

const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The one spelling by which a glyph's role is looked up.
#[inline]
pub fn fold(glyph: char) -> char {
    match glyph {
        '\0'..='\x7f' => glyph,
        '\u{3000}' | EMPTY => ' ',
        '！'..='～' => char::from((glyph as u32 - FULL_WIDTH_OFFSET) as u8),
        '─'..='╿' => BOX_DRAWING,
        _ => glyph,
    }
}

pub fn is_full_width(glyph: char) -> bool {
    matches!(glyph, '\u{3000}' | '！'..='～')
}

pub fn to_full_width(glyph: char) -> char {
    match glyph {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(glyph as u32 + FULL_WIDTH_OFFSET).unwrap_or(glyph),
        _ => glyph,
    }
}

#[inline]
pub fn is_blank(glyph: char) -> bool {
    matches!(fold(glyph), ' ' | '\t')
}

/// Whether a folded glyph is wall, floor or mark in some notation.
pub fn is_structure(glyph: char) -> bool {
    matches!(glyph, '#' | '.' | '0' | '1' | '|' | '!' | 'o')
        || [WALLS, SYMBOL_WALLS, FLOORS].iter().any(|set| set.contains(glyph))
}

/// The only character of `text`, or [`CROWDED`].
#[inline]
pub fn sole(text: &str) -> char {
    let mut glyphs = text.chars();
    match (glyphs.next(), glyphs.next()) {
        (None, _) => EMPTY,
        (Some(glyph), None) => glyph,
        _ => CROWDED,
    }
}
