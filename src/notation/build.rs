//! Edits that change the maze: its walls, its endpoints and its settings.

use std::collections::BTreeMap;

use super::endpoints::Source;
use super::legend::Role;
use super::paint::Refusal;
use super::reading::Reading;
use crate::maze::Cell;
use crate::settings::Layout;
use crate::text::{Edit, Lines};

impl Reading {
    /// Sets or removes walls. Endpoints, posts and rooms of thin mazes stay as they are.
    pub fn set_walls(
        &self,
        text: &dyn Lines,
        cells: impl IntoIterator<Item = Cell>,
        wall: bool,
    ) -> Vec<Edit> {
        let maze = self.maze();
        let can_change = |&cell: &Cell| {
            let is_slot = maze.can_hold_wall(cell);
            let is_own = self.board.is_marker(cell) || self.board.is_unknown(cell);
            maze.open.in_bounds(cell) && maze.open.get(cell) == wall && is_slot && !is_own
        };
        let mut cells: Vec<Cell> = cells.into_iter().filter(can_change).collect();
        cells.sort_unstable();
        cells.dedup();
        let role = if wall { Role::Wall } else { Role::Floor };
        self.paint(text, cells.into_iter().map(|cell| (cell, role)))
    }

    /// Puts the start or the exit on `cells`, in the way that the file already says where it is:
    /// by glyph or by setting. The other endpoint stays, so it is written in if it was assumed.
    pub fn place(
        &self,
        text: &dyn Lines,
        role: Role,
        cells: &[Cell],
    ) -> Result<Vec<Edit>, Refusal> {
        let (maze, sources) = (self.maze(), self.endpoints());
        if cells.iter().any(|&cell| !maze.open.in_bounds(cell) || !maze.is_room(cell)) {
            return Err(Refusal::new("a start or an exit must be in a room"));
        }
        let start: Vec<Cell> = maze.start.into_iter().collect();
        let ends = [
            (Role::Start, "start", sources.start, &start),
            (Role::Exit, "exit", sources.exit, &maze.exits),
        ];
        let mut paint = BTreeMap::new();
        let mut settings = Vec::new();
        for (end, key, source, current) in ends {
            let goes_in_comment = source == Some(Source::Set) || !self.can_hold_markers();
            if end != role {
                let is_displaced = cells.iter().any(|cell| current.contains(cell));
                if is_displaced && source.is_some_and(Source::is_written) {
                    return Err(Refusal::new(format!("the {key} is there already")));
                }
                let is_kept = |cell: &&Cell| maze.open.get(**cell) && !cells.contains(cell);
                // Gaps stay exits for as long as a start is written.
                let would_be_lost = source == Some(Source::Position)
                    || (source == Some(Source::Gap) && sources.start == source);
                let assumed: Vec<Cell> =
                    current.iter().filter(is_kept).filter(|_| would_be_lost).copied().collect();
                if goes_in_comment && !assumed.is_empty() {
                    settings.push((key, maze.as_setting(&assumed)));
                } else {
                    paint.extend(assumed.into_iter().map(|cell| (cell, end)));
                }
            } else if goes_in_comment {
                settings.push((key, maze.as_setting(cells)));
                paint.extend(
                    cells
                        .iter()
                        .filter(|&&cell| !maze.open.get(cell))
                        .map(|&cell| (cell, Role::Floor)),
                );
            } else {
                paint.extend(self.markers(end).iter().map(|&cell| (cell, self.vacant_role(cell))));
                paint.extend(cells.iter().map(|&cell| (cell, end)));
            }
        }
        if paint.keys().any(|&cell| self.board.is_unknown(cell)) {
            return Err(Refusal::new("that would erase a glyph that maze-lsp doesn't know"));
        }
        Ok([self.set(text, &settings), self.paint(text, paint)].concat())
    }

    /// A letter among the numbers of an array would not compile.
    fn can_hold_markers(&self) -> bool {
        let has_markers = !(self.board.starts.is_empty() && self.board.exits.is_empty());
        match self.layout() {
            Layout::MovingAi => false,
            Layout::Array => has_markers || !self.legend().glyph(Role::Wall).is_ascii_digit(),
            _ => true,
        }
    }

    /// What an endpoint leaves behind: floor, or wall where floor would be a gap in the border.
    pub fn vacant_role(&self, cell: Cell) -> Role {
        if self.maze().open.on_ring(cell) && self.is_bordered() { Role::Wall } else { Role::Floor }
    }

    /// Gives settings these values in the file's `// maze:` comment.
    pub fn set(&self, text: &dyn Lines, values: &[(&str, String)]) -> Vec<Edit> {
        // A bare name and no semicolon.
        let is_python = self.outline.shape.literal_start.is_some_and(|start| {
            let declaration = text.part(start.line, 0..start.byte as usize);
            let is_bare =
                declaration.strip_suffix('=').is_some_and(|name| !name.trim().contains(' '));
            is_bare && !text.line(self.outline.body.end - 1).trim_end().ends_with(';')
        });
        self.comments.set(text, values, if is_python { "#" } else { "//" })
    }
}
