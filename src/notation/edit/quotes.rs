//! Which values of an array stand in quotes. In `[1, 'S', 0]`, the quotes go with the value.

use super::paint::Editor;
use crate::maze::Cell;
use crate::notation::block::Form;
use crate::text::{Edit, Span};

impl Editor<'_> {
    fn is_listed(self) -> bool {
        self.reading.block.literal.as_ref().is_some_and(|it| it.form == Form::Lists)
    }

    /// Empty for a bare value.
    fn quote_around(self, Span { start, .. }: Span) -> &'static str {
        let before = self.text.part(start.line, 0..start.byte as usize);
        ["\"", "'", "`"].into_iter().find(|&quote| before.ends_with(quote)).unwrap_or_default()
    }

    fn quote_at(self, cell: Cell) -> &'static str {
        self.quote_around(self.reading.grid.span(self.text, cell))
    }

    /// The quote of each glyph, where it first stands.
    fn quotes(self) -> impl Iterator<Item = &'static str> {
        self.reading.legend.entries.iter().map(move |entry| self.quote_at(entry.first))
    }

    /// Whether the cells are bare values, as those of an array of numbers are.
    pub(super) fn has_bare_cells(self) -> bool {
        self.is_listed() && self.quote_at(Cell::default()).is_empty()
    }

    pub(super) fn has_mixed_quotes(self) -> bool {
        self.is_listed() && self.quotes().any(str::is_empty) && !self.quotes().all(str::is_empty)
    }

    /// Writes each glyph with the quotes that it has elsewhere. A new one has them unless it is a number.
    pub(super) fn requote(self, changes: &[(Cell, &str)]) -> Vec<Edit> {
        let usual = self.quotes().find(|it| !it.is_empty()).unwrap_or_default();
        let quoted = |glyph: &str| {
            let quote = match self.reading.legend.entry(glyph) {
                Some(entry) => self.quote_at(entry.first),
                None if glyph.parse::<f64>().is_ok() => "",
                None => usual,
            };
            format!("{quote}{glyph}{quote}")
        };
        let mut edits: Vec<Edit> = Vec::new();
        for row in changes.chunk_by(|a, b| a.0.row == b.0.row) {
            let spans: Vec<_> =
                self.reading.grid.cells_in(self.text, row[0].0.row, 0..u32::MAX).collect();
            for &(cell, glyph) in row {
                let Some(&(_, mut span)) = spans.get(cell.col as usize) else { continue };
                // In a broken array, the quote before a cell may be its neighbour's.
                let is_taken = edits.last().is_some_and(|it| it.span.end >= span.start);
                let width = if is_taken { 0 } else { self.quote_around(span).len() as u32 };
                (span.start.byte, span.end.byte) = (span.start.byte - width, span.end.byte + width);
                let new = quoted(glyph);
                edits.extend((self.text.slice(span) != new).then(|| Edit::replace(span, new)));
            }
        }
        edits
    }
}
