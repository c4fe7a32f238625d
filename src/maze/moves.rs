use super::Direction;

/// Which walls a diagonal move may pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Corners {
    /// Between two.
    #[default]
    Squeeze,
    /// Beside one.
    Cut,
    /// Beside none.
    Never,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum DiagonalCost {
    #[default]
    One,
    Sqrt2,
}

/// How one may move through a maze.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Moves {
    /// The four straight directions or all eight, each once, as the stack solver tries them.
    pub order: Vec<Direction>,
    pub corners: Corners,
    pub diagonal_cost: DiagonalCost,
}

impl Moves {
    pub fn four() -> Self {
        Self {
            order: Direction::STRAIGHT.to_vec(),
            corners: Corners::default(),
            diagonal_cost: DiagonalCost::default(),
        }
    }

    pub fn eight() -> Self {
        Self { order: Direction::ALL.to_vec(), ..Self::four() }
    }

    pub fn has_diagonals(&self) -> bool {
        self.order.len() == 8
    }
}

impl Default for Moves {
    fn default() -> Self {
        Self::four()
    }
}
