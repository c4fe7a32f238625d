//! The stack solver's pushes and pops, with random access for scrubbing.

use std::iter::successors;

use super::flat_grid::FlatGrid;
use super::stack::{Observer, observe};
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
    flat: FlatGrid,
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
    fn after(self, moves: &[Move], stride: u32) -> Self {
        let (mut down, mut right, mut deeper) = (0, 0, 0);
        for event in moves {
            let sign = if event.is_push() { 1 } else { -1 };
            let delta = event.way_in().map_or((0, 0), Direction::delta);
            (down, right, deeper) = (down + sign * delta.0, right + sign * delta.1, deeper + sign);
        }
        let moved = |line: u32, steps: i32| line.wrapping_add_signed(steps * stride as i32);
        Self {
            cell: Cell::new(moved(self.cell.row, down), moved(self.cell.col, right)),
            depth: self.depth.wrapping_add_signed(deeper),
        }
    }
}

impl Trace {
    pub fn new(maze: &Maze) -> Self {
        let flat = FlatGrid::of(maze);
        let mut trace = Self {
            flat,
            moves: Vec::new(),
            snapshots: vec![Top { cell: maze.start.unwrap_or_default(), depth: 0 }],
            times: vec![[0; 2]; flat.len()],
            solved: false,
        };
        trace.solved = observe(maze, &mut trace).path.is_some();
        for moves in trace.moves.as_chunks::<SNAPSHOT_EVERY>().0 {
            let latest = trace.snapshots[trace.snapshots.len() - 1];
            trace.snapshots.push(latest.after(moves, flat.stride));
        }
        trace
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
        let times = self.flat.room(cell).map_or([0; 2], |room| self.times[room]);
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
            let way = self.way_in(above.cell)?;
            let cell = above.cell.moved(way.opposite(), self.flat.stride)?;
            Some(Entry { cell, direction: Some(way) })
        })
    }

    /// The direction in which the search enters a cell. The start has none.
    pub fn way_in(&self, cell: Cell) -> Option<Direction> {
        let [pushed, _] = self.times[self.flat.room(cell)?];
        self.moves[pushed.checked_sub(1)? as usize].way_in()
    }

    fn top(&self, step: u32) -> Top {
        let step = step.min(self.len()) as usize;
        let snapshot = step / SNAPSHOT_EVERY;
        let since = &self.moves[snapshot * SNAPSHOT_EVERY..step];
        self.snapshots[snapshot].after(since, self.flat.stride)
    }
}

impl Observer for Trace {
    #[inline]
    fn push(&mut self, room: usize, way_in: Option<Direction>) {
        self.moves.push(Move::new(true, way_in));
        self.times[room][0] = self.len();
    }

    #[inline]
    fn pop(&mut self, room: usize, way_in: Option<Direction>) {
        self.moves.push(Move::new(false, way_in));
        self.times[room][1] = self.len();
    }
}
