//! Where each cell stands in the text.

use std::ops::Range;

use super::layout::Format;
use super::reading::Reading;
use super::rows::Row;
use crate::maze::Cell;
use crate::text::{Lines, Pos, Span};

/// Turns offsets into a row's text into positions. Only an array's row can have several lines.
pub(super) struct Locator<'a> {
    text: &'a dyn Lines,
    line_start: Pos,
    offset: usize,
    last_line: u32,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a dyn Lines, row: Span) -> Self {
        Self { text, line_start: row.start, offset: 0, last_line: row.end.line }
    }

    /// Offsets must be asked for in rising order.
    fn pos(&mut self, offset: usize) -> Pos {
        while self.line_start.line < self.last_line {
            let Pos { line, byte } = self.line_start;
            let next = self.offset + self.text.line_len(line) + self.text.line_end(line).len()
                - byte as usize;
            if offset < next {
                break;
            }
            (self.line_start, self.offset) = (Pos::new(line + 1, 0), next);
        }
        Pos::new(self.line_start.line, self.line_start.byte as usize + offset - self.offset)
    }

    pub fn span(&mut self, bytes: Range<usize>) -> Span {
        Span { start: self.pos(bytes.start), end: self.pos(bytes.end) }
    }
}

impl Reading {
    /// Whether a row's columns are its bytes, so that there is no need to scan it.
    fn is_bytewise(&self, row: &Row) -> bool {
        self.outline.shape.format == Format::Packed
            && row.span.end.byte - row.span.start.byte == row.len
    }

    /// The span of each cell that a row has in the text.
    pub fn cell_spans(&self, text: &dyn Lines, row: u32) -> Vec<Span> {
        let span = self.rows[row as usize].span;
        let mut locator = Locator::new(text, span);
        let mut spans = Vec::with_capacity(self.rows[row as usize].len as usize);
        self.outline.shape.format.scan(&text.slice(span), |_, slot| spans.push(locator.span(slot)));
        spans
    }

    /// From the first of some cells of a row to the last. Cells that a short row lacks, and cells
    /// off the grid, stand at the nearest row's end.
    pub fn run_span(&self, text: &dyn Lines, row: u32, cols: Range<u32>) -> Span {
        let Some(row) = self.rows.get(row as usize).or(self.rows.last()) else {
            return Span::default();
        };
        if cols.start >= row.len {
            return Span::empty(row.span.end);
        }
        let last = cols.end.min(row.len) - 1;
        let mut bytes = cols.start as usize..last as usize + 1;
        if !self.is_bytewise(row) {
            let mut col = 0;
            self.outline.shape.format.scan(&text.slice(row.span), |_, slot| {
                bytes.start = if col == cols.start { slot.start } else { bytes.start };
                bytes.end = if col == last { slot.end } else { bytes.end };
                col += 1;
            });
        }
        Locator::new(text, row.span).span(bytes)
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

    /// The cell under a cursor, or the nearest one of the row on that line.
    pub fn cell_at(&self, text: &dyn Lines, pos: Pos) -> Option<Cell> {
        let mut present =
            self.rows_on(pos.line..pos.line + 1).filter(|&row| !self.rows[row as usize].absent);
        let first = present.next()?;
        let index =
            present.rfind(|&row| self.rows[row as usize].span.start <= pos).unwrap_or(first);
        let row = &self.rows[index as usize];
        let col = if self.is_bytewise(row) {
            pos.byte.saturating_sub(row.span.start.byte)
        } else {
            let spans = self.cell_spans(text, index);
            let col = spans.partition_point(|span| span.start <= pos).saturating_sub(1);
            // The padding around a thin-walled room belongs to the room.
            let is_padding = self.outline.shape.format.is_thin()
                && col % 2 == 0
                && spans.get(col).is_some_and(|it| it.end <= pos);
            col as u32 + u32::from(is_padding)
        };
        Some(Cell::new(index, col.min(self.maze().open.cols().checked_sub(1)?)))
    }
}
