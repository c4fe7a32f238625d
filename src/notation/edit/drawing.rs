//! Inserts and clears marks. They go only on the floor, and only our own are erased.

use std::iter::from_fn;

use super::paint::Editor;
use super::plan::{Goal, Plan, Refusal};
use crate::maze::{BitGrid, Cell, Coords, Path};
use crate::messages::msg;
use crate::notation::doubt::Doubt;
use crate::notation::legend::Role;
use crate::solve::Search;
use crate::text::{Edit, Span, fused};

/// In a taller maze, so many rows make one edit, which saves an allocation for each.
const BAND: u32 = 1 << 14;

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

impl Editor<'_> {
    /// Why the text can't take marks, if it can't.
    pub fn why_no_marks(self) -> Option<Refusal> {
        let reason = if !self.reading.grid.kind().holds_marks {
            msg::layout_holds_no_marks()
        } else if !self.reading.legend.can_draw() {
            msg::no_glyph_for_marks()
        } else if !self.can_write(Role::Path) {
            msg::marks_would_not_compile()
        } else {
            return None;
        };
        Some(reason)
    }

    /// The cells of the path and of the dead ends that can take a mark.
    fn marks_of(self, drawing: Drawing) -> [BitGrid; 2] {
        let (reading, board) = (self.reading, &self.reading.board);
        // A search that never leaves its start has nothing to show.
        let dead_ends = drawing
            .dead_ends
            .filter(|cells| drawing.path.is_some() || cells.cells().nth(1).is_some());
        [drawing.path.map(|path| path.to_grid(&reading.maze().open)), dead_ends.cloned()].map(
            |cells| {
                let Some(mut cells) = cells else { return BitGrid::default() };
                let is_simple =
                    reading.legend.with_role(Role::Item).next().is_none() && board.items.is_empty();
                let suspects: Vec<Cell> = if is_simple {
                    board.listed.iter().map(|it| it.0).collect()
                } else {
                    cells.cells().collect()
                };
                for cell in suspects {
                    if !matches!(reading.role_at(cell), Role::Floor | Role::Path | Role::DeadEnd) {
                        cells.set(cell, false);
                    }
                }
                cells
            },
        )
    }

    /// Replaces the marks in the text with `drawing`, for showing it.
    pub fn sketch(self, drawing: Drawing) -> Vec<Edit> {
        self.repaint(&self.marks_of(drawing), &[])
    }

    /// Cells from each of `ends`, which are in reading order, to its row's end are taken out instead.
    fn repaint(self, [path, dead_ends]: &[BitGrid; 2], ends: &[Cell]) -> Vec<Edit> {
        let (reading, grid) = (self.reading, &self.reading.grid);
        let mut touched = reading.maze().open.blank();
        [path, dead_ends, reading.drawn_path(), reading.drawn_dead_ends()]
            .into_iter()
            .for_each(|it| touched.add(it));
        let mut cuts = Vec::new();
        for &Cell { row, col } in ends {
            let len = grid.rows.get(row as usize).map_or(0, |row| row.len);
            let cells = || (col..len).map(|col| Cell::new(row, col));
            if col < len
                && cells().all(|it| {
                    matches!(reading.role_at(it), Role::Floor | Role::Path | Role::DeadEnd)
                })
            {
                cells().for_each(|cell| touched.set(cell, false));
                let start = col.checked_sub(1).map_or(grid.rows[row as usize].span.start, |col| {
                    grid.span(self.text, Cell::new(row, col)).end
                });
                let end = if grid.kind().walls == crate::maze::Walls::Thin {
                    grid.rows[row as usize].span.end
                } else {
                    grid.span(self.text, Cell::new(row, len - 1)).end
                };
                cuts.push((row, Edit::replace(Span { start, end }, "")));
            }
        }
        let role = |cell| match (path.get(cell), dead_ends.get(cell)) {
            (true, _) => Role::Path,
            (false, true) => Role::DeadEnd,
            (false, false) => Role::Floor,
        };
        let mut cuts = cuts.into_iter().peekable();
        let edits_of_band = |top: u32| {
            let rows = top..touched.rows().min(top + BAND);
            let cells = rows.clone().flat_map(|row| touched.cells_in_row(row));
            let mut edits = self.paint(cells.map(|cell| (cell, role(cell))));
            edits.extend(from_fn(|| Some(cuts.next_if(|it| rows.contains(&it.0))?.1)));
            if touched.rows() > BAND { Vec::from_iter(fused(self.text, &edits)) } else { edits }
        };
        (0..touched.rows()).step_by(BAND as usize).flat_map(edits_of_band).collect()
    }

    /// Replaces the marks in the text with `drawing`, so that clearing gives the same bytes back.
    pub fn draw(self, drawing: Drawing) -> Result<Plan, Refusal> {
        let (reading, maze) = (self.reading, self.reading.maze());
        let mut marks = self.marks_of(drawing);
        let is_clearing = marks.iter().all(BitGrid::is_empty);
        if matches!(reading.doubt(), Some(Doubt::Walls { .. } | Doubt::Row { .. }))
            && (!is_clearing || reading.legend.has_marks())
        {
            return Err(msg::settle_reading_first());
        }
        if let Some(refusal) = self.why_no_marks().filter(|_| !is_clearing) {
            return Err(refusal);
        }
        if !reading.marks.are_all_ours(&reading.board) {
            return Err(msg::foreign_dead_ends());
        }
        // Where marks lengthen a row, clearing must know where it ended.
        let earlier = reading
            .settings
            .covered_ends
            .iter()
            .flatten()
            .map(|&Coords(row, col)| Cell::new(row, col));
        let lengthened =
            reading.grid.rows.iter().zip(0..).filter(|it| it.0.len < maze.open.cols()).filter_map(
                |(row, index)| {
                    let is_past = |marks: &BitGrid| {
                        marks.cols() > 0
                            && marks.cells_in_row(index).any(|cell| cell.col >= row.len)
                    };
                    marks.iter().any(is_past).then_some(Cell::new(index, row.len))
                },
            );
        let mut ends: Vec<Cell> = earlier.chain(lengthened).collect();
        ends.sort_unstable();
        ends.dedup_by_key(|cell| cell.row);
        let edits = self.repaint(&marks, if is_clearing { &ends } else { &[] });
        let ends: Vec<String> = ends
            .iter()
            .filter(|_| !is_clearing)
            .map(|cell| format!("{},{}", cell.row, cell.col))
            .collect();
        let covered =
            (!ends.is_empty()).then(|| ("covered-ends", ends.join(";"))).into_iter().collect();
        if is_clearing {
            marks = Default::default();
        }
        let exits = Some(maze.exits.clone()).filter(|it| !it.is_empty());
        let goal = Goal {
            open: Some(maze.open.clone()),
            size: None,
            start: maze.start,
            exits,
            marks: Some(marks),
        };
        Ok(Plan { edits, covered, goal, ..Plan::default() })
    }
}
