//! The top of a grid, from which its layout is told.

use crate::notation::block::{Block, Form, Header};
use crate::notation::glyph::narrow;
use crate::settings::Layout;
use crate::text::{Lines, Span};

pub const SAMPLE_ROWS: usize = 16;
/// The bytes of a row that are looked at.
const REACH: u32 = 192;

pub struct Sample<'a> {
    pub text: &'a dyn Lines,
    pub block: &'a Block,
    pub header: &'a Header,
    /// The layout that a setting names.
    pub chosen: Option<Layout>,
    /// The first rows that are not blank, without their margin.
    pub spans: Vec<Span>,
    /// The start of each, as it is written.
    pub heads: Vec<String>,
    /// The same in ASCII twins, without the blanks at its end.
    pub rows: Vec<Vec<char>>,
}

impl<'a> Sample<'a> {
    pub fn new(
        text: &'a dyn Lines,
        block: &'a Block,
        header: &'a Header,
        chosen: Option<Layout>,
        spans: Vec<Span>,
    ) -> Self {
        let heads: Vec<String> = spans.iter().map(|&span| Self::head(text, span)).collect();
        let narrowed = |head: &String| {
            let mut row: Vec<char> = head.chars().map(narrow).collect();
            // Tabs are cells' ends in a row of them, and blanks anywhere else.
            let has_fields = row.iter().filter(|&&it| it == '\t').count() * 3 > row.len().max(3);
            let last =
                row.iter().rposition(|&it| !it.is_whitespace() || (has_fields && it == '\t'));
            row.truncate(last.map_or(0, |last| last + 1));
            row
        };
        let rows = heads.iter().map(narrowed).collect();
        Self { text, block, header, chosen, spans, heads, rows }
    }

    pub fn head(text: &dyn Lines, Span { start, end }: Span) -> String {
        let to = if end.line == start.line { end.byte } else { u32::MAX };
        text.part(start.line, start.byte as usize..to.min(start.byte + REACH) as usize).into_owned()
    }

    /// Most rows decide, so that a half-typed one doesn't.
    pub fn most(&self, test: impl Fn(&[char]) -> bool) -> bool {
        self.rows.iter().filter(|row| test(row)).count() * 2 > self.rows.len()
    }

    pub fn has(&self, character: char) -> bool {
        self.rows.iter().any(|row| row.contains(&character))
    }

    /// Whether its rows are lists in brackets.
    pub fn is_listed(&self) -> bool {
        self.block.literal.as_ref().is_some_and(|literal| literal.form == Form::Lists)
    }

    pub fn is_chosen(&self) -> bool {
        self.chosen.is_some()
    }
}
