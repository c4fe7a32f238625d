//! How many steps each cell lies from the start.

use super::can_stand;
use super::flat_grid::FlatGrid;
use super::flood::flood;
use crate::maze::{Cell, Maze};

#[derive(Clone, Debug)]
pub struct Distances {
    flat: FlatGrid,
    /// One more than the steps, so that 0 is left for the rooms that are never reached.
    cells_on_path: Vec<u32>,
    max: u32,
}

impl Distances {
    pub fn new(maze: &Maze) -> Self {
        let flat = FlatGrid::of(maze);
        let offsets = flat.offsets();
        let (mut counts, mut max) = (vec![0; flat.len()], 0);
        let start = maze.start.filter(|&start| can_stand(maze, start));
        if let Some(start) = start.and_then(|start| flat.room(start)) {
            counts[start] = 1;
            let counts = &mut counts[..];
            flood(
                maze,
                flat,
                &[start],
                |_| false,
                |new, room, back| {
                    let steps = counts[room.wrapping_add(offsets[back as usize])];
                    counts[new] = steps + 1;
                    max = std::hint::select_unpredictable(new == room, steps, max);
                },
            );
        }
        Self { flat, cells_on_path: counts, max }
    }

    /// `None` where no path from the start can stand.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u32> {
        self.cells_on_path[self.flat.room(cell)?].checked_sub(1)
    }

    pub fn max(&self) -> u32 {
        self.max
    }
}
