//! How many steps each cell lies from the start.

use std::collections::VecDeque;

use super::{area, can_stand, index};
use crate::cancel::checkpoint;
use crate::maze::{Cell, Maze};

#[derive(Clone, Debug)]
pub struct Distances {
    steps: Vec<u32>,
    cols: u32,
    max: u32,
}

impl Distances {
    pub fn new(maze: &Maze) -> Self {
        let (mut steps, mut max) = (vec![0; area(maze)], 0);
        let mut queue = VecDeque::from_iter(maze.start.filter(|&start| can_stand(maze, start)));
        queue.iter().for_each(|&start| steps[index(maze, start)] = 1);
        while let Some(cell) = queue.pop_front() {
            checkpoint();
            max = steps[index(maze, cell)] - 1;
            for (_, next) in maze.neighbours(cell) {
                if steps[index(maze, next)] == 0 {
                    steps[index(maze, next)] = max + 2;
                    queue.push_back(next);
                }
            }
        }
        Self { steps, cols: maze.open.cols(), max }
    }

    /// `None` where no path from the start can stand.
    pub fn get(&self, cell: Cell) -> Option<u32> {
        let index = cell.row as usize * self.cols as usize + cell.col as usize;
        self.steps.get(index).filter(|_| cell.col < self.cols)?.checked_sub(1)
    }

    pub fn max(&self) -> u32 {
        self.max
    }
}
