//! Array literals as pasted from C, Java, Python, JSON and their kin.

mod literal;
mod tokens;

use std::borrow::Cow;
use std::ops::Range;

pub use literal::Literal;
use tokens::{Token, tokens};

use crate::notation::glyph::sole;
use crate::text::{Lines, Pos};

#[inline]
pub fn scan(row: &str, mut visit: impl FnMut(char, Range<usize>)) {
    tokens(row, &mut false, |token, _| {
        if let Token::Cell(slot) | Token::Row(slot) = token {
            visit(sole(&row[slot.clone()]), slot);
        }
    });
}

/// Where a literal begins, past its declaration, if these first `lines` look like one.
pub fn detect(text: &dyn Lines, lines: &[u32]) -> Option<Pos> {
    let heads: Vec<Cow<str>> = lines.iter().map(|&line| text.part(line, 0..200)).collect();
    let is_punctuated = |head: &&Cow<str>| head.contains(['{', '}', '[', ']', '"', '\'', ',']);
    lines.iter().enumerate().find_map(|(place, &line)| {
        let rest = &heads[place..];
        let start = start_in(&rest[0], rest.get(1).map_or("", |next| next))?;
        (rest.iter().filter(is_punctuated).count() * 2 >= rest.len()).then(|| Pos::new(line, start))
    })
}

fn start_in(line: &str, next: &str) -> Option<usize> {
    let opens = |code: &str| code.trim_start().trim_start_matches("vec!").starts_with(['{', '[']);
    let code = line.trim_start_matches([' ', '\t', '\u{feff}']);
    let is_caption =
        code.matches(char::is_alphabetic).count() > 3 && !code.contains([',', '"', '\'', '!']);
    let is_string =
        |code: &str| code.trim_start().starts_with('"') && code.matches('"').count() == 2;
    if (opens(code) && !is_caption) || (is_string(code) && is_string(next)) {
        return Some(line.len() - code.len());
    }
    let (declaration, value) = line.split_once('=')?;
    let is_literal = match value.trim() {
        "" => opens(next) || is_string(next),
        value => value.contains(['{', '[']) || value == "(" || value.starts_with("(("),
    };
    (is_literal && !declaration.contains(['"', '\''])).then_some(declaration.len() + 1)
}
