//! Follows the marks that are drawn in a maze.

use std::collections::VecDeque;

use super::board::Board;
use super::legend::{Proviso, Role};
use crate::maze::{BitGrid, Cell, Direction, Maze, Moves, Walls};

/// Where a drawn path stops short of an exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Break {
    /// The last cell that is joined to the start.
    pub after: Cell,
    /// The wall or bare cell in the way; `after` itself if the path just ends.
    pub at: Cell,
    /// At a corner, the text can't show which of two cells the path went through.
    pub or: Option<Cell>,
}

/// Takes out of `cells` all that can be reached from `seeds` without leaving them, and gives the
/// farthest of those.
fn consume(maze: &Maze, seeds: impl Iterator<Item = Cell>, cells: &mut BitGrid) -> Option<Cell> {
    let mut queue: VecDeque<Cell> = seeds.filter(|&seed| maze.open.get(seed)).collect();
    queue.iter().for_each(|&seed| cells.set(seed, false));
    let (mut farthest, stride) = (None, maze.stride());
    while let Some(cell) = queue.pop_front() {
        farthest = Some(cell);
        for &way in &maze.moves.order {
            let next = cell.moved(way, stride).filter(|&next| cells.get(next));
            if let Some(next) = next.and_then(|_| maze.step(cell, way)) {
                cells.set(next, false);
                queue.push_back(next);
            }
        }
    }
    farthest
}

/// Every cell that can be reached from `cell`, in reading order.
pub fn region_around(maze: &Maze, cell: Cell) -> impl Iterator<Item = Cell> {
    let mut others = maze.open.clone();
    consume(maze, std::iter::once(cell), &mut others);
    maze.open.cells().filter(move |&cell| !others.get(cell))
}

impl Board {
    /// The cells of which [`Self::is_on_trail`] holds, with any `more`.
    fn trail_with(&self, more: &BitGrid) -> BitGrid {
        let mut trail = self.maze.open.blank();
        trail.add(&self.path);
        trail.add(more);
        let ends = self.ends().chain(self.starts.iter().chain(&self.exits).copied());
        ends.filter(|&end| self.maze.open.in_bounds(end)).for_each(|end| trail.set(end, true));
        trail
    }

    /// The trail's farthest cell from the start, and the part that is cut off; unless it is whole.
    fn follow(&self) -> Option<(Option<Cell>, BitGrid)> {
        let mut rest = self.trail_with(&BitGrid::default());
        let farthest = consume(&self.maze, self.maze.start.into_iter(), &mut rest);
        let is_reached = |&exit: &Cell| self.maze.open.in_bounds(exit) && !rest.get(exit);
        (!self.maze.exits.iter().any(is_reached)).then_some((farthest, rest))
    }

    fn is_on_trail(&self, cell: Cell) -> bool {
        self.path.get(cell) || self.is_marker(cell) || self.maze.is_endpoint(cell)
    }

    pub fn find_break(&self) -> Option<Break> {
        let maze = &self.maze;
        self.path.words().iter().find(|&&word| word != 0)?;
        let (after, rest) = self.follow().filter(|_| !maze.exits.is_empty())?;
        let (after, is_rest) = (after?, |cell: Cell| rest.get(cell));
        let around = |cell: Cell| {
            maze.moves.order.iter().filter_map(move |&way| cell.moved(way, maze.stride()))
        };
        let is_loose_end = |cell: Cell| around(cell).filter(|&next| is_rest(next)).count() <= 1;
        // A thin wall across the path leaves marks on both its sides.
        let behind_wall =
            Direction::STRAIGHT.into_iter().filter(|_| maze.walls == Walls::Thin).find_map(|way| {
                after
                    .moved(way, 2)
                    .filter(|&next| is_rest(next) && is_loose_end(next))
                    .and(after.moved(way, 1))
            });
        let bridges =
            around(after).filter(|&cell| maze.open.in_bounds(cell) && !self.is_on_trail(cell));
        // Of two that would do, the first in the solver's order is the one that it took.
        let ranked = bridges.filter_map(|cell| {
            let rest = around(cell).filter(|&next| is_rest(next));
            Some(((rest.map(|next| !is_loose_end(next)).min()?, self.dead_ends.get(cell)), cell))
        });
        let mut ranked: Vec<_> = ranked.filter(|_| behind_wall.is_none()).collect();
        ranked.sort_by_key(|it| it.0);
        let at = behind_wall.or(ranked.first().map(|it| it.1)).unwrap_or(after);
        let or = ranked.get(1).filter(|second| second.0 == ranked[0].0).map(|it| it.1);
        Some(Break { after, at, or })
    }

    /// The first path mark, if none of them touches another mark or an endpoint.
    pub fn stray_mark(&self) -> Option<Cell> {
        let is_alone = |cell: Cell| {
            let mut around =
                Direction::ALL.iter().filter_map(|&way| cell.moved(way, self.maze.stride()));
            !self.maze.is_endpoint(cell)
                && !around.any(|next| self.is_on_trail(next) || self.dead_ends.get(next))
        };
        self.path.cells().next().filter(|_| self.path.cells().all(is_alone))
    }

    /// Whether the marks look as the legend needs them to.
    pub fn meets_provisos(&mut self) -> bool {
        // The marks may have been drawn under other settings, so any move is allowed.
        let moves = std::mem::replace(&mut self.maze.moves, Moves::eight());
        let holds = self.legend.provisos.iter().all(|proviso| match proviso {
            Proviso::IsMark(glyph) => {
                matches!(self.legend.role(*glyph), Role::Path | Role::DeadEnd)
            }
            Proviso::Solved => self.is_solved(&moves.order),
            Proviso::Trail => self.is_joined() && self.all_hang_on(self.maze.start.into_iter()),
            Proviso::OnEndpoints => self.is_drawing() && self.all_hang_on(self.ends()),
            Proviso::Unscattered => self.all_hang_on(self.ends()),
            Proviso::OnPath => {
                self.is_drawing() && self.all_hang_on(self.ends().chain(self.path.cells()))
            }
            Proviso::EndsPainted => {
                let is_painted = |cell: Cell| self.path.get(cell) || self.is_marker(cell);
                self.maze.start.is_some_and(is_painted)
                    && self.maze.exits.iter().copied().any(is_painted)
            }
        });
        self.maze.moves = moves;
        holds
    }

    fn ends(&self) -> impl Iterator<Item = Cell> {
        self.maze.start.into_iter().chain(self.maze.exits.iter().copied())
    }

    fn marks(&self) -> impl Iterator<Item = Cell> {
        self.path.cells().chain(self.dead_ends.cells()).filter(|&cell| self.maze.is_room(cell))
    }

    fn is_joined(&self) -> bool {
        self.follow().is_none()
    }

    /// One glyph beside the start could as well be a thing of the user's own.
    fn is_drawing(&self) -> bool {
        self.marks().nth(1).is_some()
            || self.is_joined()
            || (self.path.count() == 0 && self.dead_ends_are_spent())
    }

    fn all_hang_on(&self, seeds: impl Iterator<Item = Cell>) -> bool {
        let mut loose = self.trail_with(&self.dead_ends);
        consume(&self.maze, seeds, &mut loose);
        !self.marks().any(|cell| loose.get(cell))
    }

    /// A solver gives up a cell only when it has entered all that lies beside it.
    fn dead_ends_are_spent(&self) -> bool {
        self.dead_ends.cells().all(|cell| {
            let mut beside =
                Direction::STRAIGHT.into_iter().filter_map(|way| self.maze.step(cell, way));
            beside.all(|next| self.is_on_trail(next) || self.dead_ends.get(next))
        })
    }

    fn is_solved(&self, order: &[Direction]) -> bool {
        let is_path = match self.path.cells().next() {
            Some(_) => [order, &Direction::STRAIGHT].iter().any(|it| self.is_just_a_path(it)),
            None => self.marks().next().is_some(),
        };
        is_path
            && self.dead_ends_are_spent()
            && (self.dead_ends.cols() == 0 || self.all_hang_on(self.ends()))
    }

    /// Kept to its own path, the stack solver walks all of it and never turns back. So does any
    /// search on a path that doesn't touch itself.
    fn is_just_a_path(&self, order: &[Direction]) -> bool {
        let Some(mut cell) = self.maze.start.filter(|&start| self.maze.open.get(start)) else {
            return false;
        };
        let mut walked = self.maze.open.blank();
        let (mut had_choice, mut passed_floor) = (false, false);
        while !self.maze.is_exit(cell) {
            walked.set(cell, true);
            let ahead = order.iter().filter_map(|&way| self.maze.step(cell, way));
            let mut ahead =
                ahead.filter(|&next| !walked.get(next) && !self.dead_ends.get(next)).enumerate();
            let Some((skipped, next)) = ahead.find(|it| self.is_on_trail(it.1)) else {
                return false;
            };
            passed_floor |= skipped > 0;
            had_choice |= ahead.any(|it| self.is_on_trail(it.1));
            cell = next;
        }
        walked.set(cell, true);
        // With no other wall, a ring of stars could be walked too, but not as a solver would.
        let grid = &self.maze.open;
        let is_ring = had_choice
            && passed_floor
            && grid.count() == u64::from(grid.rows()) * u64::from(grid.cols());
        !is_ring && self.path.cells().all(|mark| walked.get(mark) || !self.maze.is_room(mark))
    }
}
