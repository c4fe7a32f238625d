//! The mazes that are timed.

use std::fmt;

use maze_lsp::generate::{Algorithm, Recipe, generate};
use maze_lsp::maze::{BitGrid, Cell, Maze};
use maze_lsp::solve::Distances;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub const SIDES: [u32; 2] = [1001, 4001];
pub const SEEDS: [u64; 3] = [0, 1, 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// By the backtracker, Kruskal or Prim, according to the seed.
    Perfect,
    /// The same with a tenth of the inner walls opened.
    Braided,
    /// Three cells in ten are wall.
    Random,
    /// Rooms 40 cells wide, with a door in each wall.
    Rooms,
    /// Open ground, on which one cell in fifty is wall.
    Field,
    /// One corridor that winds down and up, so that every run in a row is one cell long.
    Serpentine,
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&format!("{self:?}").to_lowercase())
    }
}

pub struct Dice(Pcg64Mcg);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.next_u32() % limit
    }

    pub fn cell(&mut self, side: u32) -> Cell {
        Cell::new(1 + self.below(side - 2), 1 + self.below(side - 2))
    }
}

impl Kind {
    /// Those that the goals' means are taken over.
    pub const MAIN: [Self; 4] = [Self::Perfect, Self::Braided, Self::Random, Self::Rooms];

    /// A bordered maze with a path from its top left corner to its bottom right one.
    pub fn maze(self, side: u32, seed: u64) -> Maze {
        let last = side - 1;
        let inner = |is_open: &mut dyn FnMut(Cell) -> bool| {
            BitGrid::from_fn(side, side, |it| it.row % last > 0 && it.col % last > 0 && is_open(it))
        };
        let mut dice = Dice::new(seed);
        let open = match self {
            Self::Perfect => carved(side, seed, 0.0),
            Self::Braided => carved(side, seed, 0.1),
            // Clear corners keep the endpoints out of pockets.
            Self::Random => inner(&mut |Cell { row, col }| {
                dice.below(10) >= 3 || row.max(col) < 16 || row.min(col) > last - 16
            }),
            Self::Rooms => inner(&mut |Cell { row, col }| {
                let room = seed << 32 | u64::from(row / 40) << 16 | u64::from(col / 40);
                let is_door = |along: u32, wall: u64| {
                    (along % 40).abs_diff(2 + Dice::new(room * 2 + wall).below(37)) < 2
                };
                (row % 40 > 0 || is_door(col, 0)) && (col % 40 > 0 || is_door(row, 1))
            }),
            Self::Field => {
                inner(&mut |Cell { row, col }| row.abs_diff(col) < 2 || dice.below(50) > 0)
            }
            Self::Serpentine => inner(&mut |Cell { row, col }| {
                col % 2 == 1 || row == if col % 4 == 0 { 1 } else { last - 1 }
            }),
        };
        let (start, exit) = (Cell::new(1, 1), Cell::new(last - 1, last - 1));
        Maze { open, start: Some(start), exits: vec![exit], ..Maze::default() }
    }
}

fn carved(side: u32, seed: u64, loops: f64) -> BitGrid {
    let algorithm =
        [Algorithm::Backtracker, Algorithm::Kruskal, Algorithm::Prim][seed as usize % 3];
    let recipe = Recipe { rows: side, cols: side, algorithm, seed, loops, ..Recipe::default() };
    generate(&recipe).expect("the side is odd").open
}

/// The same walls, with two random endpoints that a path joins.
pub fn with_random_endpoints(maze: &Maze, seed: u64) -> Maze {
    let (distances, mut dice) = (Distances::new(maze), Dice::new(!seed));
    let cells = std::iter::repeat_with(|| dice.cell(maze.open.rows()));
    let mut reached = cells.filter(|&cell| distances.get(cell).is_some());
    Maze { start: reached.next(), exits: Vec::from_iter(reached.next()), ..maze.clone() }
}

/// A maze as other programs hold it: a character for each cell, row after row.
pub struct Flat {
    pub cells: Vec<u8>,
    pub side: usize,
    pub start: usize,
    pub exit: usize,
}

impl Flat {
    pub fn new(maze: &Maze) -> Self {
        let side = maze.open.cols() as usize;
        let index = |cell: Cell| cell.row as usize * side + cell.col as usize;
        let mut cells = vec![b'#'; side * side];
        maze.open.cells().for_each(|cell| cells[index(cell)] = b' ');
        let start = index(maze.start.expect("every maze here has a start"));
        Self { cells, side, start, exit: index(maze.exits[0]) }
    }

    /// East, south, west and north.
    pub fn around(&self, cell: usize) -> [usize; 4] {
        [cell + 1, cell + self.side, cell - 1, cell - self.side]
    }
}
