//! Reads a text as a maze, and reads again only what an edit touched.

use std::ops::Range;
use std::sync::Arc;

use super::board::{Board, Patch};
use super::census::Census;
use super::comments::Comments;
use super::layout::movingai;
use super::legend::Legend;
use super::masks::Decoder;
use super::not_a_maze::{NotAMaze, judge};
use super::outline::Outline;
use super::rows::{self, Row, Widths};
use super::trail::Break;
use crate::maze::{Cell, MAX_CELLS, Walls};
use crate::settings::{Config, Layout, Settings};
use crate::solve::GridChange;
use crate::text::{LineSplice, Lines, MAX_LINES};

/// The best grid that a text gives, and what is odd about it. Reading never fails.
///
/// It doesn't keep the text: methods that need it take the one that was read.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub(super) config: Arc<Config>,
    pub(super) settings: Settings,
    pub(super) comments: Comments,
    pub(super) not_a_maze: Option<NotAMaze>,
    pub(super) outline: Outline,
    pub(super) rows: Vec<Row>,
    pub(super) census: Census,
    pub(super) board: Board,
    pub(super) trail_break: Option<Break>,
    widths: Widths,
    /// The boards of legends whose proviso failed. They are kept current, as an edit may mend it.
    rejected: Vec<Board>,
}

/// The rows that an edit replaced, and the glyphs of all the others.
struct Touched {
    old: Range<u32>,
    count: u32,
    untouched: Census,
}

impl Reading {
    pub fn new(text: &dyn Lines, config: Arc<Config>) -> Self {
        let mut reading = Self { config, ..Self::default() };
        if let Err(reason) = reading.read(text) {
            let Self { config, settings, comments, .. } = reading;
            return Self {
                config,
                settings,
                comments,
                not_a_maze: Some(reason),
                ..Self::default()
            };
        }
        reading
    }

    fn read(&mut self, text: &dyn Lines) -> Result<(), NotAMaze> {
        if text.line_count() > MAX_LINES {
            return Err(NotAMaze::TooManyLines);
        }
        self.settings = self.comments.update(text, &(0..0), &(0..text.line_count()), &self.config);
        let (outline, literal_rows) = Outline::find(text, &self.settings)?;
        let spans = literal_rows
            .or_else(|| outline.rows_in(text, outline.body.clone()))
            .unwrap_or_default();
        let format = outline.shape.format;
        self.outline = outline;
        let measured = rows::measure(text, format, &spans, &mut self.census);
        self.rows = rows::with_absent(text, format, &[], measured, None);
        self.widths = Widths::of(&self.rows);
        self.choose_board(text, None).map(drop)
    }

    /// Follows an edit that turned `before` into `text`. The result equals a new reading's.
    ///
    /// Says which walls changed, or nothing if the grid was read anew.
    pub fn update(
        &mut self,
        before: &dyn Lines,
        text: &dyn Lines,
        splice: LineSplice,
    ) -> Option<GridChange> {
        self.patch(before, text, splice).unwrap_or_else(|| {
            *self = Self::new(text, self.config.clone());
            None
        })
    }

    /// Gives up, with `None`, on edits that change how untouched lines read.
    fn patch(
        &mut self,
        before: &dyn Lines,
        text: &dyn Lines,
        splice: LineSplice,
    ) -> Option<Option<GridChange>> {
        if self.not_a_maze.is_some() || text.line_count() > MAX_LINES {
            return None;
        }
        let (old, new) = (splice.lines_in(before), splice.lines_in(text));
        let settings = self.comments.update(text, &old, &new, &self.config);
        if settings.layout != self.settings.layout || !settings.glyphs().eq(self.settings.glyphs())
        {
            return None;
        }
        self.settings = settings;
        let outline = self.outline.after_edit(before, text, &self.settings, &old, &new)?;
        let format = outline.shape.format;

        let row_from = |line: u32| self.rows.partition_point(|row| row.span.start.line < line);
        let mut replaced = row_from(old.start)..row_from(old.end);
        // Which rows are absent depends on their neighbours.
        let is_absent = |row: &&Row| row.absent;
        replaced.start -= self.rows[..replaced.start].iter().rev().take_while(is_absent).count();
        replaced.end += self.rows[replaced.end..].iter().take_while(is_absent).count();
        let old_spans = self.outline.rows_in(before, old.clone())?;
        let present = self.rows[replaced.clone()].iter().filter(|row| !row.absent);
        if !old_spans.iter().eq(present.map(|row| &row.span)) {
            return None;
        }
        let mut decoder = Decoder::default();
        old_spans
            .iter()
            .for_each(|&span| self.census.remove(&decoder.decode(format, &before.slice(span))));
        let untouched = self.census.clone();
        let fresh =
            rows::measure(text, format, &outline.rows_in(text, new.clone())?, &mut self.census);
        if old.end != new.end {
            for row in &mut self.rows[replaced.end..] {
                row.span.start.line = row.span.start.line - old.end + new.end;
                row.span.end.line = row.span.end.line - old.end + new.end;
            }
        }
        let fresh = rows::with_absent(
            text,
            format,
            &self.rows[..replaced.start],
            fresh,
            self.rows.get(replaced.end),
        );

        // A neighbour may join or leave the ring, where a thin wall's slot can hold an endpoint.
        let reach = usize::from(format.is_thin() && fresh.len() != replaced.len());
        let (from, to) =
            (replaced.start.saturating_sub(reach), self.rows.len().min(replaced.end + reach));
        let count = (to - from + fresh.len() - replaced.len()) as u32;
        let touched = Touched { old: from as u32..to as u32, count, untouched };
        let lengths = |row: &Row| (row.len, row.filled);
        let same_lengths =
            fresh.iter().map(lengths).eq(self.rows[replaced.clone()].iter().map(lengths));
        self.rows.splice(replaced, fresh);
        if !same_lengths {
            self.widths = Widths::of(&self.rows);
        }
        self.outline = outline;
        self.choose_board(text, Some(&touched)).ok()
    }

    /// Takes the first legend whose proviso holds, reusing the boards that an edit left valid.
    fn choose_board(
        &mut self,
        text: &dyn Lines,
        touched: Option<&Touched>,
    ) -> Result<Option<GridChange>, NotAMaze> {
        let (layout, format) = (self.outline.shape.layout, self.outline.shape.format);
        let rows = self.rows.len() as u32;
        if u64::from(rows) * u64::from(self.widths.longest) > MAX_CELLS {
            return Err(NotAMaze::TooManyCells { rows, cols: self.widths.longest });
        }
        if self.widths.longest == 0 {
            return Err(NotAMaze::NoRows);
        }
        if layout == Layout::MovingAi {
            self.settings = std::mem::take(&mut self.settings).over(&movingai::defaults());
        }
        let stated =
            self.outline.size.filter(|_| !format.is_thin()).and_then(|size| size.cols_for(rows));
        let mut spare: Vec<(bool, Board)> =
            self.rejected.drain(..).map(|board| (false, board)).collect();
        let old_ends =
            (self.board.maze.start, self.board.maze.exits.clone(), self.board.maze.moves.clone());
        spare.push((true, std::mem::take(&mut self.board)));

        let mut legends =
            Legend::candidates(&self.census, &self.settings, layout).into_iter().peekable();
        while let Some(legend) = legends.next() {
            if legends.peek().is_none() {
                judge(&self.census, &legend, self.rows.len())?;
            }
            let cols =
                self.widths.width(legend.floor_is_blank(), stated) | u32::from(format.is_thin());
            let reusable = touched.and_then(|touched| {
                let agrees = |board: &Board| {
                    touched
                        .untouched
                        .glyphs()
                        .all(|it| board.legend.role(it.0) == legend.role(it.0))
                };
                let place = spare
                    .iter()
                    .position(|(_, board)| board.maze.open.cols() == cols && agrees(board))?;
                Some((spare.remove(place), touched))
            });
            let (mut board, patch) = match reusable {
                Some(((was_chosen, mut board), Touched { old, count, .. })) => {
                    board.legend = legend;
                    let fresh = &self.rows[old.start as usize..][..*count as usize];
                    let patch = board.splice(text, format, old.clone(), fresh);
                    (board, was_chosen.then_some(patch))
                }
                None => {
                    let mut board = Board::new(legend, format, cols);
                    board.splice(text, format, 0..0, &self.rows);
                    (board, None)
                }
            };
            board.settle(&self.rows, &self.settings, layout);
            if !board.meets_provisos() {
                self.rejected.push(board);
                continue;
            }
            let same_ends = (board.maze.start, &board.maze.exits, &board.maze.moves)
                == (old_ends.0, &old_ends.1, &old_ends.2);
            self.board = board;
            if !(same_ends && patch.as_ref().is_some_and(|patch| self.keeps_trail(patch))) {
                self.trail_break = self.board.find_break();
            }
            return Ok(patch.map(|patch| patch.grid));
        }
        Err(NotAMaze::NoRows)
    }

    /// Whether the drawn path surely breaks where it did, or nowhere. That saves walking it on
    /// each keystroke.
    fn keeps_trail(&self, Patch { grid, touched_trail }: &Patch) -> bool {
        let Board { maze, path, .. } = &self.board;
        let rows = grid.rows.start.saturating_sub(2)..grid.rows.end + 2;
        let words = grid.words.start.saturating_sub(1)..grid.words.end + 1;
        let is_near =
            |cell: &Cell| rows.contains(&cell.row) && words.contains(&(cell.col as usize / 64));
        let is_near_path = || {
            let near = |row| path.row(row).iter().take(words.end).skip(words.start);
            (rows.start..rows.end.min(path.rows())).flat_map(near).any(|&word| word != 0)
        };
        // Thin walls and corners can stop a path without standing on it.
        let needs_only_marks =
            maze.joins_diagonals() || (maze.walls == Walls::Blocks && !maze.moves.has_diagonals());
        let walls_matter = maze.start.iter().chain(&maze.exits).any(is_near)
            || (!needs_only_marks && is_near_path());
        let is_near_break = self.trail_break.is_some_and(|it| rows.contains(&it.after.row));
        !touched_trail && !is_near_break && (grid.words.is_empty() || !walls_matter)
    }
}
