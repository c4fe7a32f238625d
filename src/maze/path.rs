use std::f64::consts::SQRT_2;
use std::iter::once;

use super::{BitGrid, Cell, DiagonalCost, Direction};

/// A walk through a maze, at one byte a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub start: Cell,
    /// The maze's [stride](super::Maze::stride).
    pub stride: u32,
    pub steps: Vec<Direction>,
}

impl Path {
    /// Every cell in walking order, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        once(self.start).chain(self.steps.iter().scan(self.start, |cell, &direction| {
            *cell = cell.moved(direction, self.stride)?;
            Some(*cell)
        }))
    }

    /// Its cells, as a set of the same size as `like`.
    pub fn to_grid(&self, like: &BitGrid) -> BitGrid {
        let mut grid = like.blank();
        self.cells().for_each(|cell| grid.set(cell, true));
        grid
    }

    pub fn end(&self) -> Cell {
        let sum = |(down, right), way: &Direction| (down + way.delta().0, right + way.delta().1);
        let (down, right) = self.steps.iter().fold((0, 0), sum);
        let moved = |line: u32, steps: i32| line.wrapping_add_signed(steps * self.stride as i32);
        Cell::new(moved(self.start.row, down), moved(self.start.col, right))
    }

    /// Paths with equally many straight and diagonal steps have exactly the same cost.
    pub fn cost(&self, diagonal_cost: DiagonalCost) -> f64 {
        let diagonals = match diagonal_cost {
            DiagonalCost::One => 0,
            DiagonalCost::Sqrt2 => self.steps.iter().filter(|step| step.is_diagonal()).count(),
        };
        (self.steps.len() - diagonals) as f64 + diagonals as f64 * SQRT_2
    }
}
