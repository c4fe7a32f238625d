//! The size that a file states for its grid.

use super::glyph::fold;
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: u32,
    pub span: Span,
}

impl Number {
    /// Every run of digits in a line.
    pub fn all(line: u32, text: &str) -> impl Iterator<Item = Self> {
        let mut glyphs = text.char_indices().peekable();
        let digit = |&(_, glyph): &(usize, char)| fold(glyph).to_digit(10);
        std::iter::from_fn(move || {
            let first = glyphs.find(|it| digit(it).is_some())?;
            let mut value = digit(&first)?;
            while let Some(next) = glyphs.next_if(|it| digit(it).is_some()) {
                value = value.saturating_mul(10).saturating_add(digit(&next)?);
            }
            let end = glyphs.peek().map_or(text.len(), |it| it.0);
            Some(Self { value, span: Span::on_line(line, first.0..end) })
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    EitherOrder,
    RowsThenColumns,
    /// An array's dimensions, which may be larger than its contents.
    Capacity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeLine {
    pub first: Number,
    /// The same as `first`, where one number gives the side of a square.
    pub second: Number,
    meaning: Meaning,
}

impl SizeLine {
    pub fn either_order(first: Number, second: Number) -> Self {
        Self { first, second, meaning: Meaning::EitherOrder }
    }

    pub fn ordered(first: Number, second: Number) -> Self {
        Self { first, second, meaning: Meaning::RowsThenColumns }
    }

    pub fn capacity(first: Number, second: Number) -> Self {
        Self { first, second, meaning: Meaning::Capacity }
    }

    pub fn span(&self) -> Span {
        self.first.span.min(self.second.span).to(self.first.span.max(self.second.span))
    }

    pub fn fits(&self, rows: u32, cols: u32) -> bool {
        let stated = (self.first.value, self.second.value);
        match self.meaning {
            Meaning::EitherOrder if self.first == self.second => stated.0 == rows,
            Meaning::EitherOrder => stated == (rows, cols) || stated == (cols, rows),
            Meaning::RowsThenColumns => stated == (rows, cols),
            Meaning::Capacity => stated.0 >= rows && stated.1 >= cols,
        }
    }

    /// The width that it states for a grid of so many rows.
    pub fn cols_for(&self, rows: u32) -> Option<u32> {
        let (first, second) = (self.first.value, self.second.value);
        match self.meaning {
            Meaning::Capacity => None,
            _ if first == rows => Some(second),
            Meaning::EitherOrder if second == rows => Some(first),
            _ => None,
        }
    }

    /// What its numbers should be for a grid of this size, in the order that they seem to have.
    pub fn corrected(&self, rows: u32, cols: u32) -> Vec<(Number, u32)> {
        let off = |first: u32, second: u32| {
            u64::from(self.first.value.abs_diff(first))
                + u64::from(self.second.value.abs_diff(second))
        };
        let swapped = self.meaning == Meaning::EitherOrder && off(cols, rows) < off(rows, cols);
        match (self.first == self.second, swapped) {
            (true, _) => vec![(self.first, rows)],
            (false, true) => vec![(self.first, cols), (self.second, rows)],
            (false, false) => vec![(self.first, rows), (self.second, cols)],
        }
    }
}
