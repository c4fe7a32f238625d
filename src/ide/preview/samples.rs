//! A window of the maze at one byte a sample. `docs/protocol.md` has the table of values.

use super::Area;
use crate::cancel::checkpoint;
use crate::maze::{BitGrid, Cell, Direction, Maze};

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
    pub fn new(maze: &Maze, window: Area, scale: u32, ground: impl Fn(Cell) -> Ground) -> Self {
        let (window, scale, count) = fit(&maze.open, window, scale);
        let mut bytes = Vec::with_capacity(count);
        for row in window.row_range().step_by(scale as usize) {
            checkpoint();
            let corners = window.col_range().step_by(scale as usize).map(|col| Cell::new(row, col));
            bytes.extend(corners.map(|corner| match probe(&maze.open, corner, scale.min(PROBE)) {
                None => WALL,
                Some((open, walls)) => encode(ground(room_beside(maze, open)), walls),
            }));
        }
        Self { window, scale, bytes }
    }

    /// Puts a cell on the path, which entered it going `way`.
    pub fn mark_path(&mut self, maze: &Maze, cell: Cell, way: Option<Direction>) {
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

/// The first open cell of a square, and how many fifteenths of the square are wall.
fn probe(grid: &BitGrid, corner: Cell, side: u32) -> Option<(Cell, u8)> {
    let (rows, cols) = (side.min(grid.rows() - corner.row), side.min(grid.cols() - corner.col));
    let (word, shift) = (corner.col as usize / 64, corner.col % 64);
    // The square's rows, a byte each.
    let square = (0..rows).fold(0, |square, row| {
        let words = grid.row(corner.row + row);
        let next = words.get(word + 1).copied().unwrap_or(0);
        let bits = ((u128::from(next) << 64 | u128::from(words[word])) >> shift) as u64;
        square | (bits & ((1 << cols) - 1)) << (row * PROBE)
    });
    let first = BitGrid::bits(square).next()?;
    let walls = (rows * cols - square.count_ones()) * u32::from(WALL) / (rows * cols);
    Some((Cell::new(corner.row + first / PROBE, corner.col + first % PROBE), walls as u8))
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
