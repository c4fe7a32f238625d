//! The connected components of a grid.
//!
//! The grid is cut into tiles that overlap by one row and one column, so any two cells that touch
//! share a tile. Each tile is labelled alone and reduced to a [`Summary`](summary::Summary) of
//! what its edges join, and summaries are merged in pairs up a tree. An edit labels its own tiles
//! again, and merges upward only for as long as the edges come out different.

mod summary;
mod tile;
mod tree;

use std::collections::BinaryHeap;
use std::ops::Range;
use std::sync::Arc;

use self::tile::{TileSize, Tiling};
use self::tree::Node;
use crate::maze::{BitGrid, Cell};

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

/// A clone shares the whole tree, and keeps its state while the original is updated.
#[derive(Clone, Debug)]
pub struct Regions {
    root: Arc<Node>,
    tile: TileSize,
    diagonal: bool,
}

// With the shared column and the wall that ends a sweep's row, these widths fill whole words.
const SMALL_TILES: TileSize = TileSize { rows: 64, cols: 2 * 64 - 2 };
const LARGE_TILES: TileSize = TileSize { rows: 128, cols: 128 * 64 - 2 };

const REMEMBERED_PIECES: usize = 1024;

impl Regions {
    /// For a grid that won't change: large tiles leave little to merge.
    pub fn once(open: &BitGrid, diagonal: bool) -> Self {
        Self::new(Tiling { open, diagonal, tile: LARGE_TILES })
    }

    /// For a grid that [`update`](Self::update) will follow: small tiles are quick to label again.
    pub fn editable(open: &BitGrid, diagonal: bool) -> Self {
        Self::new(Tiling { open, diagonal, tile: SMALL_TILES })
    }

    fn new(tiling: Tiling) -> Self {
        let root = Node::build(tiling, tiling.whole());
        Self { root, tile: tiling.tile, diagonal: tiling.diagonal }
    }

    fn tiling<'a>(&self, open: &'a BitGrid) -> Tiling<'a> {
        Tiling { open, diagonal: self.diagonal, tile: self.tile }
    }

    /// `open` is the new grid, with as many columns as the old.
    pub fn update(&mut self, open: &BitGrid, change: &GridChange) {
        if self.tile == SMALL_TILES {
            let tiling = self.tiling(open);
            self.root = self.root.updated(tiling, tiling.whole(), 0, change);
        } else {
            *self = Self::editable(open, self.diagonal);
        }
    }

    pub fn count(&self) -> u64 {
        self.root.count().into()
    }

    /// `None` for a wall, and off the grid.
    pub fn region_of(&self, open: &BitGrid, cell: Cell) -> Option<RegionId> {
        let tiling = self.tiling(open);
        open.get(cell).then(|| RegionId(self.root.first_of_region(tiling, cell)))
    }

    /// [`Self::region_of`] for many open cells, quick where one is near the one before.
    pub fn finder(&self, open: &BitGrid) -> impl FnMut(Cell) -> RegionId {
        let tiling = self.tiling(open);
        let (mut tile, mut known) = (None, [None; REMEMBERED_PIECES]);
        move |cell| {
            let near = tile.filter(|&(area, _)| tiling.holds(area, cell));
            let (area, labels) =
                *tile.insert(near.unwrap_or_else(|| self.root.tile(tiling, tiling.whole(), cell)));
            let piece = (area.top, area.first_tile, tiling.piece(area, labels, cell));
            let slot = &mut known[(piece.1 * 31 + piece.2) as usize % REMEMBERED_PIECES];
            match *slot {
                Some((remembered, region)) if remembered == piece => region,
                _ => slot.insert((piece, RegionId(self.root.first_of_region(tiling, cell)))).1,
            }
        }
    }

    /// The first cell of each of the first `limit` regions, in reading order.
    pub fn firsts(&self, open: &BitGrid, limit: usize) -> Vec<Cell> {
        let (tiling, mut firsts) = (self.tiling(open), BinaryHeap::new());
        self.root.collect_firsts(tiling, tiling.whole(), limit, &mut firsts);
        firsts.into_sorted_vec().into_iter().map(|place| tiling.cell(place)).collect()
    }
}
