//! A maze as solvers and rules see it, whatever text it came from.

mod bit_grid;
mod cell;
mod direction;
mod moves;
mod path;

pub use bit_grid::BitGrid;
pub use cell::{Cell, Coords};
pub use direction::Direction;
pub use moves::{Corners, DiagonalCost, Moves};
pub use path::Path;

use crate::messages::{Message, Place, msg};

/// The most cells that a grid may have.
pub const MAX_CELLS: u64 = 200_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Walls {
    /// A wall takes up a whole cell.
    #[default]
    Blocks,
    /// Walls stand between rooms. The grid is a lattice of `2n + 1` cells each way: rooms where
    /// row and column are both odd (always open), posts where both are even (always closed), and
    /// between them the slots that may hold a wall. A step goes from room to room.
    Thin,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Maze {
    /// Set where there is no wall.
    pub open: BitGrid,
    pub walls: Walls,
    /// Like an exit, it may lie in a wall or off the grid.
    pub start: Option<Cell>,
    /// In reading order, without repeats.
    pub exits: Vec<Cell>,
    pub moves: Moves,
    /// What people call the first row and column: 0 or 1.
    pub origin: u32,
}

impl Maze {
    /// How many cells of the grid one step covers.
    pub fn stride(&self) -> u32 {
        match self.walls {
            Walls::Blocks => 1,
            Walls::Thin => 2,
        }
    }

    /// Rows and columns as people count them: rooms, where walls are thin.
    pub fn size(&self) -> (u32, u32) {
        (self.open.rows() / self.stride(), self.open.cols() / self.stride())
    }

    /// The coordinates of a cell. A thin wall or post has those of the room below and right of it.
    pub fn coords(&self, cell: Cell) -> Coords {
        Coords(cell.row / self.stride(), cell.col / self.stride())
    }

    pub fn cell_at(&self, Coords(row, col): Coords) -> Cell {
        let scale = |index: u32| index.saturating_mul(self.stride()) | (self.stride() - 1);
        Cell::new(scale(row), scale(col))
    }

    /// The cell that a setting names, counting from `origin`.
    pub fn cell_as_typed(&self, Coords(row, col): Coords, origin: u32) -> Cell {
        self.cell_at(Coords(row.wrapping_sub(origin), col.wrapping_sub(origin)))
    }

    /// The ring's cells that could hold a wall, clockwise from the top left, each once.
    pub fn ring(&self) -> impl Iterator<Item = Cell> {
        let (bottom, right) =
            (self.open.rows().saturating_sub(1), self.open.cols().saturating_sub(1));
        let top_side = (0..self.open.cols()).map(|col| Cell::new(0, col));
        let right_side = (1..=bottom).map(move |row| Cell::new(row, right));
        let bottom_side =
            (0..if bottom > 0 { right } else { 0 }).rev().map(move |col| Cell::new(bottom, col));
        let left_side = (1..if right > 0 { bottom } else { 0 }).rev().map(|row| Cell::new(row, 0));
        top_side
            .chain(right_side)
            .chain(bottom_side)
            .chain(left_side)
            .filter(|&cell| !self.is_post(cell))
    }

    /// The room that a cell of the ring opens into. Among blocks, that is the cell itself.
    pub fn room_at(&self, cell: Cell) -> Cell {
        let inside = |index: u32, len: u32| index.min(len.saturating_sub(2)).max(1);
        match self.walls {
            Walls::Blocks => cell,
            Walls::Thin => {
                Cell::new(inside(cell.row, self.open.rows()), inside(cell.col, self.open.cols()))
            }
        }
    }

    /// A cell as messages name it, such as `(3,4)`.
    pub fn label(&self, cell: Cell) -> Place {
        let Coords(row, col) = self.coords(cell);
        Place(row.saturating_add(self.origin).into(), col.saturating_add(self.origin).into())
    }

    /// Cells as a setting names them, such as `3,4;5,6`.
    pub fn as_setting(&self, cells: &[Cell]) -> String {
        let places = cells.iter().map(|&cell| self.label(cell));
        places.map(|Place(row, col)| format!("{row},{col}")).collect::<Vec<_>>().join(";")
    }

    /// Some walls as messages name them: `(2,3), (2,4)`, or `east of (2,3)` where they are thin.
    pub fn name_walls(&self, walls: &[Cell]) -> Message {
        const SHOWN: usize = 6;
        let name = |&wall: &Cell| match self.walls {
            Walls::Thin if wall.row % 2 == 1 && wall.col > 0 => {
                msg::beside("E", self.label(Cell::new(wall.row, wall.col - 1)))
            }
            Walls::Thin if wall.row > 0 => {
                msg::beside("S", self.label(Cell::new(wall.row - 1, wall.col)))
            }
            _ => self.label(wall).into(),
        };
        let names = Message::join(walls.iter().take(SHOWN).map(name), msg::list);
        if walls.len() > SHOWN { msg::and_more(names, walls.len() - SHOWN) } else { names }
    }

    /// Whether a path could stand here: anywhere among blocks, in a room among thin walls.
    pub fn is_room(&self, cell: Cell) -> bool {
        self.walls == Walls::Blocks || (cell.row & cell.col & 1 == 1)
    }

    pub fn is_post(&self, cell: Cell) -> bool {
        self.walls == Walls::Thin && ((cell.row | cell.col) & 1 == 0)
    }

    /// Any cell among blocks; among thin walls, the slots between posts.
    pub fn can_hold_wall(&self, cell: Cell) -> bool {
        self.walls == Walls::Blocks || (cell.row ^ cell.col) & 1 == 1
    }

    pub fn is_exit(&self, cell: Cell) -> bool {
        self.exits.binary_search(&cell).is_ok()
    }

    pub fn is_endpoint(&self, cell: Cell) -> bool {
        self.start == Some(cell) || self.is_exit(cell)
    }

    /// Whether cells that touch only at a corner are joined. Under every other rule a diagonal
    /// move reaches nothing that two straight ones would not.
    pub fn joins_diagonals(&self) -> bool {
        self.walls == Walls::Blocks
            && self.moves.has_diagonals()
            && self.moves.corners == Corners::Squeeze
    }

    /// Where a step from `from` lands, unless a wall, a corner or the grid's edge forbids it.
    /// This is the definition of a move: every solver agrees with it.
    pub fn step(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let to = from.moved(direction, self.stride()).filter(|&to| self.open.get(to))?;
        let Some((vertical, horizontal)) = direction.components() else {
            return self.open.get(from.moved(direction, 1)?).then_some(to);
        };
        let goes_round = |first: Direction, second: Direction| {
            self.step(from, first).and_then(|corner| self.step(corner, second)).is_some()
        };
        let allowed = match self.moves.corners {
            Corners::Squeeze if self.walls == Walls::Blocks => true,
            Corners::Never => goes_round(vertical, horizontal) && goes_round(horizontal, vertical),
            _ => goes_round(vertical, horizontal) || goes_round(horizontal, vertical),
        };
        allowed.then_some(to)
    }

    /// The cells one step from `from`, in the order that the stack solver tries them.
    pub fn neighbours(&self, from: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        self.moves.order.iter().filter_map(move |&way| Some((way, self.step(from, way)?)))
    }
}
