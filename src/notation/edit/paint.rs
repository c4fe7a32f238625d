//! Writes glyphs into cells, and changes no other byte.

use super::plan::{Goal, Plan, Refusal};
use crate::maze::{Cell, Walls};
use crate::messages::msg;
use crate::notation::board::Source;
use crate::notation::document::Document;
use crate::notation::glyph::fold;
use crate::notation::legend::{Entry, Role};
use crate::notation::reading::Reading;
use crate::settings::Host;
use crate::text::{Edit, Lines};

/// One maze of a text, about to be changed.
#[derive(Clone, Copy)]
pub struct Editor<'a> {
    pub reading: &'a Reading,
    pub text: &'a dyn Lines,
    /// The text has no other maze.
    pub is_alone: bool,
}

impl<'a> Editor<'a> {
    pub fn new(document: &'a Document, index: usize, text: &'a dyn Lines) -> Self {
        Self { reading: document.maze(index), text, is_alone: document.mazes().len() == 1 }
    }

    /// Writes the glyphs of roles into cells, which must come in reading order. Nothing is read
    /// back, so this is for showing a text, and not for changing one.
    pub fn paint(self, cells: impl IntoIterator<Item = (Cell, Role)>) -> Vec<Edit> {
        let Reading { grid, legend, .. } = self.reading;
        let mut changes = cells.into_iter().map(|(cell, role)| (cell, legend.glyph(role)));
        if self.has_mixed_quotes() {
            return self.requote(&changes.collect::<Vec<_>>());
        }
        grid.shape.format.rewrite(
            grid.page(self.text),
            &self.reading.maze().open,
            legend.glyph(Role::Floor),
            &mut changes,
        )
    }

    /// Whether a compiler or a parser reads the text too.
    pub(super) fn is_compiled(self) -> bool {
        self.reading.block.language.is_some() || self.reading.config.host == Host::Json
    }

    /// Whether the layout has a place for a role's glyph, and the host would accept it there.
    pub fn can_write(self, role: Role) -> bool {
        let glyph = self.reading.legend.glyph(role);
        let is_value =
            || glyph.parse::<f64>().is_ok() || self.reading.legend.entry(glyph).is_some();
        let has_place =
            self.reading.grid.kind().holds_marks || matches!(role, Role::Wall | Role::Floor);
        has_place && !(self.is_compiled() && self.has_bare_cells() && !is_value())
    }

    /// A plan that paints cells, and leaves all other walls and the endpoints as they are.
    pub(super) fn painting(
        self,
        cells: impl IntoIterator<Item = (Cell, Role)>,
    ) -> Result<Plan, Refusal> {
        let (reading, maze) = (self.reading, self.reading.maze());
        let mut cells: Vec<(Cell, Role)> = cells.into_iter().collect();
        if [Role::Wall, Role::Floor, Role::Start, Role::Exit]
            .iter()
            .any(|&role| cells.iter().any(|it| it.1 == role) && !self.can_write(role))
        {
            return Err(msg::array_lacks_value());
        }
        let is_lacking = |cell: Cell| cell.col >= reading.grid.rows[cell.row as usize].len;
        if cells.iter().any(|it| is_lacking(it.0)) && self.has_mixed_quotes() {
            return Err(msg::array_mixes_quotes());
        }
        // A row that is left blank can be told from no row only by its width.
        let last = maze.open.cols() - 1;
        let is_short = |cell: &Cell| {
            reading.grid.rows[cell.row as usize].len <= last
                && maze.walls == Walls::Blocks
                && reading.legend.floor_is_blank()
        };
        let ends: Vec<Cell> = cells
            .iter()
            .filter(|it| it.1 == Role::Floor && is_short(&it.0))
            .map(|it| Cell::new(it.0.row, last))
            .collect();
        cells.extend(ends.into_iter().map(|cell| (cell, Role::Floor)));
        cells.sort_by_key(|it| it.0);
        cells.dedup_by_key(|it| it.0);

        let mut open = maze.open.clone();
        cells
            .iter()
            .filter(|it| !maze.is_post(it.0))
            .for_each(|&(cell, role)| open.set(cell, role != Role::Wall));
        // An endpoint that nobody set goes when its cell or its door is walled up.
        let is_gone = |role, cells: &[Cell]| {
            let is_shut = |gap: &crate::notation::Gap| {
                gap.taken_as == Some(role) && gap.cells.iter().any(|&it| !open.get(it))
            };
            reading.endpoints.source(role) != Some(Source::Set)
                && (cells.iter().any(|&it| !open.get(it))
                    || reading.endpoints.gaps.iter().any(is_shut))
        };
        let keeps_ends =
            !is_gone(Role::Start, maze.start.as_slice()) && !is_gone(Role::Exit, &maze.exits);
        let (start, exits) = (
            maze.start.filter(|_| keeps_ends),
            Some(maze.exits.clone()).filter(|it| keeps_ends && !it.is_empty()),
        );
        Ok(Plan {
            edits: self.paint(cells),
            goal: Goal { open: Some(open), start, exits, ..Goal::default() },
            ..Plan::default()
        })
    }

    /// Whether a cell holds something of the user's own, which only an edit that names it may erase.
    pub fn is_occupied(self, cell: Cell) -> bool {
        match self.reading.role_at(cell) {
            Role::Start | Role::Exit => true,
            Role::Item => {
                !self.text.slice(self.reading.grid.span(self.text, cell)).trim().is_empty()
            }
            _ => false,
        }
    }

    /// Sets or removes walls. Endpoints, items, posts and rooms of thin mazes stay as they are.
    pub fn set_walls(
        self,
        cells: impl IntoIterator<Item = Cell>,
        wall: bool,
    ) -> Result<Plan, Refusal> {
        let maze = self.reading.maze();
        let can_change = |&cell: &Cell| {
            let differs = maze.open.get(cell) == wall || self.reading.board.is_listed(cell);
            maze.open.in_bounds(cell)
                && differs
                && maze.can_hold_wall(cell)
                && !self.is_occupied(cell)
        };
        let role = if wall { Role::Wall } else { Role::Floor };
        self.painting(cells.into_iter().filter(can_change).map(|cell| (cell, role)))
    }

    /// Every cell that holds a glyph.
    pub fn cells_of(self, entry: &Entry) -> Vec<Cell> {
        let (grid, maze) = (&self.reading.grid, self.reading.maze());
        let rows = (entry.first.row..maze.open.rows()).flat_map(|row| {
            let codes = grid.glyphs_in(self.text, row).into_iter().zip(0..maze.open.cols());
            codes.filter(|it| fold(&it.0) == entry.glyph).map(move |it| Cell::new(row, it.1))
        });
        rows.take(entry.count as usize).collect()
    }

    /// Puts floor or wall wherever a glyph stands. Among thin walls, a room is always floor.
    pub fn replace_glyph(self, entry: &Entry, role: Role) -> Result<Plan, Refusal> {
        let maze = self.reading.maze();
        let suited = |cell: Cell| {
            (cell, if maze.walls == Walls::Thin && maze.is_room(cell) { Role::Floor } else { role })
        };
        let plan = self.painting(self.cells_of(entry).into_iter().map(suited))?;
        if plan.edits.is_empty() {
            return Err(msg::no_cell_to_write());
        }
        // The glyph may have been what made another an endpoint, or a hole no gap.
        Ok(Plan { goal: Goal { start: None, exits: None, ..plan.goal }, ..plan })
    }
}
