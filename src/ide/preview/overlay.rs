//! The text that the stack solver's result covers, for an editor to paint behind it.

use std::ops::Range;

use crate::ide::{Snapshot, Token};
use crate::maze::{Cell, Direction};
use crate::notation::Role;
use crate::text::Pos;

/// Editors say which lines they show, but not which columns, and they paint slowly.
const MAX_ROWS: usize = 400;
const REACH: u32 = 200;

impl Snapshot {
    /// Runs of path and of dead ends on `lines`, near the cursor's column.
    pub fn overlay(&self, lines: Range<u32>, cursor: Pos) -> Vec<Token> {
        self.mazes_on(lines.clone())
            .take(MAX_ROWS)
            .flat_map(|maze| maze.own_overlay(lines.clone(), cursor))
            .collect()
    }

    fn own_overlay(&self, lines: Range<u32>, cursor: Pos) -> Vec<Token> {
        let (reading, text) = (self.reading(), self.text());
        if !self.can_solve() {
            return Vec::new();
        }
        let centre = reading.cell_at(text, cursor).map_or(0, |cell| cell.col);
        let cols = centre.saturating_sub(REACH)..centre.saturating_add(REACH + 1);
        let mut runs: Vec<Token> = Vec::new();
        for row in reading.grid.rows_on(lines).take(MAX_ROWS) {
            let mut before = None;
            for (cell, span) in reading.grid.cells_in(text, row, cols.clone()) {
                let mark = self.mark(cell);
                match (mark, runs.last_mut()) {
                    (Some(_), Some(run))
                        if mark == before && reading.grid.shape.format.is_linewise() =>
                    {
                        run.span.end = span.end
                    }
                    _ => runs.extend(mark.map(|role| Token { span, role })),
                }
                before = mark;
            }
        }
        runs
    }

    /// A doorway between thin walls has the mark that both its rooms have.
    fn mark(&self, cell: Cell) -> Option<Role> {
        let maze = self.maze();
        if maze.is_room(cell) {
            let dead_end = self.stack().dead_ends.get(cell).then_some(Role::DeadEnd);
            return dead_end.or(self.stack().on_path.get(cell).then_some(Role::Path));
        }
        let across = if cell.row.is_multiple_of(2) { Direction::N } else { Direction::W };
        let room = |way| self.mark(cell.moved(way, 1).filter(|_| maze.open.get(cell))?);
        room(across).filter(|&role| room(across.opposite()) == Some(role))
    }
}
