//! What stands in one cell of a drawing.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Glyph {
    Blank,
    Number(i32),
    /// The first character and the last, so that `#` and `##` are one glyph.
    Text(char, char),
}

/// They dress a cell, as in `[*]` and `'#',`, or part it from the next.
pub fn is_dressing(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | '(' | ')' | '\'' | '"' | ',' | ';' | '|' | '│')
}

impl Glyph {
    pub const fn of(c: char) -> Self {
        Self::Text(c, c)
    }

    pub fn read(cell: impl Iterator<Item = char>) -> Self {
        let (mut dressing, mut ends) = (None, None);
        // NumPy ends a whole number in a point.
        let (mut number, mut is_whole) = (Some(0i32), false);
        for c in cell.filter(|c| !c.is_whitespace()) {
            if is_dressing(c) {
                dressing = dressing.or(Some(c));
                continue;
            }
            number = match (c, ends) {
                ('0', _) if is_whole => number,
                ('0'..='9', _) if !is_whole => {
                    number.and_then(|it| it.checked_mul(10)?.checked_add(c as i32 - '0' as i32))
                }
                ('-', None) => number,
                ('.', Some((_, '0'..='9'))) => {
                    is_whole = true;
                    number
                }
                _ => None,
            };
            ends = Some((ends.map_or(c, |(first, _)| first), c));
        }
        match (ends, number) {
            (None, _) => dressing.map_or(Self::Blank, Self::of),
            (Some((first, last)), None) | (Some((first, last @ '-')), _) => Self::Text(first, last),
            (Some(('-', _)), Some(number)) => Self::Number(-number),
            (_, Some(number)) => Self::Number(number),
        }
    }
}
