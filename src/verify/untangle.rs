//! Finds the order in which to walk a set of cells: a drawn path, or a list in reading order.

use std::collections::VecDeque;

use super::judgement::Fault;
use super::order::{order_of, usual_orders};
use super::place::{area, place_of};
use super::walk::{Stumble, Walker};
use crate::maze::{BitGrid, Cell, Direction, Maze, Path};

/// Ordering cells that touch is a Hamiltonian path problem, so one answer gets only so many steps.
pub struct Budget(u64);

/// The budget is spent.
pub struct Tangled;

impl Budget {
    /// Settles any path that a person would draw, in a few milliseconds.
    const LEAST: u64 = 200_000;
    const PER_BYTE_OR_CELL: u64 = 4;

    pub fn new(maze: &Maze, answer: &str) -> Self {
        Self(Self::LEAST + Self::PER_BYTE_OR_CELL * (answer.len() as u64 + area(maze)))
    }

    pub fn spend(&mut self, steps: u64) -> Result<(), Tangled> {
        self.0 = self.0.checked_sub(steps).ok_or(Tangled)?;
        Ok(())
    }
}

/// Marked cells, less the endpoints, which need no mark.
pub struct Marks {
    cells: BitGrid,
    /// Those that the start reaches over marks.
    reached: BitGrid,
    /// The most direct way over them: to an exit if there is one, else to the farthest mark.
    pub direct: Path,
    pub joins_ends: bool,
}

impl Marks {
    pub fn new(walker: &Walker, marked: impl IntoIterator<Item = Cell>) -> Self {
        let (maze, start) = (walker.maze, walker.start);
        let mut cells = maze.open.blank();
        marked.into_iter().for_each(|cell| cells.set(cell, !maze.is_endpoint(cell)));

        let index = |cell: Cell| cell.row as usize * cells.cols() as usize + cell.col as usize;
        let mut ways_in = vec![0u8; area(maze) as usize];
        let mut reached = cells.blank();
        reached.set(start, true);
        let mut waiting = VecDeque::from([start]);
        let mut end = start;
        while let Some(cell) = waiting.pop_front() {
            end = if maze.is_exit(end) { end } else { cell };
            for (way, next) in maze.neighbours(cell) {
                if (cells.get(next) || maze.is_exit(next)) && !reached.get(next) {
                    reached.set(next, true);
                    ways_in[index(next)] = way as u8;
                    waiting.push_back(next);
                }
            }
        }
        let joins_ends = maze.is_exit(end);
        let mut steps = Vec::new();
        while end != start {
            let way = Direction::ALL[usize::from(ways_in[index(end)])];
            steps.push(way);
            end = end.moved(way.opposite(), maze.stride()).unwrap_or(start);
        }
        steps.reverse();
        Self { cells, reached, direct: walker.path(steps), joins_ends }
    }

    fn unreached(&self) -> impl Iterator<Item = Cell> {
        self.cells.cells().filter(|&cell| !self.reached.get(cell))
    }

    pub fn is_connected(&self) -> bool {
        self.unreached().next().is_none()
    }

    /// The path that uses exactly these cells.
    pub fn path(&self, maze: &Maze, budget: &mut Budget) -> Result<Option<Path>, Tangled> {
        let total = self.cells.count();
        let uses_all = |path: &Path| path.steps.len().saturating_sub(1) as u64 == total;
        if !self.joins_ends || uses_all(&self.direct) {
            return Ok(self.joins_ends.then(|| self.direct.clone()));
        }
        let start = self.direct.start;
        let is_tip = |cell: Cell| {
            let from_start = maze.neighbours(cell).any(|(_, next)| next == start);
            ways_on(maze, &self.cells, cell) + u32::from(from_start) < 2
        };
        if !self.is_connected() || self.cells.cells().any(is_tip) {
            return Ok(None);
        }
        // Of the ways to walk them, one that a backtracking search takes is the likeliest.
        let retraced = usual_orders(maze).filter_map(|order| self.retrace(maze, &order));
        let mut paths: Vec<Path> = retraced.filter(uses_all).collect();
        paths.dedup();
        match paths.iter().find(|path| order_of(maze, path).is_some()).or(paths.first()) {
            Some(path) => Ok(Some(path.clone())),
            None => self.cover(maze, budget),
        }
    }

    /// Where they go wrong, given that they are no path.
    pub fn stumble(&self, walker: &mut Walker) -> Stumble {
        let (maze, end) = (walker.maze, self.direct.end());
        if self.joins_ends {
            return self.branch(walker);
        }
        // Going on to the nearest cell that is left shows what stands in the way.
        let apart = |cell: &Cell| {
            let (down, across) = (cell.row.abs_diff(end.row), cell.col.abs_diff(end.col));
            (down.max(across), down.min(across))
        };
        let near_exits = maze.exits.iter().copied().filter(|it| apart(it).0 <= 2 * maze.stride());
        let next = self.unreached().chain(near_exits).min_by_key(apart);
        let places = self.direct.cells().chain(next).map(|cell| place_of(maze, cell));
        walker.walk(places).map_or_else(|stumble| stumble, |path| (path, Fault::Stops))
    }

    /// The fault of marks that reach an exit, but are more than one path.
    fn branch(&self, walker: &Walker) -> Stumble {
        let mut rest = self.cells.clone();
        self.direct.cells().for_each(|cell| rest.set(cell, false));
        let side = |cell| walker.maze.neighbours(cell).map(|it| it.1).find(|&next| rest.get(next));
        match self.direct.cells().enumerate().find_map(|(at, cell)| Some((at, side(cell)?))) {
            Some((at, side)) => (walker.path(self.direct.steps[..at].to_vec()), Fault::Forks(side)),
            None => {
                let stray = rest.cells().next().unwrap_or(walker.start);
                (self.direct.clone(), Fault::Stray(stray))
            }
        }
    }

    /// Kept to its own path, a backtracking search walks all of it and never turns back.
    fn retrace(&self, maze: &Maze, order: &[Direction]) -> Option<Path> {
        let mut left = self.cells.clone();
        let (mut here, mut steps) = (self.direct.start, Vec::new());
        while !maze.is_exit(here) {
            let mut ahead = order.iter().filter_map(|&way| Some((way, maze.step(here, way)?)));
            let (way, next) = ahead.find(|&(_, next)| left.get(next) || maze.is_exit(next))?;
            left.set(next, false);
            steps.push(way);
            here = next;
        }
        Some(Path { steps, ..self.direct })
    }

    /// A path over every mark, found by backtracking. It tries the most hemmed-in cell first.
    fn cover(&self, maze: &Maze, budget: &mut Budget) -> Result<Option<Path>, Tangled> {
        let mut left = self.cells.clone();
        let total = left.count();
        let mut steps: Vec<Direction> = Vec::new();
        // For each cell on the way, how many of its choices have been tried.
        let mut tried = vec![0u8];
        let mut here = self.direct.start;
        loop {
            budget.spend(1)?;
            if steps.len() as u64 == total
                && let Some((way, _)) = maze.neighbours(here).find(|&(_, next)| maze.is_exit(next))
            {
                steps.push(way);
                return Ok(Some(Path { steps, ..self.direct }));
            }
            let onward = maze.neighbours(here).filter(|&(_, next)| left.get(next));
            let mut choices: Vec<_> =
                onward.map(|(way, next)| (ways_on(maze, &left, next), way, next)).collect();
            choices.sort_unstable();
            // A cell with one other way is lost unless it comes next.
            let urgent = choices.iter().take_while(|choice| choice.0 <= 1).count();
            choices.truncate([choices.len(), 1].get(urgent).copied().unwrap_or(0));
            let count = &mut tried[steps.len()];
            if let Some(&(_, way, next)) = choices.get(usize::from(*count)) {
                *count += 1;
                tried.push(0);
                steps.push(way);
                left.set(next, false);
                here = next;
            } else if let Some(way) = steps.pop() {
                tried.pop();
                left.set(here, true);
                here = here.moved(way.opposite(), maze.stride()).unwrap_or(self.direct.start);
            } else {
                return Ok(None);
            }
        }
    }
}

fn ways_on(maze: &Maze, marks: &BitGrid, cell: Cell) -> u32 {
    maze.neighbours(cell).filter(|&(_, next)| marks.get(next) || maze.is_exit(next)).count() as u32
}
