//! What every layout provides: a [`Kind`], and a [`Format`] for each text that it recognises.

use std::any::Any;
use std::borrow::Cow;
use std::fmt::Debug;
use std::ops::Range;
use std::sync::Arc;

use super::palette::Coder;
use super::sample::Sample;
use crate::maze::{BitGrid, Cell, Maze, Walls};
use crate::messages::Message;
use crate::settings::{Layout, Settings};
use crate::text::{Edit, Lines, Span};

/// How a newly written maze says where its endpoints are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndsBy {
    Glyphs,
    /// One start and one exit, from 0, as row and column or else as x and y.
    Numbers {
        x_first: bool,
    },
    Settings,
}

/// What is true of a layout whatever the text.
pub struct Kind {
    pub layout: Layout,
    /// It completes "Convert to".
    pub title: fn() -> Message,
    pub walls: Walls,
    pub ends_by: EndsBy,
    /// Whether a room has a place for a mark.
    pub holds_marks: bool,
    /// Whether the tools that it is for would stumble on a comment.
    pub is_strict: bool,
    /// Whether its mazes usually have an outer wall and endpoints.
    pub is_walled: bool,
    /// Adds its own settings, which give way to the user's. They may depend on the glyph at a set start.
    pub with_defaults: fn(Settings, Option<&str>) -> Settings,
    /// Gives a format if the sample is in this layout. If the layout was chosen, it asks less.
    pub detect: fn(&Sample) -> Option<Arc<dyn Format>>,
    /// A maze with this kind's walls, with its endpoints if so asked.
    pub write: fn(&Maze, bool) -> String,
}

impl Kind {
    /// The usual answers, for a layout to change.
    pub(super) const fn new(
        layout: Layout,
        title: fn() -> Message,
        detect: fn(&Sample) -> Option<Arc<dyn Format>>,
        write: fn(&Maze, bool) -> String,
    ) -> Self {
        Self {
            layout,
            title,
            walls: Walls::Blocks,
            ends_by: EndsBy::Glyphs,
            holds_marks: true,
            is_strict: false,
            is_walled: true,
            with_defaults: |settings, _| settings,
            detect,
            write,
        }
    }
}

/// A row of the grid. Among thin walls, rows of posts and rows of rooms take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// The text that its cells stand in.
    pub span: Span,
    /// Cells, with the blank ones at its end.
    pub len: u32,
    /// Without them.
    pub filled: u32,
    /// A line that a thin-walled maze lacks. Its span is where the line belongs.
    pub absent: bool,
}

impl Row {
    /// Not yet measured.
    pub fn new(span: Span) -> Self {
        Self { span, len: 0, filled: 0, absent: false }
    }

    pub fn absent(at: crate::text::Pos) -> Self {
        Self { absent: true, ..Self::new(Span::empty(at)) }
    }
}

/// A text, and where the grid's rows are in it.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub text: &'a dyn Lines,
    pub rows: &'a [Row],
}

impl<'a> Page<'a> {
    pub fn row(self, row: u32) -> Cow<'a, str> {
        self.text.slice(self.rows[row as usize].span)
    }
}

/// A layout with its particulars for one text, such as the separator. Most layouts implement it
/// through [`Lined`](super::lined::Lined) or [`Rooms`](super::coded::Rooms).
pub trait Format: Comparable + Debug + Send + Sync {
    fn layout(&self) -> Layout;

    /// Whether each row has text of its own. Only then is an edit read without the other rows.
    fn is_linewise(&self) -> bool {
        false
    }

    /// The rows that `lines` give, which stand between the rows `above` and `next`.
    fn rows(
        &self,
        text: &dyn Lines,
        above: &[Row],
        lines: Vec<Span>,
        next: Option<&Row>,
    ) -> Vec<Row>;

    /// Gives `coder` the glyph of each cell of a row.
    fn decode(&self, page: Page, row: u32, coder: &mut Coder);

    /// Whether each byte of a row is one cell, so that none need be looked for.
    fn is_bytewise(&self, _: &Row) -> bool {
        false
    }

    /// The text of each cell that a row has.
    fn locate(&self, page: Page, row: u32) -> Vec<Span>;

    /// From the first of some cells that a row has to the last.
    fn span(&self, page: Page, row: u32, cols: Range<u32>) -> Span {
        let spans = self.locate(page, row);
        let (first, last) = (spans[cols.start as usize], spans[cols.end as usize - 1]);
        first.min(last).to(first.max(last))
    }

    /// How many cells a piece of a line would have, and how many of them would be blank.
    fn count_blanks(&self, _line: &str) -> (u32, u32) {
        (0, 0)
    }

    /// Puts glyphs into cells, which come in reading order, and changes no other byte. `open` is the
    /// grid as it is, and `floor` fills what a short row lacks.
    fn rewrite(
        &self,
        page: Page,
        open: &BitGrid,
        floor: &str,
        changes: &mut dyn Iterator<Item = (Cell, &str)>,
    ) -> Vec<Edit>;
}

pub trait Comparable: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl PartialEq for dyn Format {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}
