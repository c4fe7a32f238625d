//! The connected components of a grid.

use std::ops::Range;
use std::sync::Arc;

use super::union_find::UnionFind;
use crate::maze::{BitGrid, Cell, Direction};

/// Comparable only with others from the same state of the same [`Regions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RegionId(u32);

/// Where a grid differs from its previous state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridChange {
    /// The old rows that were replaced.
    pub rows: Range<u32>,
    /// How many stand there now.
    pub new_rows: u32,
    /// The 64-column words that differ: all of them when the number of rows changed.
    pub words: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Regions {
    diagonal: bool,
    labels: Arc<Vec<u32>>,
    firsts: Arc<Vec<Cell>>,
}

impl Regions {
    /// For a grid that won't change.
    pub fn once(open: &BitGrid, diagonal: bool) -> Self {
        use Direction::{N, NE, NW, W};
        let index = |cell: Cell| cell.row * open.cols() + cell.col;
        let mut sets = UnionFind::default();
        let mut labels: Vec<_> = (0..open.rows() * open.cols()).map(|_| sets.add()).collect();
        for cell in open.cells() {
            for &way in &[W, N, NW, NE][..if diagonal { 4 } else { 2 }] {
                if let Some(other) = cell.moved(way, 1).filter(|&other| open.get(other)) {
                    sets.join(index(cell), index(other));
                }
            }
        }
        labels.iter_mut().for_each(|label| *label = sets.find(*label));
        let firsts = open.cells().filter(|&it| labels[index(it) as usize] == index(it)).collect();
        Self { diagonal, labels: Arc::new(labels), firsts: Arc::new(firsts) }
    }

    /// For a grid that [`update`](Self::update) will follow.
    pub fn editable(open: &BitGrid, diagonal: bool) -> Self {
        Self::once(open, diagonal)
    }

    /// `open` is the new grid, with as many columns as the old.
    pub fn update(&mut self, open: &BitGrid, _change: &GridChange) {
        *self = Self::editable(open, self.diagonal);
    }

    pub fn count(&self) -> u64 {
        self.firsts.len() as u64
    }

    /// `None` for a wall, and off the grid.
    pub fn region_of(&self, open: &BitGrid, cell: Cell) -> Option<RegionId> {
        open.get(cell).then(|| RegionId(self.labels[(cell.row * open.cols() + cell.col) as usize]))
    }

    /// The first cell of each of the first `limit` regions, in reading order.
    pub fn firsts(&self, _open: &BitGrid, limit: usize) -> Vec<Cell> {
        self.firsts.iter().copied().take(limit).collect()
    }
}
