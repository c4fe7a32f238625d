//! Finds the maze among the literals at the top of a file.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::Literal;
use crate::text::{Lines, Pos, Text};

/// Where the maze's literal begins, past its declaration, if these first `lines` look like code.
pub fn detect(text: &dyn Lines, lines: &[u32]) -> Option<Pos> {
    let heads: Vec<Cow<str>> = lines.iter().map(|&line| text.part(line, 0..200)).collect();
    let is_punctuated = |head: &&Cow<str>| head.contains(['{', '}', '[', ']', '"', '\'', ',', ';']);
    let start_on = |place: usize| {
        let rest = &heads[place..];
        let start = start_in(&rest[0], rest.get(1).map_or("", |next| next))?;
        (rest.iter().filter(is_punctuated).count() * 2 >= rest.len())
            .then(|| Pos::new(place as u32, start))
    };
    let mut starts = (0..heads.len()).filter_map(start_on).peekable();
    starts.peek()?;

    let code = Text::new(heads.join("\n"));
    let mut end = 0;
    let literals = starts.filter_map(|start| {
        let literal =
            (start.line >= end).then(|| Literal::read(&code, start, code.line_count()))?;
        end = literal.end;
        let likeness = likeness(&code, &literal);
        // A title such as `[Level 1]` above rows that have commas.
        let is_title = matches!(likeness, [false, false, _])
            && literal.rows.iter().all(|row| row.end.line + 2 < code.line_count());
        (!is_title).then_some((likeness, start))
    });
    let (_, start) = literals.min_by_key(|it| Reverse(it.0))?;
    Some(Pos { line: lines[start.line as usize], ..start })
}

/// Ranks a maze above what programs keep beside it: a start, or a table of directions.
fn likeness(code: &Text, literal: &Literal) -> [bool; 3] {
    let rows = || literal.rows.iter().map(|&row| code.slice(row));
    let widest = rows().map(|row| literal.format.slots(&row).len()).max().unwrap_or(0);
    // A long first row may fill all of the line that is looked at.
    [literal.rows.len() > 1 || widest > 16, widest > 2, !rows().any(|row| row.contains("-1"))]
}

fn opens(code: &str) -> bool {
    code.trim_start().trim_start_matches("vec!").starts_with(['{', '['])
}

fn is_string(code: &str) -> bool {
    code.trim_start().starts_with('"') && code.matches('"').count() == 2
}

fn start_in(line: &str, next: &str) -> Option<usize> {
    let code = line.trim_start_matches([' ', '\t', '\u{feff}']);
    let is_caption =
        code.matches(char::is_alphabetic).count() > 3 && !code.contains([',', '"', '\'', '!']);
    if (opens(code) && !is_caption) || (is_string(code) && is_string(next)) {
        return Some(line.len() - code.len());
    }
    assigned(line, next).or_else(|| nested(line, next))
}

/// The value of `maze = ...`.
fn assigned(line: &str, next: &str) -> Option<usize> {
    let (declaration, value) = line.split_once('=')?;
    let is_literal = match value.trim() {
        "" => opens(next) || is_string(next),
        value if is_string(value) => is_string(next),
        value => value.contains(['{', '[']) || value.ends_with('(') || value.starts_with("(("),
    };
    // A type may stand before the brace, as in `[3][3]int{`.
    let brace =
        value.find(['{', ',', '"', '\'', '#', '/']).filter(|&at| value[at..].starts_with('{'));
    (is_literal && !declaration.contains(['"', '\'']))
        .then(|| declaration.len() + 1 + brace.unwrap_or(0))
}

/// A list of lists after other code, as in `array([[` or `return [[`.
fn nested(line: &str, next: &str) -> Option<usize> {
    let at = line.find(['{', '[', '"', '\'']).filter(|&at| opens(&line[at..]))?;
    let inside = line[at + 1..].trim();
    opens(if inside.is_empty() { next } else { inside }).then_some(at)
}
