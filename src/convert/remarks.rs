//! What a file says besides its maze: a title, comments, and any other line around the grid.

use crate::notation::Reading;
use crate::settings::{Layout, settings_start};
use crate::text::Lines;

#[derive(Default)]
pub struct Remarks {
    /// Each as a `//` comment, which C, Java and every layout but movingai accept.
    pub lines: Vec<String>,
    /// Some were no comments, or did not stand above the grid.
    changed: bool,
}

impl Remarks {
    pub fn of(reading: &Reading, text: &dyn Lines) -> Self {
        let mut remarks = Self::default();
        let top = reading.rows().first().map_or(0, |row| row.span.start.line);
        let size = reading.size_line().map(|size| [size.first, size.second]);
        for line in 0..text.line_count() {
            let row = reading.rows_on(line..line + 1).last().map(|it| reading.rows()[it as usize]);
            let from = match row.filter(|row| !row.absent).map(|row| row.span.end) {
                Some(end) if end.line == line => end.byte as usize,
                Some(_) => continue,
                None => 0,
            };
            let rest = text.part(line, from..usize::MAX);
            let closing: &[char] = if from > 0 { &['}', ']', ')', ',', ';', ' '] } else { &[] };
            let rest = rest.trim_start_matches('\u{feff}').trim_start_matches(closing).trim();
            let comment = rest.strip_prefix("//").or_else(|| rest.strip_prefix(';'));
            let is_size = size.iter().flatten().any(|number| number.span.start.line == line);
            let is_syntax = match reading.layout() {
                Layout::Array => line <= top && rest.contains('='),
                Layout::MovingAi => line < top,
                _ => false,
            };
            match comment {
                Some(_) if settings_start(rest).is_some() => continue,
                Some(comment) => remarks.lines.push(format!("//{comment}")),
                None if is_size || is_syntax || !rest.contains(char::is_alphanumeric) => continue,
                None => remarks.lines.push(format!("// {rest}")),
            }
            remarks.changed |= comment.is_none() || line >= top;
        }
        remarks
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        let garbled = self.lines.iter().any(|line| line.contains(char::REPLACEMENT_CHARACTER));
        let notes = [
            self.changed.then_some("the text around the grid now stands above it, as comments"),
            garbled.then_some("a comment has lost bytes that were not UTF-8"),
        ];
        notes.into_iter().flatten().map(String::from)
    }
}
