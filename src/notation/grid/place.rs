//! Where each cell stands in the text.

use std::ops::Range;

use super::cells::Grid;
use crate::maze::{Cell, Walls};
use crate::text::{Lines, Pos, Span};

impl Grid {
    /// From the first of some cells of a row to the last. Cells that a short row lacks, and cells
    /// off the grid, stand at the nearest row's end.
    pub fn run_span(&self, text: &dyn Lines, row: u32, cols: Range<u32>) -> Span {
        let index = row.min(self.rows.len().saturating_sub(1) as u32);
        let Some(row) = self.rows.get(index as usize) else { return Span::default() };
        if cols.start >= row.len {
            return Span::empty(row.span.end);
        }
        self.shape.format.span(
            self.page(text),
            index,
            cols.start..cols.end.clamp(cols.start + 1, row.len),
        )
    }

    pub fn span(&self, text: &dyn Lines, cell: Cell) -> Span {
        self.run_span(text, cell.row, cell.col..cell.col.saturating_add(1))
    }

    /// The rows that have some text on these lines.
    pub fn rows_on(&self, lines: Range<u32>) -> Range<u32> {
        let first = self.rows.partition_point(|row| row.span.end.line < lines.start);
        first as u32
            ..self.rows.partition_point(|row| row.span.start.line < lines.end).max(first) as u32
    }

    /// Those of some cells of a row that have text of their own. Where rows share theirs, only
    /// rooms do.
    pub fn cells_in(
        &self,
        text: &dyn Lines,
        row: u32,
        cols: Range<u32>,
    ) -> impl Iterator<Item = (Cell, Span)> {
        let (format, own) = (&self.shape.format, self.rows[row as usize]);
        let (is_linewise, Pos { line, byte }) = (format.is_linewise(), own.span.start);
        let located = (!format.is_bytewise(&own)).then(|| match is_linewise || row % 2 == 1 {
            true => format.locate(self.page(text), row),
            false => Vec::new(),
        });
        let len = located.as_ref().map_or(own.len, |spans| spans.len() as u32);
        let span = move |col: u32| match &located {
            Some(spans) => spans[col as usize],
            None => Span::on_line(line, (byte + col) as usize..(byte + col + 1) as usize),
        };
        (cols.start..cols.end.min(len))
            .filter(move |col| is_linewise || col % 2 == 1)
            .map(move |col| (Cell::new(row, col), span(col)))
    }

    /// The cell under a cursor, or the nearest one on that line. It may lie past the maze's width.
    pub fn cell_at(&self, text: &dyn Lines, pos: Pos) -> Option<Cell> {
        let mut present =
            self.rows_on(pos.line..pos.line + 1).filter(|&row| !self.rows[row as usize].absent);
        if !self.shape.format.is_linewise() {
            let cells = present
                .flat_map(|row| self.cells_in(text, row, 0..u32::MAX))
                .filter(|it| it.1.start.line == pos.line);
            return cells
                .min_by_key(|it| (it.1.start > pos, it.1.start.byte.abs_diff(pos.byte)))
                .map(|it| it.0);
        }
        let first = present.next()?;
        let index =
            present.rfind(|&row| self.rows[row as usize].span.start <= pos).unwrap_or(first);
        let row = &self.rows[index as usize];
        if self.shape.format.is_bytewise(row) {
            return Some(Cell::new(index, pos.byte.saturating_sub(row.span.start.byte)));
        }
        let spans = self.shape.format.locate(self.page(text), index);
        let col = spans.partition_point(|span| span.start <= pos).saturating_sub(1);
        // The padding around a thin-walled room belongs to the room.
        let is_padding = self.kind().walls == Walls::Thin
            && col % 2 == 0
            && spans.get(col).is_some_and(|it| it.end <= pos);
        Some(Cell::new(index, col as u32 + u32::from(is_padding)))
    }
}
