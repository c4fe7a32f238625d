use std::ops::Range;

/// A line and a byte within it, both from 0. An edit moves no position on an earlier line, and
/// only the line number of those on later ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub line: u32,
    pub byte: u32,
}

impl Pos {
    pub fn new(line: u32, byte: usize) -> Self {
        Self { line, byte: byte as u32 }
    }
}

/// A stretch of text; `end` is exclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: Pos,
    pub end: Pos,
}

impl Span {
    pub fn on_line(line: u32, bytes: Range<usize>) -> Self {
        Self { start: Pos::new(line, bytes.start), end: Pos::new(line, bytes.end) }
    }

    pub fn empty(at: Pos) -> Self {
        Self { start: at, end: at }
    }

    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    /// Whether the spans overlap or meet, as a cursor at the end of a squiggle does.
    pub fn touches(self, other: Self) -> bool {
        self.start <= other.end && other.start <= self.end
    }
}
