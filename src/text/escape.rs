//! Puts users' text into messages.

/// A control code, or a character that reorders the text after it.
pub fn steers_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with every character that could steer a terminal spelled out, as in `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    for c in text.chars() {
        if steers_terminal(c) {
            result.extend(c.escape_default());
        } else {
            result.push(c);
        }
    }
    result
}

/// Users' text in backticks, printable and cut to a length that suits a message. It is also a
/// Markdown code span that the text can't break out of.
pub fn quoted(text: &str) -> String {
    let shown = &text[..text.floor_char_boundary(40)];
    let cut = if shown.len() < text.len() { "…" } else { "" };
    let fence = fence_for(shown, 1);
    let pad = if fence.len() > 1 { " " } else { "" };
    format!("{fence}{pad}{}{cut}{pad}{fence}", printable(shown))
}

/// More backticks than any run of them in `text`.
pub fn fence_for(text: &str, at_least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(at_least.max(longest + 1))
}
