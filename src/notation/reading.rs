//! Takes one block through the stages, and after an edit through as little of them as it can.

use std::sync::Arc;

use super::block::{Block, Comments, Header, Stated};
use super::board::{Board, Classes, Endpoints, Marks, Patch, Source, Written};
use super::grid::{Grid, Shape, Site, Touched};
use super::legend::{Convention, Evidence, Inference, Legend, Role, conventions};
use super::not_a_maze::NotAMaze;
use crate::maze::{BitGrid, Cell, MAX_CELLS, Maze, Walls};
use crate::messages::Locale;
use crate::settings::{Config, Settings};
use crate::solve::GridChange;
use crate::text::{Lines, Splice};

/// The best grid that a block gives, and what is odd about it. Reading never fails.
///
/// It doesn't keep the text: methods that need it take the one that was read.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub config: Arc<Config>,
    pub block: Block,
    pub comments: Comments,
    /// What all sources say together.
    pub settings: Settings,
    pub not_a_maze: Option<NotAMaze>,
    pub header: Header,
    pub grid: Grid,
    pub stated: Stated,
    pub inference: Inference,
    pub(super) board: Board,
    /// How the numbers beside the grid were read, and another way that is as likely.
    pub numbering: (Option<Convention>, Option<Convention>),
    pub endpoints: Endpoints,
    pub(super) marks: Marks,
    pub legend: Legend,
    /// The ink that is the floor here, as `*` is in some mazes.
    floor_ink: Option<usize>,
}

/// What an edit did to a maze's walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// It reads as it did, and stands where it stood.
    None,
    /// No wall differs outside these rows and words.
    Patched(GridChange),
    /// It was read anew.
    Anew,
}

impl Reading {
    pub(super) fn new(at: Site, comments: Comments, config: Arc<Config>) -> Self {
        let mut reading = Self {
            settings: comments.among(&config),
            block: at.block.clone(),
            comments,
            config,
            ..Self::default()
        };
        reading.header = Header::read(at.text, at.lines, at.block);
        let outcome = Shape::infer(at, &reading.header, &reading.settings)
            .ok_or(NotAMaze::OtherLayout)
            .and_then(|shape| {
                reading.grid = Grid::new(at, shape);
                reading.interpret(at.text, None)
            });
        match outcome {
            Ok(_) => reading,
            Err(reason) => Self::refusing(reason, reading.block, reading.comments, reading.config),
        }
    }

    pub(super) fn refusing(
        reason: NotAMaze,
        block: Block,
        comments: Comments,
        config: Arc<Config>,
    ) -> Self {
        Self {
            not_a_maze: Some(reason),
            settings: comments.among(&config),
            block,
            comments,
            config,
            ..Self::default()
        }
    }

    /// Follows an edit that turned `before` into the text of `at`. The result equals a new reading's.
    pub(super) fn update(
        &mut self,
        before: &dyn Lines,
        at: Site,
        comments: Comments,
        splice: &Splice,
    ) -> Change {
        self.patch(before, at, comments.clone(), splice).unwrap_or_else(|| {
            *self = Self::new(at, comments, self.config.clone());
            Change::Anew
        })
    }

    /// Gives up on edits that change how untouched lines read, or that touch most of a large maze.
    fn patch(
        &mut self,
        before: &dyn Lines,
        at: Site,
        comments: Comments,
        splice: &Splice,
    ) -> Option<Change> {
        let (old, body) = (&splice.old, &self.block.body);
        let is_sweeping = old.len() > 64 && old.len() * 2 > body.len();
        if self.not_a_maze.is_some()
            || is_sweeping
            || self.block.literal.as_ref().map(|it| it.form)
                != at.block.literal.as_ref().map(|it| it.form)
        {
            return None;
        }
        let is_inside = old.start >= self.grid.shape.sample_end
            && old.end < body.end
            && (at.block.body == (body.start..splice.moved(body.end)))
            && comments.settings == self.comments.settings
            && self.grid.shape.body == *body
            && self
                .stated
                .size
                .is_none_or(|_| !self.grid.shape.has_blank_floor || old.len() == splice.new.len());
        self.settings = comments.among(&self.config);
        (self.comments, self.block) = (comments, at.block.clone());
        self.header = Header::read(at.text, at.lines, at.block);
        let shape = match is_inside {
            true => self.grid.shape.with_body(at.block.body.clone()),
            false => Shape::infer(at, &self.header, &self.settings)?,
        };
        let touched = self.grid.update(before, at, splice, shape)?;
        self.interpret(at.text, Some(touched)).ok()
    }

    /// From cells to a maze: the legend, then the board, the endpoints and the marks.
    fn interpret(
        &mut self,
        text: &dyn Lines,
        touched: Option<Touched>,
    ) -> Result<Change, NotAMaze> {
        let (rows, longest) = (self.grid.rows.len() as u32, self.grid.widths.longest);
        if u64::from(rows) * u64::from(longest) > MAX_CELLS {
            return Err(NotAMaze::TooManyCells { rows, cols: longest });
        }
        if longest == 0 {
            return Err(NotAMaze::NoRows);
        }
        let (kind, cols) = (self.grid.kind(), self.width());
        let frame = Maze { walls: kind.walls, ..Maze::default() };
        let size = (rows / frame.stride(), cols / frame.stride());
        self.stated = self.header.stated([size, (rows, cols)]);
        let numberings = conventions(&self.stated, kind, size);

        let origin = self.settings.origin.unwrap_or(0);
        let set = [self.settings.start, self.settings.exits.as_ref().map(|it| it[0])]
            .map(|it| it.map(|it| frame.cell_as_typed(it, origin)));
        let at_start = set[0]
            .filter(|_| !kind.is_walled)
            .filter(|it| it.row < rows)
            .map(|it| text.slice(self.grid.span(text, it)));
        self.settings =
            (kind.with_defaults)(std::mem::take(&mut self.settings), at_start.as_deref());
        let (named_ends, is_named) = match set {
            [None, None] => (
                numberings
                    .iter()
                    .map(|it| it.ends.map(|end| frame.cell_at(end)).to_vec())
                    .collect(),
                [!numberings.is_empty(); 2],
            ),
            _ => (vec![set.into_iter().flatten().collect()], set.map(|it| it.is_some())),
        };
        let evidence = Evidence::gather(&self.grid, cols, &self.settings, named_ends, is_named);
        let keeps_inference = evidence == self.inference.evidence;
        let old_inks = (!keeps_inference).then(|| self.ink_roles());
        if !keeps_inference {
            self.inference = Inference::new(evidence);
        }
        self.refuse_junk()?;

        let classes = Classes::new(
            &self.inference,
            self.inference.plain_floor(self.settings.covered.as_deref()),
        );
        let is_reusable = |it: &Touched| {
            self.maze().open.cols() == cols && classes.agree_on(&self.board.classes, &it.untouched)
        };
        let patch = match touched.filter(is_reusable) {
            Some(Touched { old, count, .. }) => {
                self.board.classes = classes;
                Some(self.board.splice(text, &mut self.grid, old, count))
            }
            None => {
                self.board = Board::new(text, &mut self.grid, cols, classes);
                None
            }
        };
        self.numbering = Convention::choose(&numberings, &self.board.maze);
        let keeps_inks = old_inks.is_none_or(|old| old == self.ink_roles());
        self.settle(patch.as_ref().filter(|_| keeps_inks));
        Ok(patch.map_or(Change::Anew, |patch| Change::Patched(patch.walls)))
    }

    /// Blank columns on the right count only where a size or an endpoint says so.
    fn width(&self) -> u32 {
        let (grid, widths) = (&self.grid, self.grid.widths);
        if grid.kind().walls == Walls::Thin {
            return widths.agreed | 1;
        }
        let stated =
            self.header.likely_size().and_then(|size| size.cols_for(grid.rows.len() as u32));
        let ends = self.settings.start.iter().chain(self.settings.exits.iter().flatten());
        let needed =
            ends.map(|it| it.1.saturating_add(1).saturating_sub(self.settings.origin.unwrap_or(0)));
        let counted = stated.filter(|it| (widths.longest..=widths.longest * 2).contains(it));
        let is_open_ended = !grid.rows.iter().take(16).all(|row| row.filled == widths.agreed);
        let needed = needed
            .filter(|it| (widths.longest..=widths.longest_padded).contains(it) && is_open_ended)
            .max();
        counted.or(needed).filter(|_| grid.shape.has_blank_floor).unwrap_or(widths.agreed)
    }

    fn refuse_junk(&self) -> Result<(), NotAMaze> {
        let Inference { evidence, .. } = &self.inference;
        let is_garbled = |glyph: &str| {
            glyph.starts_with(|it: char| it == '\u{fffd}' || (it.is_control() && it != '\t'))
        };
        let garbled: f32 = (0..evidence.glyphs.len())
            .filter(|&it| is_garbled(&evidence.glyphs[it].glyph))
            .map(|it| evidence.share(it))
            .sum();
        let has_nul = evidence.glyphs.iter().any(|it| it.glyph == "\0" && it.count > 2);
        match (garbled > 0.2 || has_nul, self.inference.is_credible()) {
            (true, _) => Err(NotAMaze::Binary),
            (_, false) => Err(NotAMaze::TooVaried),
            _ => Ok(()),
        }
    }

    /// All that the search for the path takes from inference.
    fn ink_roles(&self) -> ([Option<String>; 3], [bool; 8], [Option<String>; 2]) {
        let Inference { evidence, best, .. } = &self.inference;
        let glyph = |it: Option<usize>| it.map(|it| evidence.glyphs[it].glyph.clone());
        let declared =
            [Role::Path, Role::DeadEnd].map(|role| evidence.declared_as(role).map(str::to_owned));
        (
            [best.floor, best.ends.start, best.ends.exit].map(glyph),
            self.inference.inks().map(|it| it.is_some()),
            declared,
        )
    }

    /// Finds the endpoints and the marks, and with them what each glyph is.
    fn settle(&mut self, patch: Option<&Patch>) {
        let Inference { evidence, best, .. } = &self.inference;
        let old = patch
            .map(|_| (self.maze().start, self.maze().exits.clone(), self.maze().moves.clone()));
        let chosen = [best.ends.start, best.ends.exit];
        // A solution with one dead end has a lone `@` too, but then the path is drawn over the start.
        let has_path_ink = evidence.glyphs.iter().any(|it| it.glyph == "*" && it.count > 1);
        let may_be_dead_end = has_path_ink
            && chosen[0].is_some_and(|it| {
                evidence.glyphs[it].glyph == "@" && evidence.glyphs[it].declared.is_none()
            });
        for ends in [[None, chosen[1]], chosen].into_iter().skip(usize::from(!may_be_dead_end)) {
            let written = Written {
                markers: ends.map(|it| {
                    it.map(|it| self.board.cells_of(&evidence.glyphs[it].codes).collect())
                        .unwrap_or_default()
                }),
                is_direction_assumed: best.ends.is_direction_assumed,
                numbered: self.numbering.0.map(|it| it.ends),
            };
            self.endpoints =
                Endpoints::settle(&mut self.board, &self.grid, &self.settings, written);
            let maze = &self.board.maze;
            let has_same_ends = old.as_ref().is_some_and(|old| {
                (old.0, &old.1, &old.2) == (maze.start, &maze.exits, &maze.moves)
            });
            let survives = has_same_ends
                && !may_be_dead_end
                && patch.is_some_and(|patch| self.marks.survive(&self.board, patch));
            self.marks = Marks::find(
                &self.board,
                &self.grid,
                &self.inference,
                ends,
                survives.then_some(self.marks),
            );
            let is_drawn_over = maze
                .start
                .is_some_and(|start| self.marks.path == Some(0) && self.board.inks[0].get(start));
            if ends == chosen || is_drawn_over {
                let inks = self.inference.inks();
                let marks = [self.marks.path, self.marks.dead_end].map(|ink| inks[ink?]);
                self.legend = Legend::new(
                    &self.inference,
                    &self.grid,
                    ends,
                    marks,
                    self.settings.covered.as_deref(),
                );
                let floor = self.legend.with_role(Role::Floor).next().map(|it| &*it.glyph);
                self.floor_ink = inks.iter().position(|ink| ink.is_some() && *ink == floor);
                return;
            }
        }
    }

    /// The language in which this maze is spoken of.
    pub fn locale(&self) -> Locale {
        self.settings.language.unwrap_or(self.config.locale)
    }

    /// Has no cells if the block is [no maze](Self::not_a_maze).
    pub fn maze(&self) -> &Maze {
        &self.board.maze
    }

    pub fn is_bordered(&self) -> bool {
        self.board.border.exists
    }

    /// The path that is drawn in the text. It may be a grid of no cells.
    pub fn drawn_path(&self) -> &BitGrid {
        self.marks.plane(&self.board, self.marks.path)
    }

    pub fn drawn_dead_ends(&self) -> &BitGrid {
        self.marks.plane(&self.board, self.marks.dead_end)
    }

    pub fn trail_break(&self) -> Option<super::board::Break> {
        self.marks.trail_break
    }

    /// A line of thin walls that has gained or lost a character, so that nothing after it fits.
    pub fn is_shifted(&self, row: u32) -> bool {
        let maze = self.maze();
        let has_misfit =
            || self.board.items.cols() > 0 && self.board.items.cells_in_row(row).next().is_some();
        maze.walls == Walls::Thin
            && self.grid.rows[row as usize].filled != maze.open.cols()
            && has_misfit()
    }

    /// A tab, or two glyphs in one slot, look like more cells than they count as.
    pub fn has_swallowed_cells(&self, row: u32) -> bool {
        [super::glyph::CROWDED, "\t"]
            .iter()
            .any(|it| self.legend.entry(it).is_some_and(|it| it.first.row == row))
    }

    /// Whether a setting is not valid, so that an answer might not be the one that was meant.
    pub fn has_bad_setting(&self) -> bool {
        !self.config.problems.is_empty()
            || self.comments.pairs.iter().any(|it| it.error.is_some())
            || self.glyph_with_two_roles().is_some()
    }

    pub fn glyph_with_two_roles(&self) -> Option<&str> {
        let declared = &self.inference.evidence.declared;
        declared
            .iter()
            .find(|(glyph, role)| declared.iter().any(|it| it.0 == *glyph && it.1 != *role))
            .map(|it| &*it.0)
    }

    /// The walls that one room has and its neighbour lacks.
    pub fn disputed_walls(&self) -> impl Iterator<Item = Cell> {
        self.board.listed.iter().map(|it| it.0).filter(|&cell| !self.maze().open.get(cell))
    }

    /// Lines beside the grid that may say something about it, and that were not understood.
    pub fn unread_lines(&self) -> Vec<u32> {
        let is_used = self.endpoints.start == Some(Source::Numbered)
            || self.endpoints.exit == Some(Source::Numbered);
        let maze = self.maze();
        let agrees = |it: &Convention| {
            maze.start == Some(maze.cell_at(it.ends[0])) && maze.is_exit(maze.cell_at(it.ends[1]))
        };
        let is_overruled = [self.endpoints.start, self.endpoints.exit] == [Some(Source::Set); 2];
        let is_read =
            is_used || is_overruled || self.numbering.0.iter().chain(&self.numbering.1).any(agrees);
        let numbers =
            self.stated.ends.iter().flatten().filter(|_| !is_read).map(|it| it.span.start.line);
        let mut lines: Vec<u32> = self.stated.unread.iter().copied().chain(numbers).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    /// The cell under a cursor, or the nearest one of the row on that line.
    pub fn cell_at(&self, text: &dyn Lines, pos: crate::text::Pos) -> Option<Cell> {
        let cell = self.grid.cell_at(text, pos)?;
        Some(Cell::new(cell.row, cell.col.min(self.maze().open.cols().checked_sub(1)?)))
    }

    /// What the text has in a cell. Endpoints that are set or assumed don't show here.
    pub fn role_at(&self, cell: Cell) -> Role {
        let board = &self.board;
        if !board.maze.open.get(cell) {
            return Role::Wall;
        }
        let ink = board.inks.iter().position(|plane| plane.get(cell));
        match board.is_listed(cell) {
            true if self.endpoints.markers[0].binary_search(&cell).is_ok() => Role::Start,
            true if self.endpoints.markers[1].binary_search(&cell).is_ok() => Role::Exit,
            _ if ink.is_some() && ink == self.marks.path => Role::Path,
            _ if ink.is_some() && ink == self.marks.dead_end => Role::DeadEnd,
            false if !board.items.get(cell) && ink == self.floor_ink => Role::Floor,
            _ => Role::Item,
        }
    }
}
