//! The stack solver's pushes and pops, with random access for scrubbing.

use std::iter::successors;

use super::stack::observe;
use crate::maze::{Cell, Direction, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// `direction` led into `cell`. The start has none.
    Push {
        cell: Cell,
        direction: Option<Direction>,
    },
    Pop {
        cell: Cell,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Never,
    OnStack,
    DeadEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub cell: Cell,
    /// The direction last taken from the cell. One that was just pushed has none.
    pub direction: Option<Direction>,
}

/// A `step` is the moment after that many events. One past the end counts as the end.
#[derive(Clone, Debug)]
pub struct Trace {
    moves: Vec<Move>,
    /// The stack before every [`SNAPSHOT_EVERY`]th move.
    snapshots: Vec<Top>,
    /// For each room, the steps that push it and pop it; 0 for never.
    times: Vec<[u32; 2]>,
    size: (u32, u32),
    stride: u32,
    solved: bool,
}

const SNAPSHOT_EVERY: usize = 32;

/// An event in one byte: it holds the direction that entered the cell.
#[derive(Clone, Copy, Debug)]
struct Move(u8);

impl Move {
    fn new(is_push: bool, way_in: Option<Direction>) -> Self {
        Self(way_in.map_or(8, |way| way as u8) << 1 | u8::from(is_push))
    }

    fn is_push(self) -> bool {
        self.0 & 1 == 1
    }

    fn way_in(self) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.0 >> 1)).copied()
    }
}

#[derive(Clone, Copy, Debug)]
struct Top {
    /// The start, while the stack is empty.
    cell: Cell,
    depth: u32,
}

impl Top {
    fn after(self, next: Move, stride: u32) -> Self {
        let (way, depth) = if next.is_push() {
            (next.way_in(), self.depth + 1)
        } else {
            (next.way_in().map(Direction::opposite), self.depth - 1)
        };
        Self { cell: way.and_then(|way| self.cell.moved(way, stride)).unwrap_or(self.cell), depth }
    }
}

impl Trace {
    pub fn new(maze: &Maze) -> Self {
        let (size, stride) = (maze.size(), maze.stride());
        let mut top = Top { cell: maze.start.unwrap_or_default(), depth: 0 };
        let times = vec![[0; 2]; size.0 as usize * size.1 as usize];
        let mut trace =
            Self { moves: Vec::new(), snapshots: vec![top], times, size, stride, solved: false };
        let search = observe(maze, |is_push, way_in| {
            let next = Move::new(is_push, way_in);
            let before = top.cell;
            top = top.after(next, stride);
            trace.moves.push(next);
            if let Some(room) = trace.room(if is_push { top.cell } else { before }) {
                trace.times[room][usize::from(!is_push)] = trace.len();
            }
            if trace.moves.len().is_multiple_of(SNAPSHOT_EVERY) {
                trace.snapshots.push(top);
            }
        });
        Self { solved: search.path.is_some(), ..trace }
    }

    /// How many events there are.
    pub fn len(&self) -> u32 {
        self.moves.len() as u32
    }

    /// True when the search had no start to push.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    pub fn solved(&self) -> bool {
        self.solved
    }

    /// Panics unless `index < len()`.
    pub fn event(&self, index: u32) -> Event {
        let event = self.moves[index as usize];
        if event.is_push() {
            Event::Push { cell: self.top(index + 1).cell, direction: event.way_in() }
        } else {
            Event::Pop { cell: self.top(index).cell }
        }
    }

    pub fn state(&self, cell: Cell, step: u32) -> Visit {
        let times = self.room(cell).map_or([0; 2], |room| self.times[room]);
        match times.map(|time| (1..=step).contains(&time)) {
            [_, true] => Visit::DeadEnd,
            [true, _] => Visit::OnStack,
            _ => Visit::Never,
        }
    }

    pub fn depth(&self, step: u32) -> u32 {
        self.top(step).depth
    }

    /// The stack, top first.
    pub fn stack(&self, step: u32) -> impl Iterator<Item = Entry> {
        let Top { cell, depth } = self.top(step);
        let top = (depth > 0).then(|| {
            let last = self.moves[step.min(self.len()) as usize - 1];
            Entry { cell, direction: last.way_in().filter(|_| !last.is_push()) }
        });
        successors(top, |above| {
            let [pushed, _] = self.times[self.room(above.cell)?];
            let way = self.moves[pushed as usize - 1].way_in()?;
            let cell = above.cell.moved(way.opposite(), self.stride)?;
            Some(Entry { cell, direction: Some(way) })
        })
    }

    fn top(&self, step: u32) -> Top {
        let step = step.min(self.len()) as usize;
        let snapshot = step / SNAPSHOT_EVERY;
        self.moves[snapshot * SNAPSHOT_EVERY..step]
            .iter()
            .fold(self.snapshots[snapshot], |top, &next| top.after(next, self.stride))
    }

    fn room(&self, cell: Cell) -> Option<usize> {
        let thin = self.stride - 1;
        let (row, col) = (cell.row >> thin, cell.col >> thin);
        (cell.row & cell.col & thin == thin && row < self.size.0 && col < self.size.1)
            .then(|| row as usize * self.size.1 as usize + col as usize)
    }
}
