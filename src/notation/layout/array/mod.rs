//! Array literals as pasted from C, Java, Python, JSON and their kin.

mod find;
mod literal;
mod tokens;

use std::ops::Range;

pub use find::detect;
pub use literal::Literal;
use tokens::{Token, tokens};

use crate::notation::glyph::sole;

#[inline]
pub fn scan(row: &str, mut visit: impl FnMut(char, Range<usize>)) {
    tokens(row, &mut false, |token, _| {
        if let Token::Cell(slot) | Token::Row(slot) = token {
            visit(sole(&row[slot.clone()]), slot);
        }
    });
}
