use std::borrow::Cow;
use std::ops::Range;

use super::{MAX_LINES, Pos, Span};

/// Text that can be read line by line: a file in memory, or an editor's rope.
///
/// Lines end at LF, CRLF or CR, as in LSP. There is always at least one.
pub trait Lines: Send + Sync {
    fn line_count(&self) -> u32;

    /// The length of a line in bytes, without its line end.
    fn line_len(&self, line: u32) -> usize;

    /// Part of a line. `bytes` is cut to the line's length and to whole characters.
    fn part(&self, line: u32, bytes: Range<usize>) -> Cow<'_, str>;

    /// The characters that end a line: none for the last one.
    fn line_end(&self, line: u32) -> &'static str;

    /// A line, without its line end.
    fn line(&self, line: u32) -> Cow<'_, str> {
        self.part(line, 0..usize::MAX)
    }

    fn line_span(&self, line: u32) -> Span {
        Span::on_line(line, 0..self.line_len(line))
    }

    /// The line end for new lines.
    fn newline(&self) -> &'static str {
        Some(self.line_end(0)).filter(|end| !end.is_empty()).unwrap_or("\n")
    }

    fn end(&self) -> Pos {
        self.line_span(self.line_count() - 1).end
    }

    /// The text of a span, line ends included.
    fn slice(&self, Span { start, end }: Span) -> Cow<'_, str> {
        if start.line == end.line {
            return self.part(start.line, start.byte as usize..end.byte as usize);
        }
        let mut text = String::new();
        for line in start.line..end.line {
            let from = if line == start.line { start.byte as usize } else { 0 };
            text += &self.part(line, from..usize::MAX);
            text += self.line_end(line);
        }
        text += &self.part(end.line, 0..end.byte as usize);
        text.into()
    }
}

/// A string and where its lines start. All that lies past [`MAX_LINES`] counts as one more line.
#[derive(Clone, Debug)]
pub struct Text {
    text: String,
    starts: Vec<u32>,
}

impl Text {
    pub fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        let bytes = text.as_bytes();
        let ends = memchr::memchr2_iter(b'\n', b'\r', bytes)
            .filter(|&at| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n'))
            .take(MAX_LINES as usize);
        let starts = std::iter::once(0).chain(ends.map(|at| at as u32 + 1)).collect();
        Self { text, starts }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    fn with_end(&self, line: u32) -> &str {
        let next = self.starts.get(line as usize + 1);
        &self.text[self.starts[line as usize] as usize..next.map_or(self.text.len(), |&at| at as _)]
    }
}

impl Lines for Text {
    fn line_count(&self) -> u32 {
        self.starts.len() as u32
    }

    fn line_len(&self, line: u32) -> usize {
        self.with_end(line).len() - self.line_end(line).len()
    }

    fn part(&self, line: u32, bytes: Range<usize>) -> Cow<'_, str> {
        let line = &self.with_end(line)[..self.line_len(line)];
        line[line.floor_char_boundary(bytes.start)..line.floor_char_boundary(bytes.end)].into()
    }

    fn line_end(&self, line: u32) -> &'static str {
        match self.with_end(line).as_bytes() {
            [.., b'\r', b'\n'] => "\r\n",
            [.., b'\n'] => "\n",
            [.., b'\r'] => "\r",
            _ => "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_where_lsp_ends_them() {
        let text = Text::new("a\r\nb\rc\u{b}\u{2028}\n");
        let lines: Vec<_> = (0..text.line_count()).map(|line| text.line(line)).collect();
        assert_eq!(lines, ["a", "b", "c\u{b}\u{2028}", ""]);
        assert_eq!(text.slice(Span { start: Pos::default(), end: text.end() }), text.as_str());
    }
}
