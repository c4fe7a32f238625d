//! Random mazes of every kind, with endpoints that are sometimes absent, walled in or off the grid.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::maze::{BitGrid, Cell, Corners, DiagonalCost, Maze, Moves, Walls};

pub struct Dice(Pcg64Mcg);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.next_u32() % limit.max(1)
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize]
    }

    pub fn cell(&mut self, rows: u32, cols: u32) -> Cell {
        Cell::new(self.below(rows), self.below(cols))
    }

    /// Noise, or with `lattice`, noise between closed posts and open rooms.
    pub fn grid(&mut self, rows: u32, cols: u32, lattice: bool) -> BitGrid {
        let floor = self.pick(&[35, 50, 60, 70, 80, 95, 100]);
        BitGrid::from_fn(rows, cols, |cell| match cell.row % 2 + cell.col % 2 {
            0 if lattice => false,
            2 if lattice => true,
            _ => self.percent(floor),
        })
    }

    pub fn maze(&mut self, max_rows: u32, max_cols: u32) -> Maze {
        let walls = self.pick(&[Walls::Blocks, Walls::Blocks, Walls::Thin]);
        let thin = u32::from(walls == Walls::Thin);
        let (rows, cols) = (self.below(max_rows + 1) | thin, self.below(max_cols + 1) | thin);
        let lattice = walls == Walls::Thin || self.percent(40);
        let mut open = self.grid(rows, cols, lattice);
        if walls == Walls::Blocks && rows * cols > 0 {
            for _ in 0..rows * cols / 30 {
                open.set(self.cell(rows, cols), false);
            }
        }

        let mut moves = if self.percent(50) { Moves::four() } else { Moves::eight() };
        for last in 1..moves.order.len() {
            moves.order.swap(last, self.below(last as u32 + 1) as usize);
        }
        moves.corners = self.pick(&[Corners::Squeeze, Corners::Cut, Corners::Never]);
        moves.diagonal_cost = self.pick(&[DiagonalCost::One, DiagonalCost::Sqrt2]);

        let floor: Vec<Cell> = open.cells().filter(|it| it.row & it.col & thin == thin).collect();
        let endpoint = |dice: &mut Self| match floor.is_empty() || dice.percent(5) {
            true => dice.cell(rows + 2, cols + 2),
            false => dice.pick(&floor),
        };
        let start = self.percent(98).then(|| endpoint(self));
        let exits = self.pick(&[0, 1, 1, 1, 1, 2, 5]);
        let mut exits: Vec<Cell> = (0..exits).map(|_| endpoint(self)).collect();
        exits.sort();
        exits.dedup();
        Maze { open, walls, start, exits, moves, origin: 0 }
    }
}

/// Mazes with their seeds: mostly tiny, some several words wide, and a few that take a search
/// several rounds.
pub fn mazes(count: u64) -> impl Iterator<Item = (u64, Maze)> {
    (0..count).map(|seed| {
        let (rows, cols) = match seed % 40 {
            0 => (160, 200),
            1..10 => (16, 200),
            _ => (12, 12),
        };
        (seed, Dice::new(seed).maze(rows, cols))
    })
}
