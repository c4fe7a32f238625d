//! Numbers around a grid, and the size that they may state.

use crate::notation::glyph::narrow;
use crate::text::{Lines, Span};

/// Numbers are looked for this far into a line, in bytes.
const REACH: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: u32,
    pub span: Span,
}

impl Number {
    pub fn on(text: &dyn Lines, line: u32) -> Vec<Self> {
        Self::all(line, &text.part(line, 0..REACH)).collect()
    }

    /// Every run of digits in the start of a line. `3.0` is one number.
    pub fn all(line: u32, text: &str) -> impl Iterator<Item = Self> {
        let mut characters = text.char_indices().peekable();
        let digit = |&(_, character): &(usize, char)| narrow(character).to_digit(10);
        std::iter::from_fn(move || {
            let first = characters.find(|it| digit(it).is_some())?;
            let mut value = digit(&first)?;
            while let Some(next) = characters.next_if(|it| digit(it).is_some()) {
                value = value.saturating_mul(10).saturating_add(digit(&next)?);
            }
            let end = characters.peek().map_or(text.len(), |it| it.0);
            if text[end..].starts_with(".0") {
                characters.nth(1);
            }
            Some(Self { value, span: Span::on_line(line, first.0..end) })
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    EitherOrder,
    RowsThenColumns,
    /// An array's dimensions, which may be larger than its contents. A C string needs one more
    /// column than it shows.
    Capacity {
        spare: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeLine {
    pub first: Number,
    /// The same as `first`, where one number gives the side of a square.
    pub second: Number,
    pub meaning: Meaning,
}

impl SizeLine {
    pub fn span(&self) -> Span {
        self.first.span.min(self.second.span).to(self.first.span.max(self.second.span))
    }

    pub fn fits(&self, rows: u32, cols: u32) -> bool {
        let stated = (self.first.value, self.second.value);
        match self.meaning {
            Meaning::EitherOrder if self.first == self.second => stated.0 == rows,
            Meaning::EitherOrder => stated == (rows, cols) || stated == (cols, rows),
            Meaning::RowsThenColumns => stated == (rows, cols),
            Meaning::Capacity { .. } => stated.0 >= rows && stated.1 >= cols,
        }
    }

    /// The width that it states for a grid of so many rows.
    pub fn cols_for(&self, rows: u32) -> Option<u32> {
        let (first, second) = (self.first.value, self.second.value);
        match self.meaning {
            Meaning::Capacity { .. } => None,
            _ if first == rows => Some(second),
            Meaning::EitherOrder if second == rows => Some(first),
            _ => None,
        }
    }

    /// The height that it states for a grid of so many columns.
    pub fn rows_for(&self, cols: u32) -> u32 {
        let is_swapped = self.meaning == Meaning::EitherOrder && self.first.value == cols;
        if is_swapped { self.second.value } else { self.first.value }
    }

    /// What its numbers should be for a grid of this size, in the order that they seem to have.
    pub fn corrected(&self, rows: u32, cols: u32) -> Vec<(Number, u32)> {
        let Self { first, second, meaning } = *self;
        let off = |down: u32, across: u32| {
            u64::from(first.value.abs_diff(down)) + u64::from(second.value.abs_diff(across))
        };
        match meaning {
            Meaning::Capacity { spare } => {
                vec![(first, first.value.max(rows)), (second, second.value.max(cols + spare))]
            }
            _ if first == second => vec![(first, rows)],
            Meaning::EitherOrder if off(cols, rows) < off(rows, cols) => {
                vec![(first, cols), (second, rows)]
            }
            _ => vec![(first, rows), (second, cols)],
        }
    }
}
