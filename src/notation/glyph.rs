//! A glyph is what one cell holds: a character, an emoji, or a value such as `-1` or `true`.

use std::borrow::Cow;
use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

// Layouts use these noncharacters for cells that are not a piece of the text.
/// Several glyphs where one belongs.
pub const CROWDED: &str = "\u{fdd0}";
/// A wall that the layout itself knows to be one: a post, `---`, or a bit of a wall code.
pub const WALL: &str = "\u{fdd1}";
/// A wall that one room has and its neighbour lacks.
pub const DISPUTED: &str = "\u{fdd2}";

/// Stands for every box-drawing glyph.
pub const BOX_DRAWING: char = '┼';
/// What parts the fields of a table.
pub const SEPARATORS: [char; 3] = [',', ';', '\t'];

const FULL_WIDTH_OFFSET: u32 = 0xfee0;
const JOINER: char = '\u{200d}';

/// The ASCII twin of a full-width character or of an unusual space.
#[inline]
pub fn narrow(character: char) -> char {
    match character {
        '\0'..='\x7f' => character,
        '\u{3000}' | '\u{a0}' | '\u{202f}' => ' ',
        '！'..='～' => char::from((character as u32 - FULL_WIDTH_OFFSET) as u8),
        _ => character,
    }
}

#[inline]
pub fn is_box_drawing(character: char) -> bool {
    matches!(character, '─'..='╿')
}

#[inline]
pub fn is_blank(character: char) -> bool {
    matches!(narrow(character), ' ' | '\t')
}

/// The one spelling by which a glyph's role is looked up: `＃` and `##` are `#`, and `1.0` is `1`.
pub fn fold(glyph: &str) -> Cow<'_, str> {
    if glyph.len() == 1 {
        return glyph.into();
    }
    let twin = |it| if is_box_drawing(it) { BOX_DRAWING } else { narrow(it) };
    let plain: String = glyph.chars().filter(|it| *it != '\u{fe0f}').map(twin).collect();
    let plain = plain.trim_matches(' ');
    let Some(first) = plain.chars().next() else { return " ".into() };
    match plain.parse::<f64>() {
        Ok(number) if number.is_finite() => (number + 0.0).to_string().into(),
        _ if plain.chars().all(|it| it == first) => first.to_string().into(),
        _ if plain.len() > 3 => plain.to_ascii_lowercase().into(),
        _ => plain.to_owned().into(),
    }
}

/// The bytes of each glyph of a packed row. Accents and the parts of an emoji stay with their base.
pub fn split(row: &str) -> impl Iterator<Item = Range<usize>> {
    let mut characters = row.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, mut last) = characters.next()?;
        let clings = |last: char, next: char| {
            !next.is_ascii()
                && (last == JOINER || next.width() == Some(0) || matches!(next, '🏻'..='🏿'))
        };
        while let Some((_, next)) = characters.next_if(|it| clings(last, it.1)) {
            last = next;
        }
        Some(start..characters.peek().map_or(row.len(), |it| it.0))
    })
}

/// An ASCII glyph, spelt to fill as many columns as `model` does.
pub fn as_wide_as(glyph: &str, model: &str) -> String {
    let to_full_width = |character| match character {
        ' ' => '\u{3000}',
        _ => char::from_u32(character as u32 + FULL_WIDTH_OFFSET).unwrap_or(character),
    };
    match (glyph.as_bytes(), split(model).count()) {
        ([b' '..=b'~'], 1) if model.width() == 2 => glyph.chars().map(to_full_width).collect(),
        ([single], length @ 2..) if !single.is_ascii_digit() => glyph.repeat(length),
        _ => glyph.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_glyph_fold_alike() {
        let folded =
            ["＃", "##", "1.000e+00", "-0.0", "True", "S ", "", "⬜\u{fe0f}", "╔"].map(fold);
        assert_eq!(folded, ["#", "#", "1", "0", "true", "S", " ", "⬜", "┼"]);
    }

    #[test]
    fn an_emoji_is_one_glyph() {
        let row = "#⬜\u{fe0f}🧑\u{200d}🚀👍🏽 ";
        assert_eq!(
            split(row).map(|it| row[it].chars().count()).collect::<Vec<_>>(),
            [1, 2, 3, 2, 1]
        );
    }

    #[test]
    fn a_mark_is_as_wide_as_the_cell() {
        let marks = [".", "⬜", "路", "0.0", "  ", ""].map(|floor| as_wide_as("*", floor));
        assert_eq!(marks, ["*", "＊", "＊", "***", "**", "*"]);
    }
}
