//! A window of the maze at one byte a sample. `docs/protocol.md` has the table of values.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::Area;
use crate::cancel::checkpoint;
use crate::maze::{BitGrid, Cell, Direction, Maze, Path};

/// The most samples in a picture. A window that would need more gets a coarser scale.
pub const MAX_SAMPLES: u64 = 1 << 22;

const WALL: u8 = 0x0f;
const PATH: u8 = 0x30;
const HEAT: u8 = 0x80;

/// A sample looks at no more cells than this each way, so its cost doesn't grow with the scale.
const PROBE: u32 = 8;

/// What an open cell shows where no path covers it.
#[derive(Clone, Copy)]
pub enum Ground {
    Floor,
    Sealed,
    DeadEnd,
    Heat { distance: u32, farthest: u32 },
}

pub struct Samples {
    pub window: Area,
    pub scale: u32,
    pub bytes: Vec<u8>,
}

impl Samples {
    /// `ground` is asked about one open room of each sample.
    pub fn new(
        maze: &Maze,
        window: Area,
        scale: u32,
        mut ground: impl FnMut(Cell) -> Ground,
    ) -> Self {
        let (window, scale, count) = fit(&maze.open, window, scale);
        let mut bytes = Vec::with_capacity(count);
        let mut band = Band::default();
        // Counting bits is one instruction only on the CPUs that are asked for it.
        dispatch!(Level::new(), _ => for row in window.row_range().step_by(scale as usize) {
            checkpoint();
            band.load(&maze.open, row, window.col_range(), scale.min(PROBE));
            for col in window.col_range().step_by(scale as usize) {
                bytes.push(match band.probe(col) {
                    None => WALL,
                    Some((open, walls)) => encode(ground(room_beside(maze, open)), walls),
                });
            }
        });
        Self { window, scale, bytes }
    }

    /// Puts on the path each sample that has any of `cells`.
    pub fn mark_cells(&mut self, cells: &BitGrid) {
        let Self { window, scale, .. } = *self;
        let (rows, cols) = (window.row_range(), window.col_range());
        for top in rows.clone().step_by(scale as usize) {
            for word in cols.start / 64..cols.end.div_ceil(64) {
                let band = top..rows.end.min(top + scale);
                let mut left = band.fold(0, |any, row| any | cells.row(row)[word as usize]);
                while left != 0 {
                    let col = word * 64 + left.trailing_zeros();
                    self.set(Cell::new(top, col), PATH + 8);
                    let next_sample = (col / scale + 1) * scale - word * 64;
                    left &= u64::MAX.unbounded_shl(next_sample);
                }
            }
        }
    }

    pub fn mark_path(&mut self, maze: &Maze, path: &Path) {
        let ways = std::iter::once(None).chain(path.steps.iter().copied().map(Some));
        path.cells().zip(ways).for_each(|(cell, way)| self.mark_step(maze, cell, way));
    }

    /// Puts a cell on the path, which entered it going `way`.
    pub fn mark_step(&mut self, maze: &Maze, cell: Cell, way: Option<Direction>) {
        let way = way.filter(|_| self.scale == 1);
        self.set(cell, PATH + way.map_or(8, |way| way as u8));
        let doorway =
            way.filter(|_| maze.stride() > 1).and_then(|way| cell.moved(way.opposite(), 1));
        if let Some(doorway) = doorway.filter(|&doorway| maze.open.get(doorway)) {
            self.set(doorway, PATH + 8);
        }
    }

    fn set(&mut self, cell: Cell, value: u8) {
        let Self { window, scale, .. } = *self;
        if window.contains(cell) {
            let (row, col) = ((cell.row - window.row) / scale, (cell.col - window.col) / scale);
            self.bytes[(row * window.cols.div_ceil(scale) + col) as usize] = value;
        }
    }
}

/// The window and scale that will be used, and how many samples they make.
fn fit(grid: &BitGrid, window: Area, scale: u32) -> (Area, u32, usize) {
    let mut scale = scale.max(1);
    loop {
        let window = window.aligned(grid, scale);
        let count = u64::from(window.rows.div_ceil(scale)) * u64::from(window.cols.div_ceil(scale));
        if count <= MAX_SAMPLES {
            return (window, scale, count as usize);
        }
        scale += 1;
    }
}

/// The rows that one row of samples looks at, cut so that a square takes two loads.
#[derive(Default)]
struct Band {
    /// For each eight columns, a byte from each row.
    blocks: Vec<u64>,
    first_block: u32,
    top: u32,
    rows: u32,
    side: u32,
    grid_cols: u32,
}

/// The lowest bit of each byte.
const EACH_ROW: u64 = u64::MAX / 0xff;

/// For a square of so many cells with so many open, the fifteenths that are wall. It saves a division.
static WALL_SHARES: [[u8; 65]; 65] = {
    let (mut shares, mut at) = ([[0; 65]; 65], 65);
    while at < 65 * 65 {
        let (cells, open): (usize, usize) = (at / 65, at % 65);
        shares[cells][open] = (cells.saturating_sub(open) * WALL as usize / cells) as u8;
        at += 1;
    }
    shares
};

impl Band {
    #[inline(always)]
    fn load(&mut self, grid: &BitGrid, top: u32, cols: Range<u32>, side: u32) {
        let words = cols.start as usize / 64..grid.words_per_row().min(cols.end as usize / 64 + 2);
        (self.top, self.rows, self.side) = (top, side.min(grid.rows() - top), side);
        (self.first_block, self.grid_cols) = (words.start as u32 * 8, grid.cols());
        self.blocks.clear();
        self.blocks.resize(words.len() * 8 + 1, 0);
        for row in 0..self.rows {
            for (blocks, word) in self
                .blocks
                .as_chunks_mut::<8>()
                .0
                .iter_mut()
                .zip(&grid.row(top + row)[words.clone()])
            {
                for (block, byte) in blocks.iter_mut().zip(word.to_le_bytes()) {
                    *block |= u64::from(byte) << (row * PROBE);
                }
            }
        }
    }

    /// The first open cell of a square, and how many fifteenths of the square are wall.
    #[inline(always)]
    fn probe(&self, left: u32) -> Option<(Cell, u8)> {
        let (block, shift) = ((left / 8 - self.first_block) as usize, left % 8);
        let cols = self.side.min(self.grid_cols - left);
        let first_cols = |count: u32| EACH_ROW * ((1 << count) - 1);
        let low = self.blocks[block] >> shift & first_cols(8 - shift);
        let high = (self.blocks[block + 1] & first_cols(shift)) << (8 - shift);
        let (square, cells) = ((low | high) & first_cols(cols), self.rows * cols);
        let first = BitGrid::bits(square).next()?;
        let walls = WALL_SHARES[cells as usize][square.count_ones() as usize];
        Some((Cell::new(self.top + first / PROBE, left + first % PROBE), walls))
    }
}

/// The cell itself, or for a doorway between thin walls, a room that it leads to.
fn room_beside(maze: &Maze, cell: Cell) -> Cell {
    let thin = maze.stride() - 1;
    let inward = |index: u32, count: u32| (index | thin).min(count.saturating_sub(1 + thin));
    Cell::new(inward(cell.row, maze.open.rows()), inward(cell.col, maze.open.cols()))
}

fn encode(ground: Ground, walls: u8) -> u8 {
    match ground {
        Ground::Floor => walls,
        Ground::Sealed => 0x10 + walls,
        Ground::DeadEnd => 0x20 + walls,
        Ground::Heat { distance, farthest } => {
            HEAT + (u64::from(distance) * 127 / u64::from(farthest.max(1))) as u8
        }
    }
}
