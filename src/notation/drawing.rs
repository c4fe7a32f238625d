//! Inserts and clears marks.

use super::legend::Role;
use super::paint::Refusal;
use super::reading::Reading;
use crate::maze::{BitGrid, Path};
use crate::settings::Layout;
use crate::solve::Search;
use crate::text::{Edit, Lines, apply};

/// The marks that a text should have. The default has none.
#[derive(Clone, Copy, Default)]
pub struct Drawing<'a> {
    pub path: Option<&'a Path>,
    pub dead_ends: Option<&'a BitGrid>,
}

impl<'a> Drawing<'a> {
    pub fn of(search: &'a Search) -> Self {
        Self { path: search.path.as_ref(), dead_ends: Some(&search.dead_ends) }
    }
}

impl Reading {
    /// Replaces the marks in the text with `drawing`. Nothing is read back: see [`Self::draw`].
    pub fn sketch(&self, text: &dyn Lines, drawing: Drawing) -> Vec<Edit> {
        let maze = self.maze();
        let path = drawing.path.map_or_else(|| maze.open.blank(), |path| path.to_grid(&maze.open));
        // A lone `@` would read as a start.
        let dead_ends = drawing
            .dead_ends
            .filter(|cells| drawing.path.is_some() || cells.cells().nth(1).is_some());

        let mut touched = path.clone();
        [&self.board.path, &self.board.dead_ends]
            .into_iter()
            .chain(dead_ends)
            .for_each(|it| touched.add(it));
        self.board
            .starts
            .iter()
            .chain(&self.board.exits)
            .for_each(|&marker| touched.set(marker, false));
        let role = |cell| match (path.get(cell), dead_ends.is_some_and(|it| it.get(cell))) {
            (true, _) => Role::Path,
            (false, true) => Role::DeadEnd,
            (false, false) => Role::Floor,
        };
        self.paint(text, touched.cells().map(|cell| (cell, role(cell))))
    }

    /// Like [`Self::sketch`], but refuses unless the result reads as the same maze, with marks that
    /// can be cleared again.
    pub fn draw(&self, text: &dyn Lines, drawing: Drawing) -> Result<Vec<Edit>, Refusal> {
        let edits = self.sketch(text, drawing);
        if edits.is_empty() {
            return Ok(edits);
        }
        let result = apply(text, &edits);
        let after = Self::new(&result, self.config.clone());
        let terrain = |reading: &Self| reading.census.count('G') + reading.census.count('S');
        if self.layout() == Layout::MovingAi && terrain(&after) != terrain(self) {
            return Err(Refusal::new(
                "the marks would paint over `G` or `S` terrain, which clearing could not bring back",
            ));
        }
        let written = drawing
            .path
            .into_iter()
            .flat_map(Path::cells)
            .find(|&cell| !self.board.is_marker(cell));
        let is_same = after.maze() == self.maze() && after.board.unknown == self.board.unknown;
        if is_same && written.is_none_or(|cell| after.board.path.get(cell)) {
            return Ok(edits);
        }
        Err(Refusal::new(
            "with those marks the file would read as a different maze; say what its glyphs mean in a \
             comment such as `// maze: wall=# floor=. layout=packed`",
        ))
    }
}
