//! The stack solver at one moment of its search.

use super::{Entry, Event, Search, Trace, Visit};
use crate::maze::{Cell, Maze};

#[derive(Clone, Copy)]
pub enum Moment<'a> {
    /// After this many events. A step past the end counts as the end.
    During(&'a Trace, u32),
    /// The result tells all about the last moment, and takes a fifth of a trace's time to make.
    End(&'a Search),
}

impl Moment<'_> {
    /// How many events have happened.
    pub fn step(self) -> u32 {
        match self {
            Self::During(trace, step) => step.min(trace.len()),
            Self::End(_) => self.steps(),
        }
    }

    /// How many the whole search has.
    pub fn steps(self) -> u32 {
        match self {
            Self::During(trace, _) => trace.len(),
            Self::End(search) => 2 * search.dead_ends.count() as u32 + self.depth(),
        }
    }

    pub fn depth(self) -> u32 {
        match self {
            Self::During(trace, step) => trace.depth(step),
            Self::End(search) => search.path.as_ref().map_or(0, |path| path.steps.len() as u32 + 1),
        }
    }

    pub fn latest_event(self, maze: &Maze) -> Option<Event> {
        match self {
            Self::During(trace, _) => self.step().checked_sub(1).map(|index| trace.event(index)),
            Self::End(Search { path: Some(path), .. }) => {
                Some(Event::Push { cell: path.end(), direction: path.steps.last().copied() })
            }
            Self::End(search) => {
                maze.start.filter(|&it| search.dead_ends.get(it)).map(|cell| Event::Pop { cell })
            }
        }
    }

    #[inline]
    pub fn state(self, cell: Cell) -> Visit {
        match self {
            Self::During(trace, step) => trace.state(cell, step),
            Self::End(search) if search.dead_ends.get(cell) => Visit::DeadEnd,
            Self::End(search) if search.on_path.get(cell) => Visit::OnStack,
            Self::End(_) => Visit::Never,
        }
    }

    /// `count` entries of the stack, top first, after the first `skip`.
    pub fn entries(self, skip: usize, count: usize) -> Vec<Entry> {
        match self {
            Self::During(trace, step) => trace.stack(step).skip(skip).take(count).collect(),
            Self::End(Search { path: Some(path), .. }) => {
                let top = Entry { cell: path.end(), direction: None };
                let below = path.steps.iter().rev().scan(top.cell, |cell, &way| {
                    *cell = cell.moved(way.opposite(), path.stride)?;
                    Some(Entry { cell: *cell, direction: Some(way) })
                });
                [top].into_iter().chain(below).skip(skip).take(count).collect()
            }
            Self::End(_) => Vec::new(),
        }
    }
}
