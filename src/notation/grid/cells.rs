//! The rows of a grid and their glyphs, kept current as the text is edited.

use std::ops::Range;

use super::census::{Census, Count, Tally};
use super::shape::{Shape, Site};
use super::widths::Widths;
use crate::maze::{Cell, Walls};
use crate::notation::layout::{self, Coder, Kind, Page, Palette, Row};
use crate::text::{Lines, Splice};

/// The glyphs of so many rows, 64 cells wide, are kept for inference.
pub const CORNER_ROWS: usize = 48;

#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub shape: Shape,
    pub rows: Vec<Row>,
    pub widths: Widths,
    /// The codes of the top left. A row's blank end is left out.
    pub corner: Vec<Vec<u8>>,
    census: Census,
    coder: Coder,
}

/// The rows that an edit replaced, and the glyphs of all the others.
pub struct Touched {
    pub old: Range<u32>,
    pub count: u32,
    pub untouched: Vec<u8>,
}

impl Grid {
    pub fn new(at: Site, shape: Shape) -> Self {
        let rows = shape.format.rows(at.text, &[], shape.spans(at, shape.body.clone()), None);
        let count = rows.len() as u32;
        let mut grid = Self { shape, rows, ..Self::default() };
        grid.measure(at.text, 0..0, count, &Count::new());
        grid.widths = Widths::of(&grid.rows);
        grid.coder.codes = Vec::new();
        grid
    }

    pub fn kind(&self) -> &'static Kind {
        layout::kind(self.layout())
    }

    pub fn layout(&self) -> crate::settings::Layout {
        self.shape.format.layout()
    }

    pub fn palette(&self) -> &Palette {
        &self.coder.palette
    }

    /// Each glyph, in the order in which they first occur.
    pub fn tallies(&self) -> &[Tally] {
        &self.census.0
    }

    pub fn page<'a>(&'a self, text: &'a dyn Lines) -> Page<'a> {
        Page { text, rows: &self.rows }
    }

    /// A row's codes without its blank end, and how many cells it has with it.
    pub fn decode(&mut self, text: &dyn Lines, row: u32) -> (&[u8], u32) {
        crate::cancel::checkpoint();
        self.coder.codes.clear();
        self.shape.format.decode(Page { text, rows: &self.rows }, row, &mut self.coder);
        let len = self.coder.trim();
        (&self.coder.codes, len)
    }

    /// The glyph of each cell that a row has.
    pub fn glyphs_in(&self, text: &dyn Lines, row: u32) -> Vec<String> {
        let mut coder = Coder::default();
        self.shape.format.decode(self.page(text), row, &mut coder);
        coder.codes.iter().map(|&code| coder.palette.spelling(code).to_owned()).collect()
    }

    /// Counts the `count` rows that have replaced `old`, whose glyphs were `gone`.
    fn measure(&mut self, text: &dyn Lines, old: Range<u32>, count: u32, gone: &Count) -> Vec<u8> {
        let mut come = Count::new();
        let fresh = old.start..old.start + count;
        if old.len() != fresh.len() {
            self.corner.truncate(old.start as usize);
        }
        for index in fresh.clone() {
            let (codes, len) = self.decode(text, index);
            come.add(index, codes);
            let filled = codes.len() as u32;
            (self.rows[index as usize].len, self.rows[index as usize].filled) = (len, filled);
            self.keep_in_corner(index as usize);
        }
        for index in self.corner.len()..self.rows.len().min(CORNER_ROWS) {
            self.decode(text, index as u32);
            self.keep_in_corner(index);
        }
        let mut census = std::mem::take(&mut self.census);
        let untouched = census.splice(old, count, gone, &come, |code, from| {
            let rows = self.rows.len() as u32;
            let place_in =
                |row| Some(Cell::new(row, memchr::memchr(code, self.decode(text, row).0)? as u32));
            (from..rows).find_map(place_in).unwrap_or_default()
        });
        self.census = census;
        untouched
    }

    fn keep_in_corner(&mut self, index: usize) {
        if index < CORNER_ROWS {
            self.corner.resize(self.corner.len().max(index + 1), Vec::new());
            self.coder.codes[..self.coder.codes.len().min(64)].clone_into(&mut self.corner[index]);
        }
    }

    /// Follows lines that came or went above the row `from`.
    pub fn shift(&mut self, from: usize, splice: &Splice) {
        for Row { span, .. } in
            self.rows[from..].iter_mut().filter(|_| splice.old.end != splice.new.end)
        {
            (span.start.line, span.end.line) =
                (splice.moved(span.start.line), splice.moved(span.end.line));
        }
    }

    /// Reads again the rows on the lines that an edit replaced. Gives up if `shape`, the new text's,
    /// reads other lines differently.
    pub fn update(
        &mut self,
        before: &dyn Lines,
        at: Site,
        splice: &Splice,
        shape: Shape,
    ) -> Option<Touched> {
        let Splice { old, new } = splice;
        let above = |body: &Range<u32>| body.start.min(old.start)..body.end.min(old.start);
        let below = |body: &Range<u32>, end: u32| {
            body.start.saturating_sub(end)..body.end.saturating_sub(end)
        };
        let keeps_other_rows = above(&self.shape.body) == above(&shape.body)
            && below(&self.shape.body, old.end) == below(&shape.body, new.end);
        if !(keeps_other_rows && shape.reads_like(&self.shape) && shape.format.is_linewise())
            || self.palette().is_full
        {
            return None;
        }
        self.shape = shape;

        let row_from = |line: u32| self.rows.partition_point(|row| row.span.start.line < line);
        let mut replaced = row_from(old.start)..row_from(old.end);
        // Which rows are absent depends on their neighbours.
        let is_absent = |row: &&Row| row.absent;
        replaced.start -= self.rows[..replaced.start].iter().rev().take_while(is_absent).count();
        replaced.end += self.rows[replaced.end..].iter().take_while(is_absent).count();
        // An array's row may be wrapped, and so begin above the edit that changes it.
        if self.rows[..replaced.start].last().is_some_and(|row| row.span.end.line >= old.start) {
            return None;
        }
        let mut gone = Count::new();
        replaced.clone().for_each(|row| gone.add(row as u32, self.decode(before, row as u32).0));
        self.shift(replaced.end, splice);
        let (lines, next) = (self.shape.spans(at, new.clone()), self.rows.get(replaced.end));
        let fresh = self.shape.format.rows(at.text, &self.rows[..replaced.start], lines, next);
        let (is_thin, count) = (self.kind().walls == Walls::Thin, fresh.len());
        if is_thin && count % 2 != replaced.len() % 2 {
            return None;
        }

        let lengths =
            |rows: &[Row]| rows.iter().map(|row| (row.len, row.filled)).collect::<Vec<_>>();
        let old_lengths = lengths(&self.rows[replaced.clone()]);
        self.rows.splice(replaced.clone(), fresh);
        let untouched =
            self.measure(at.text, replaced.start as u32..replaced.end as u32, count as u32, &gone);
        if lengths(&self.rows[replaced.start..][..count]) != old_lengths {
            self.widths = Widths::of(&self.rows);
        }
        let touched = Touched {
            old: replaced.start as u32..replaced.end as u32,
            count: count as u32,
            untouched,
        };
        let is_as_found = at.block.literal.as_ref().is_none_or(|literal| {
            let present = self.rows.iter().filter(|row| !row.absent);
            literal.rows.iter().map(|span| span.end).eq(present.map(|row| row.span.end))
        });
        (is_as_found && !self.palette().is_full).then_some(touched)
    }
}
