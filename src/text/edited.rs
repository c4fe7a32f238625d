//! A text as it would be after some edits, without a copy of the lines that they leave alone.

use std::borrow::Cow;
use std::ops::Range;

use super::edit::{Edit, Splice, apply_within};
use super::{Lines, Pos, Span, Text};

pub struct Edited<'a> {
    base: &'a dyn Lines,
    splice: Splice,
    /// The new lines, without the line end of the last.
    middle: Text,
}

impl<'a> Edited<'a> {
    pub fn new(base: &'a dyn Lines, edits: &[Edit]) -> Self {
        let first = edits.iter().map(|edit| edit.span.start.line).min().unwrap_or(0);
        let last = edits.iter().map(|edit| edit.span.end.line).max().unwrap_or(0);
        let middle = Text::new(apply_within(
            base,
            edits,
            Span { start: Pos::new(first, 0), end: base.line_span(last).end },
        ));
        Self {
            base,
            splice: Splice { old: first..last + 1, new: first..first + middle.line_count() },
            middle,
        }
    }

    pub fn splice(&self) -> Splice {
        self.splice.clone()
    }

    fn find(&self, line: u32) -> (&dyn Lines, u32) {
        let Splice { old, new } = &self.splice;
        match line {
            _ if line < new.start => (self.base, line),
            _ if line < new.end => (&self.middle, line - new.start),
            _ => (self.base, line - new.end + old.end),
        }
    }
}

impl Lines for Edited<'_> {
    fn line_count(&self) -> u32 {
        self.splice.moved(self.base.line_count())
    }

    fn line_len(&self, line: u32) -> usize {
        let (text, line) = self.find(line);
        text.line_len(line)
    }

    fn part(&self, line: u32, bytes: Range<usize>) -> Cow<'_, str> {
        let (text, line) = self.find(line);
        text.part(line, bytes)
    }

    fn line_end(&self, line: u32) -> &'static str {
        let is_last_new = line + 1 == self.splice.new.end;
        let (text, line) =
            if is_last_new { (self.base, self.splice.old.end - 1) } else { self.find(line) };
        text.line_end(line)
    }
}

#[test]
fn it_has_the_lines_of_the_edited_text() {
    let base = Text::new("a\r\nbb\nc\nd");
    let edits = [Edit::insert(Pos::new(1, 1), "x\ny\n"), Edit::replace(Span::on_line(2, 0..1), "")];
    let edited = Edited::new(&base, &edits);
    assert_eq!(
        edited.slice(Span { start: Pos::default(), end: edited.end() }),
        "a\r\nbx\ny\nb\n\nd"
    );
}
