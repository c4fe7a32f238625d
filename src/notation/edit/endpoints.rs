//! Moves the start and the exits, in the way that the text already says where they are.

use std::collections::BTreeMap;

use super::paint::Editor;
use super::plan::{Goal, Plan, Refusal, Store};
use crate::maze::{Cell, Coords};
use crate::messages::{End, msg};
use crate::notation::board::Source;
use crate::notation::layout::EndsBy;
use crate::notation::legend::Role;
use crate::text::Edit;

impl Editor<'_> {
    /// Whether a glyph in the grid can say where an endpoint is.
    pub fn can_mark(self, role: Role) -> bool {
        let (reading, legend) = (self.reading, &self.reading.legend);
        let has_markers = reading.endpoints.markers.iter().any(|it| !it.is_empty());
        let is_free = legend.entry(legend.glyph(role)).is_none_or(|it| it.role == role);
        let is_numbers = self.has_bare_cells() || reading.numbering.0.is_some();
        let takes_glyphs = reading.grid.kind().is_walled
            && !matches!(reading.grid.kind().ends_by, EndsBy::Numbers { .. });
        takes_glyphs && is_free && self.can_write(role) && (has_markers || !is_numbers)
    }

    /// Puts the start or the exit on `cells`. The other endpoint stays, so it is written in if it
    /// was assumed. `store` makes it write settings, and no glyphs.
    pub fn place(self, role: Role, cells: &[Cell], store: Option<Store>) -> Result<Plan, Refusal> {
        let (reading, maze, known) = (self.reading, self.reading.maze(), &self.reading.endpoints);
        if cells.iter().any(|&cell| !maze.open.in_bounds(cell) || !maze.is_room(cell)) {
            return Err(msg::end_needs_room());
        }
        let (mut paint, mut settings, mut numbers) = (BTreeMap::new(), Vec::new(), Vec::new());
        let mut meant = [maze.start.as_slice().to_vec(), maze.exits.clone()];
        for (side, (end, key)) in
            [(Role::Start, "start"), (Role::Exit, "exit")].into_iter().enumerate()
        {
            let (source, markers) = (known.source(end), known.markers(end));
            if end != role {
                if cells.iter().any(|cell| meant[side].contains(cell)) {
                    return Err(msg::end_is_there(End::BOTH[side]));
                }
                meant[side].retain(|&cell| maze.open.get(cell) || source == Some(Source::Set));
                // Gaps stay exits for as long as a start is written.
                if !(source == Some(Source::Position)
                    || (source == Some(Source::Gap) && known.start == source))
                {
                    continue;
                }
            } else {
                meant[side] = cells.to_vec();
                meant[side].sort_unstable();
            }
            let (cells, left) = (
                &meant[side],
                markers.iter().filter(|it| !meant[side].contains(&maze.room_at(**it))),
            );
            // A goal may move, but a trail of pellets is not ours to erase.
            let most =
                if reading.legend.glyph(end).starts_with(char::is_alphabetic) { 4 } else { 1 };
            let would_erase = left.clone().count() > most
                || cells.iter().any(|&it| self.is_occupied(it) && reading.role_at(it) != end);
            let is_glyph = store.is_none()
                && source != Some(Source::Set)
                && !would_erase
                && self.can_mark(end);
            paint.extend(
                cells.iter().filter(|&&cell| !maze.open.get(cell)).map(|&cell| (cell, Role::Floor)),
            );
            match (reading.numbering.0.zip(reading.stated.ends), &cells[..]) {
                (_, []) => {}
                (Some((convention, old)), &[cell])
                    if source == Some(Source::Numbered) && store.is_none() =>
                {
                    let new = old[side * 2..].iter().zip(convention.spell(maze.coords(cell)));
                    numbers.extend(
                        new.map(|(number, value)| Edit::replace(number.span, value.to_string())),
                    );
                }
                _ if is_glyph => {
                    paint.extend(left.map(|&cell| (cell, self.vacant_role(cell))));
                    paint.extend(
                        cells
                            .iter()
                            .filter(|it| markers.iter().all(|marker| maze.room_at(*marker) != **it))
                            .map(|&cell| (cell, end)),
                    );
                }
                _ => settings.push((key, maze.as_setting(cells))),
            }
        }
        let plan = self.painting(paint)?;
        let [start, exits] = meant;
        let goal = Goal {
            start: start.first().copied(),
            exits: Some(exits).filter(|it| !it.is_empty()),
            ..plan.goal
        };
        Ok(Plan { edits: [plan.edits, numbers].concat(), settings, goal, store, ..Plan::default() })
    }

    /// Replaces a row that only names the endpoints with a comment that does.
    pub fn row_into_settings(self, row: u32, ends: [Coords; 2]) -> Result<Plan, Refusal> {
        let [Coords(a, b), Coords(c, d)] = ends;
        let comment = format!("// maze: start={a},{b} exit={c},{d} origin=0");
        let goal = Goal { size: Some((self.reading.maze().open.rows() - 1, 4)), ..Goal::default() };
        Ok(Plan {
            edits: vec![Edit::replace(self.reading.grid.rows[row as usize].span, comment)],
            goal,
            ..Plan::default()
        })
    }

    pub fn remove_marker(self, cell: Cell) -> Result<Plan, Refusal> {
        self.painting([(cell, self.vacant_role(cell))])
    }

    /// What an endpoint leaves behind: floor, or wall where floor would be a gap in the border.
    fn vacant_role(self, cell: Cell) -> Role {
        if self.reading.maze().open.on_ring(cell) && self.reading.is_bordered() {
            Role::Wall
        } else {
            Role::Floor
        }
    }
}
