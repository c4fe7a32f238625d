//! Tells a drawn path from the user's own glyphs: it is one line from the start to an exit, as a
//! solver walks it, though an edit or two may have cut it.

use std::collections::{BTreeSet, VecDeque};

use crate::maze::{BitGrid, Cell, Direction, Maze, Moves, Walls};

/// A path that has lost its start or its exit must be so long to be known for one.
const LONG: u64 = 8;
/// How many places are tried for each cut.
const GUESSES: usize = 24;

/// A maze, and the cells that a path crosses without leaving a mark.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub maze: &'a Maze,
    pub is_kept: &'a dyn Fn(Cell) -> bool,
}

/// How many edits a drawing of so many marks may have suffered. A few marks could be anything, so
/// each cut needs more of them.
pub fn most_cuts(marks: u64) -> u64 {
    ((marks + 2) / 4).min(2 + marks / 16).min(6)
}

struct Walk<'a> {
    ground: Ground<'a>,
    order: &'a [Direction],
    /// Whether a diagonal step must heed the maze's corners.
    is_strict: bool,
    marks: &'a BitGrid,
    left: BitGrid,
    left_count: u64,
    trail: Vec<Cell>,
    /// How many more steps may be spent on guessing.
    patience: i64,
}

impl Ground<'_> {
    /// `cuts` is how many edits may be blamed. With any, the marks may be in any order of directions.
    pub fn is_path(self, marks: &BitGrid, cuts: u64) -> bool {
        let maze = self.maze;
        let mut rooms = marks.clone();
        if maze.walls == Walls::Thin {
            marks
                .cells()
                .filter(|&cell| !maze.is_room(cell))
                .for_each(|cell| rooms.set(cell, false));
        }
        let count = rooms.count();
        let mut walk = Walk {
            ground: self,
            order: &[],
            is_strict: true,
            marks: &rooms,
            left: rooms.clone(),
            left_count: count,
            trail: Vec::new(),
            patience: 0,
        };
        let (Some(start), false) = (maze.start, count == 0) else { return false };
        // The marks may have been drawn under other settings.
        let usual =
            [(&maze.moves.order[..], true), (&Direction::STRAIGHT, true), (&Direction::ALL, false)];
        let others: Vec<Vec<Direction>> =
            if cuts > 0 { Direction::straight_orders().collect() } else { Vec::new() };
        let whole = usual
            .into_iter()
            .chain(others.iter().map(|it| (&it[..], true)))
            .map(|(order, is_strict)| (order, is_strict, start, 0));
        let cut = usual
            .into_iter()
            .filter(|_| cuts > 0)
            .map(|(order, is_strict)| (order, is_strict, start, cuts));
        let is_tip =
            |&cell: &Cell| maze.neighbours(cell).filter(|it| rooms.get(it.1)).nth(1).is_none();
        let tips = rooms.cells().filter(is_tip).take(if cuts > 0 && count >= LONG { 4 } else { 0 });
        let moved = tips.map(|tip| (&maze.moves.order[..], true, tip, cuts - 1));
        whole.chain(cut).chain(moved).any(|(order, is_strict, head, cuts)| {
            (walk.order, walk.is_strict, walk.patience) =
                (order, is_strict, count as i64 * 8 + 20_000);
            walk.rewind(0);
            walk.push(head);
            walk.search(cuts, head == start)
        })
    }
}

impl Walk<'_> {
    fn push(&mut self, cell: Cell) {
        if self.left.get(cell) {
            self.left.set(cell, false);
            self.left_count -= 1;
        }
        self.trail.push(cell);
        self.patience -= 1;
    }

    fn rewind(&mut self, length: usize) {
        for cell in self.trail.drain(length..).filter(|&cell| self.marks.get(cell)) {
            self.left.set(cell, true);
            self.left_count += 1;
        }
    }

    fn steps(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let maze = self.ground.maze;
        self.order.iter().filter_map(move |&way| {
            match self.is_strict || maze.walls == Walls::Thin {
                true => maze.step(from, way),
                false => from.moved(way, 1),
            }
        })
    }

    /// The next mark or exit: the first in the solver's order, or the nearest past cells that are kept.
    fn next(&self, from: Cell) -> Option<Cell> {
        let Ground { maze, is_kept } = self.ground;
        let is_goal = |&cell: &Cell| self.left.get(cell) || maze.is_exit(cell);
        self.steps(from).find(is_goal).or_else(|| {
            let (mut seen, mut queue) = (BTreeSet::new(), VecDeque::from([from]));
            // Among many kept cells, any few marks would pass for a path.
            let most = (self.left_count + self.trail.len() as u64).min(1000) as usize;
            while let Some(cell) = queue.pop_front().filter(|_| seen.len() <= most) {
                if let Some(goal) = self.steps(cell).find(is_goal) {
                    return Some(goal);
                }
                queue.extend(
                    self.steps(cell)
                        .filter(|&it| is_kept(it) && it != self.trail[0] && seen.insert(it)),
                );
            }
            None
        })
    }

    /// Walks on from the trail's end, and says whether that uses up the marks.
    fn search(&mut self, cuts: u64, may_stop_short: bool) -> bool {
        let (maze, from) = (self.ground.maze, self.trail.len() - 1);
        let mut last = self.trail[from];
        while let Some(next) =
            Some(last).filter(|&it| !maze.is_exit(it)).and_then(|it| self.next(it))
        {
            self.push(next);
            last = next;
        }
        let has_diagonals = self.order.len() == 8;
        let cost = |from: Cell, to: Cell| {
            let (down, across) = (
                from.row.abs_diff(to.row) / maze.stride(),
                from.col.abs_diff(to.col) / maze.stride(),
            );
            u64::from(if has_diagonals { down.max(across) } else { down.saturating_add(across) })
                .max(2)
                - 1
        };
        if self.left_count == 0 {
            let is_near =
                maze.exits.iter().take(GUESSES).any(|&exit| cost(last, exit) <= cuts.min(2));
            return maze.is_exit(last)
                || is_near
                || (cuts > 0 && may_stop_short && self.trail.len() as u64 > LONG);
        }
        // Most likely it is cut where the walk got stuck. Else the walk took a short cut.
        let places = [self.trail.len() - 1]
            .into_iter()
            .chain(from..self.trail.len() - 1)
            .filter(|_| cuts > 0);
        let jumps = places.flat_map(|place| {
            let (cell, is_last) = (self.trail[place], place + 1 == self.trail.len());
            let reach = if is_last { 3 } else { 2 };
            let around = move |index: u32| {
                (-reach..=reach)
                    .filter_map(move |by| index.checked_add_signed(by * maze.stride() as i32))
            };
            let targets = around(cell.row)
                .flat_map(move |row| around(cell.col).map(move |col| Cell::new(row, col)));
            let mut jumps: Vec<_> = targets
                .filter(|&it| self.left.get(it))
                .map(|it| (cost(cell, it), place, it))
                .collect();
            jumps.retain(|it| it.0 <= cuts.min(reach as u64 - 1));
            jumps.sort_unstable();
            jumps
        });
        let (jumps, walked): (Vec<_>, _) =
            (jumps.take(GUESSES).collect(), self.trail[from..].to_vec());
        jumps.into_iter().any(|(cost, place, target)| {
            self.patience > 0 && {
                self.rewind(from);
                walked[..=place - from].iter().for_each(|&cell| self.push(cell));
                self.push(target);
                self.search(cuts - cost, may_stop_short)
            }
        })
    }
}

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

impl Ground<'_> {
    /// Takes out of `cells` all that is joined to `seeds` through them and through kept cells, and
    /// gives the farthest of those.
    pub fn consume(
        self,
        moves: &Moves,
        seeds: impl Iterator<Item = Cell>,
        cells: &mut BitGrid,
    ) -> Option<Cell> {
        let maze = self.maze;
        let mut queue: VecDeque<Cell> = seeds.filter(|&seed| maze.open.get(seed)).collect();
        // Marks that all stand beyond the grid's width give a grid of no cells.
        for &seed in &queue {
            if cells.get(seed) {
                cells.set(seed, false);
            }
        }
        let (mut farthest, mut passed) = (queue.front().copied(), maze.open.blank());
        while let Some(cell) = queue.pop_front() {
            for next in moves.order.iter().filter_map(|&way| maze.step(cell, way)) {
                if cells.get(next) {
                    cells.set(next, false);
                    farthest = Some(next);
                    queue.push_back(next);
                } else if (self.is_kept)(next) && !passed.get(next) {
                    passed.set(next, true);
                    queue.push_back(next);
                }
            }
        }
        farthest
    }

    pub fn find_break(self, path: &BitGrid, dead_ends: &BitGrid) -> Option<Break> {
        let maze = self.maze;
        let mut rest = path.clone();
        maze.exits
            .iter()
            .filter(|&&exit| maze.open.in_bounds(exit))
            .for_each(|&exit| rest.set(exit, true));
        let after = self.consume(&maze.moves, maze.start.into_iter(), &mut rest)?;
        if maze.exits.is_empty()
            || maze.exits.iter().any(|&exit| maze.open.in_bounds(exit) && !rest.get(exit))
        {
            return None;
        }
        let is_rest = |cell: Cell| rest.get(cell);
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
        let bridges = around(after).filter(|&cell| {
            maze.open.in_bounds(cell) && !path.get(cell) && !maze.is_endpoint(cell)
        });
        // Of two that would do, the first in the solver's order is the one that it took.
        let ranked = bridges.filter_map(|cell| {
            let rest = around(cell).filter(|&next| is_rest(next));
            Some(((rest.map(|next| !is_loose_end(next)).min()?, dead_ends.get(cell)), cell))
        });
        let mut ranked: Vec<_> = ranked.filter(|_| behind_wall.is_none()).collect();
        ranked.sort_by_key(|it| it.0);
        let at = behind_wall.or(ranked.first().map(|it| it.1)).unwrap_or(after);
        let or = ranked.get(1).filter(|second| second.0 == ranked[0].0).map(|it| it.1);
        Some(Break { after, at, or })
    }
}
