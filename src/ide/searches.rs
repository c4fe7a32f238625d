//! A maze's searches. Each is made when first asked for, and outlives the edits that can't change it.

use std::sync::{Arc, OnceLock};

use crate::maze::{Cell, Maze, Moves, Path, Walls};
use crate::notation::Change;
use crate::solve::{Distances, Search, Trace};

#[derive(Clone)]
pub struct Searches {
    task: Task,
    pub stack: Arc<Backtracking>,
    pub surveys: Arc<Surveys>,
}

/// These depend only on the walls beside the cells that the stack solver entered.
#[derive(Default)]
pub struct Backtracking {
    pub result: OnceLock<Search>,
    pub trace: OnceLock<Trace>,
}

/// Any wall may change these.
#[derive(Default)]
pub struct Surveys {
    pub shortest: OnceLock<Option<Path>>,
    pub distances: OnceLock<Distances>,
    pub repair: OnceLock<Option<Vec<Cell>>>,
}

/// All that a search depends on, besides where the walls are.
#[derive(Clone, PartialEq)]
struct Task {
    size: (u32, u32),
    walls: Walls,
    start: Option<Cell>,
    exits: Vec<Cell>,
    moves: Moves,
}

impl Task {
    fn of(maze: &Maze) -> Self {
        let Maze { open, walls, start, exits, moves, origin: _ } = maze;
        let size = (open.rows(), open.cols());
        Self { size, walls: *walls, start: *start, exits: exits.clone(), moves: moves.clone() }
    }
}

impl Searches {
    pub fn new(maze: &Maze) -> Self {
        Self { task: Task::of(maze), stack: Arc::default(), surveys: Arc::default() }
    }

    /// Those that still hold for `maze`, which `change` has led to.
    pub fn updated(self, maze: &Maze, change: &Change) -> Self {
        let fresh = Self::new(maze);
        match change {
            _ if fresh.task != self.task => fresh,
            Change::None => self,
            Change::Patched(change) if change.words.is_empty() => self,
            Change::Patched(change) => match self.stack.result.get() {
                Some(search) if search.survives(maze, change) => {
                    Self { stack: self.stack, ..fresh }
                }
                _ => fresh,
            },
            Change::Anew => fresh,
        }
    }
}
