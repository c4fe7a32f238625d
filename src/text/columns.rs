//! Pads and cuts text by the columns that a terminal gives it, two for a Chinese character.

use unicode_width::UnicodeWidthStr;

fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width()))
}

pub fn left_aligned(text: &str, columns: usize) -> String {
    text.to_owned() + &padding(text, columns)
}

pub fn right_aligned(text: &str, columns: usize) -> String {
    padding(text, columns) + text
}

/// As much of the start of a line as fits.
pub fn fitted(line: &str, columns: usize) -> &str {
    let starts = line.char_indices().map(|(at, it)| &line[..at + it.len_utf8()]);
    starts.take_while(|it| it.width() <= columns).last().unwrap_or_default()
}
