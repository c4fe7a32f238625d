//! The grid's rows in the text, and the width that they agree on.

use std::collections::BTreeMap;

use super::census::Census;
use super::layout::Format;
use super::masks::Decoder;
use crate::text::{Lines, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub span: Span,
    /// Cells, with the blank ones at its end.
    pub len: u32,
    /// Without them.
    pub filled: u32,
    /// A line that a thin-walled maze lacks. Its span is where the line belongs.
    pub absent: bool,
}

/// Measures rows and counts their glyphs.
pub fn measure(text: &dyn Lines, format: Format, spans: &[Span], census: &mut Census) -> Vec<Row> {
    let mut decoder = Decoder::default();
    let measure = |&span: &Span| {
        crate::cancel::checkpoint();
        let row = text.slice(span);
        let glyphs = decoder.decode(format, &row);
        census.add(&glyphs);
        Row { span, len: glyphs.len as u32, filled: glyphs.codes.len() as u32, absent: false }
    };
    spans.iter().map(measure).collect()
}

/// Lines of posts and lines of rooms take turns, starting and ending with posts. Where the text
/// lacks one, an absent row keeps the others in step. `rows` stand between `above` and `next`.
pub fn with_absent(
    text: &dyn Lines,
    format: Format,
    above: &[Row],
    rows: Vec<Row>,
    next: Option<&Row>,
) -> Vec<Row> {
    let Format::Thin(thin) = format else { return rows };
    let absent = |at| Row { span: Span::empty(at), len: 0, filled: 0, absent: true };
    let wants_posts = |lattice: &[Row]| (above.len() + lattice.len()).is_multiple_of(2);
    let mut lattice = Vec::with_capacity(rows.len() + 1);
    for &row in rows.iter().chain(next) {
        if thin.has_posts(&text.slice(row.span)) != wants_posts(&lattice) {
            lattice.push(absent(row.span.start));
        }
        lattice.push(row);
    }
    match (next, rows.last().or(above.last())) {
        (Some(_), _) => drop(lattice.pop()),
        (None, Some(last)) if wants_posts(&lattice) => lattice.push(absent(last.span.end)),
        (None, _) => {}
    }
    lattice
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Widths {
    pub longest: u32,
    commonest: u32,
    /// The width if short rows may have lost trailing spaces.
    with_spaces: u32,
}

impl Widths {
    /// Blanks at a row's end count for little, so stripping or adding them changes nothing.
    pub fn of(rows: &[Row]) -> Self {
        let mut tally: BTreeMap<u32, usize> = BTreeMap::new();
        for run in rows.chunk_by(|a, b| a.filled == b.filled).filter(|run| run[0].filled > 0) {
            *tally.entry(run[0].filled).or_default() += run.len();
        }
        let (commonest, agreeing) =
            tally.iter().max_by_key(|it| it.1).map_or((0, 0), |it| (*it.0, *it.1));
        let longest = tally.keys().next_back().copied().unwrap_or(0);

        // A right side at the commonest length makes longer rows the ragged ones, unless the top
        // and bottom say otherwise.
        let is_longest = |row: Option<&Row>| row.is_some_and(|row| row.filled == longest);
        let is_framed = is_longest(rows.first()) && is_longest(rows.last());
        let is_padded = rows.iter().filter(|row| row.len == longest).count() * 2 > rows.len();
        let shorter = tally.range(..commonest).map(|it| it.1).sum::<usize>();
        let has_side = agreeing * 2 > rows.len() && shorter * 3 <= agreeing;
        let with_spaces = if has_side && !is_framed && !is_padded { commonest } else { longest };
        Self { longest, commonest, with_spaces }
    }

    pub fn width(self, floor_is_blank: bool, stated: Option<u32>) -> u32 {
        match stated {
            // Blank columns that a size line counts, within reason.
            Some(stated)
                if floor_is_blank && (self.longest..=self.longest * 2).contains(&stated) =>
            {
                stated
            }
            _ if floor_is_blank => self.with_spaces,
            _ => self.commonest,
        }
    }
}
