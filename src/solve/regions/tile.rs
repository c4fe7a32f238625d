//! Cuts the grid into rectangles, and labels the smallest of them.

use std::ops::Range;

use fearless_simd::dispatch;

use super::summary::{BOTTOM, LEFT, RIGHT, Sides, Split, Summary, TOP};
use crate::maze::{BitGrid, Cell, Direction};
use crate::solve::cpu;
use crate::solve::sweep::Sweep;

#[derive(Clone, Copy)]
pub struct Tiling<'a> {
    pub open: &'a BitGrid,
    pub diagonal: bool,
    pub tile: TileSize,
}

/// The most rows and columns that a tile has, besides those that it shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileSize {
    pub rows: u32,
    pub cols: u32,
}

/// Some rows of some columns of tiles. It also covers the row above, which it shares.
#[derive(Clone, Copy)]
pub struct Area {
    pub top: u32,
    pub rows: u32,
    pub first_tile: u32,
    pub tiles: u32,
}

impl Area {
    pub fn bottom(self) -> u32 {
        self.top + self.rows
    }
}

/// The piece of every run in a tile.
#[derive(Debug)]
pub struct Labels {
    row_starts: Vec<usize>,
    pieces: Vec<u32>,
}

impl Tiling<'_> {
    pub fn whole(self) -> Area {
        let tiles = self.open.cols().saturating_sub(1).div_ceil(self.tile.cols).max(1);
        Area { top: 0, rows: self.open.rows(), first_tile: 0, tiles }
    }

    /// The last of them is also the first of the next area.
    pub fn cols(self, area: Area) -> Range<u32> {
        let end = (area.first_tile + area.tiles) * self.tile.cols + 1;
        area.first_tile * self.tile.cols..end.min(self.open.cols())
    }

    /// Leaves out the row above, and counts both shared columns.
    #[inline]
    pub fn holds(self, area: Area, cell: Cell) -> bool {
        (area.top..area.bottom()).contains(&cell.row) && self.cols(area).contains(&cell.col)
    }

    /// The cell at a place in the whole grid. A place counts cells in reading order, across the
    /// grid's full width, from the row above an area, so it holds when that area moves up or down.
    pub fn cell(self, place: u32) -> Cell {
        Cell::new(place / self.open.cols() - 1, place % self.open.cols())
    }

    /// What to add to a place in `area` to make it one in the whole grid.
    pub fn origin(self, area: Area) -> u32 {
        area.top * self.open.cols()
    }

    /// About how many ports there are on the side that a split has given an area.
    pub fn ports_before(self, area: Area, split: Split) -> usize {
        let cols = self.cols(area);
        let (length, way) = match split {
            Split::Rows => (cols.len() as u32, Direction::E),
            Split::Cols => (area.rows, Direction::S),
        };
        let corner = Cell::new(area.top.saturating_sub(1), cols.start);
        let is_open = |along| corner.moved(way, along).is_some_and(|cell| self.open.get(cell));
        (1..length).filter(|&along| is_open(along) & !is_open(along - 1)).count()
    }

    pub fn summarise(self, tile: Area) -> Summary {
        dispatch!(cpu(), _ => self.sweep(tile, None))
    }

    pub fn label(self, tile: Area) -> Labels {
        let mut labels = Labels { row_starts: Vec::new(), pieces: Vec::new() };
        dispatch!(cpu(), _ => self.sweep(tile, Some(&mut labels)));
        labels
    }

    /// The piece that holds an open cell.
    pub fn piece(self, tile: Area, labels: &Labels, cell: Cell) -> u32 {
        let (mut runs, mut before) = (0, 0);
        for col in (self.cols(tile).start..=cell.col).step_by(64) {
            let cells = self.open.window(cell.row, col);
            let starts = cells & !(cells << 1 | before >> 63);
            runs += (starts << 63_u32.saturating_sub(cell.col - col)).count_ones() as usize;
            before = cells;
        }
        labels.pieces[labels.row_starts[(cell.row - tile.top) as usize] + runs - 1]
    }

    #[inline(always)]
    fn sweep(self, tile: Area, mut labels: Option<&mut Labels>) -> Summary {
        let cols = self.cols(tile);
        let mut sweep = Sweep::new(cols.clone(), self.diagonal);
        let mut sides: Sides = std::array::from_fn(|_| Vec::with_capacity(40));
        let shared_cols = [
            (LEFT, (cols.start > 0).then_some(0)),
            (RIGHT, (cols.end < self.open.cols()).then(|| cols.len() - 1)),
        ];
        let mut was_open = [false; 4];
        if tile.top == 0 {
            sweep.skip_row(self.open);
        }
        for row in tile.top.saturating_sub(1)..tile.bottom() {
            sweep.advance(self.open, row, |_| {});
            let is_own = row >= tile.top;
            // A run down a shared column is a port only where it starts. Further down, the ports
            // in the shared rows carry it on, wherever each side may have been cut.
            for (side, col) in shared_cols {
                let label = col.and_then(|col| sweep.label(col));
                sides[side].extend(label.filter(|_| is_own && !was_open[side]));
                was_open[side] = label.is_some();
            }
            if !is_own {
                sweep.append_labels(&mut sides[TOP]);
            } else if let Some(labels) = &mut labels {
                labels.row_starts.push(labels.pieces.len());
                sweep.append_labels(&mut labels.pieces);
            }
        }
        if tile.bottom() < self.open.rows() {
            sweep.append_labels(&mut sides[BOTTOM]);
        }
        let sets = sweep.sets.into_sets();
        let firsts: Vec<u32> = sets.roots.iter().map(|&root| sweep.firsts[root as usize]).collect();
        let (summary, members) = Summary::new(sets.numbers, &firsts, sides);
        for label in labels.into_iter().flat_map(|labels| &mut labels.pieces) {
            *label = members.piece(*label as usize);
        }
        summary
    }
}
