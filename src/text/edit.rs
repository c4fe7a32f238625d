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
    Text::new(apply_within(text, edits, Span { start: Pos::default(), end: text.end() }))
}

/// One edit that does what all of `edits` do.
pub fn fused(text: &dyn Lines, edits: &[Edit]) -> Option<Edit> {
    let spans = || edits.iter().map(|edit| edit.span);
    let span = Span { start: spans().min()?.start, end: spans().max()?.end };
    Some(Edit::replace(span, apply_within(text, edits, span)))
}

/// The text of a span that holds all `edits`, after them.
pub(super) fn apply_within(
    text: &dyn Lines,
    edits: &[Edit],
    Span { mut start, end }: Span,
) -> String {
    let mut edits: Vec<&Edit> = edits.iter().collect();
    edits.sort_by_key(|edit| edit.span);
    let mut result = String::new();
    for edit in edits {
        result += &text.slice(Span { start, end: edit.span.start });
        result += &edit.text;
        start = edit.span.end;
    }
    result + &text.slice(Span { start, end })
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

    pub fn between(self, before: &dyn Lines, after: &dyn Lines) -> Splice {
        let lines = |text: &dyn Lines| self.kept_above..text.line_count() - self.kept_below;
        Splice { old: lines(before), new: lines(after) }
    }
}

/// The lines that an edit replaced, and those that stand there now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splice {
    pub old: Range<u32>,
    pub new: Range<u32>,
}

impl Splice {
    /// Where a line below the edit is now.
    pub fn moved(&self, line: u32) -> u32 {
        line + self.new.end - self.old.end
    }
}
