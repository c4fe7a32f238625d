//! A rope, as the rest of the crate reads text.

use std::borrow::Cow;
use std::ops::Range;

use ropey::{Rope, RopeSlice};

use crate::text::{LineSplice, Lines, Pos, Span, Text};

#[derive(Clone)]
pub struct RopeText(Rope);

impl RopeText {
    pub fn new(text: &str) -> Self {
        Self(Rope::from_str(text))
    }

    pub fn flattened(&self) -> Text {
        Text::new(&self.0)
    }

    pub fn len_bytes(&self) -> usize {
        self.0.len_bytes()
    }

    /// `span` must lie in the text, on whole characters.
    pub fn replace(&mut self, Span { start, end }: Span, text: &str) -> LineSplice {
        let index = |pos: Pos| {
            self.0.byte_to_char(self.0.line_to_byte(pos.line as usize) + pos.byte as usize)
        };
        let chars = index(start)..index(end);
        // A line feed put after a lone carriage return joins the two into one line end.
        let may_join = start.byte == 0 && start.line > 0 && self.line_end(start.line - 1) == "\r";
        let splice = LineSplice {
            kept_above: start.line - u32::from(may_join),
            kept_below: self.line_count() - end.line - 1,
        };
        self.0.remove(chars.clone());
        self.0.insert(chars.start, text);
        splice
    }

    /// A line with its line end, and that end.
    fn with_end(&self, line: u32) -> (RopeSlice<'_>, &'static str) {
        let slice = self.0.line(line as usize);
        let from_end = |back: usize| slice.len_bytes().checked_sub(back).map(|at| slice.byte(at));
        let end = match from_end(1) {
            Some(b'\n') if from_end(2) == Some(b'\r') => "\r\n",
            Some(b'\n') => "\n",
            Some(b'\r') => "\r",
            _ => "",
        };
        (slice, end)
    }
}

impl Lines for RopeText {
    fn line_count(&self) -> u32 {
        self.0.len_lines() as u32
    }

    fn line_len(&self, line: u32) -> usize {
        let (slice, end) = self.with_end(line);
        slice.len_bytes() - end.len()
    }

    fn part(&self, line: u32, bytes: Range<usize>) -> Cow<'_, str> {
        if bytes.is_empty() {
            return "".into();
        }
        let (slice, end) = self.with_end(line);
        let is_ascii = slice.len_chars() == slice.len_bytes();
        let floor = |byte: usize| {
            let byte = byte.min(slice.len_bytes() - end.len());
            if is_ascii { byte } else { slice.char_to_byte(slice.byte_to_char(byte)) }
        };
        let bytes = floor(bytes.start)..floor(bytes.end);
        slice.as_str().map_or_else(
            || slice.byte_slice(bytes.clone()).into(),
            |line| line[bytes.clone()].into(),
        )
    }

    fn line_end(&self, line: u32) -> &'static str {
        self.with_end(line).1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rope_has_the_lines_of_a_string() {
        let source = "a\r\nb\rc\u{b}\u{c}\u{85}\u{2028}\u{2029}█\n".repeat(3) + &"█#".repeat(900);
        let (rope, text) = (RopeText::new(&source), Text::new(source));
        assert_eq!(rope.line_count(), 10);
        for line in 0..text.line_count() {
            assert_eq!(rope.line_end(line), text.line_end(line));
            for bytes in [0..usize::MAX, 1..4, 5..2001] {
                assert_eq!(rope.part(line, bytes.clone()), text.part(line, bytes));
            }
        }
    }
}
