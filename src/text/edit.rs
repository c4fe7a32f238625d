use std::ops::Range;

use super::{Lines, Pos, Span, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Edit {
    pub fn replace(span: Span, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    pub fn insert(at: Pos, text: impl Into<String>) -> Self {
        Self::replace(Span::empty(at), text)
    }
}

/// The text after `edits`, which must not overlap.
pub fn apply(text: &dyn Lines, edits: &[Edit]) -> Text {
    let mut edits: Vec<&Edit> = edits.iter().collect();
    edits.sort_by_key(|edit| edit.span);
    let mut result = String::new();
    let mut start = Pos::default();
    for edit in edits {
        result += &text.slice(Span { start, end: edit.span.start });
        result += &edit.text;
        start = edit.span.end;
    }
    result += &text.slice(Span { start, end: text.end() });
    Text::new(result)
}

/// Which lines differ between two texts: all but so many at the top and so many at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineSplice {
    pub kept_above: u32,
    pub kept_below: u32,
}

impl LineSplice {
    /// The difference that both changes make together.
    pub fn and(self, other: Self) -> Self {
        Self {
            kept_above: self.kept_above.min(other.kept_above),
            kept_below: self.kept_below.min(other.kept_below),
        }
    }

    /// The lines that differ, in either of the two texts.
    pub fn lines_in(self, text: &dyn Lines) -> Range<u32> {
        self.kept_above..text.line_count() - self.kept_below
    }
}
