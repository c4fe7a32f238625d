//! An output as the lines that a terminal would show.

use std::borrow::Cow;

use crate::maze::Maze;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: u32,
    pub text: &'a str,
}

/// Without colours, cursor movements and other invisible characters, and with LF for line ends.
pub fn visible(text: &str) -> Cow<'_, str> {
    let is_invisible = |c: char| {
        c.is_control() && !matches!(c, '\n' | '\t') || matches!(c, '\u{feff}' | '\u{fe0f}')
    };
    if !text.contains(is_invisible) {
        return text.into();
    }
    let mut shown = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\x1b' if chars.next_if_eq(&'[').is_some() => {
                chars.find(|c| !(' '..='?').contains(c));
            }
            '\r' if !matches!(chars.peek(), Some('\n' | '\r')) => shown.push('\n'),
            _ if is_invisible(c) => {}
            _ => shown.push(c),
        }
    }
    shown.into()
}

/// A nested list of the maze's size on one line, as Python prints it, gives a line for each row.
pub fn split<'a>(text: &'a str, maze: &Maze) -> Vec<Line<'a>> {
    let (rows, cols) = maze.size();
    let mut lines = Vec::new();
    for (text, number) in text.lines().zip(1..) {
        let is_row = |part: &&str| part.matches(',').count() + 1 == cols as usize;
        let nested = text.find("[[").filter(|_| cols > 2).map(|at| {
            let parts = text[at + 1..].split_inclusive(']');
            parts.map(|part| part.trim_start_matches([',', ' '])).take_while(is_row).collect()
        });
        match nested.filter(|parts: &Vec<&str>| parts.len() == rows as usize) {
            Some(parts) => lines.extend(parts.into_iter().map(|text| Line { number, text })),
            None => lines.push(Line { number, text }),
        }
    }
    lines
}
