//! Rows and columns as an answer gives them, which may lie off the grid.

use crate::maze::{Cell, Coords, Direction, Maze};

/// A row and a column, counted from 0.
pub type Place = (i32, i32);

/// How many cells the grid has.
pub fn area(maze: &Maze) -> u64 {
    u64::from(maze.open.rows()) * u64::from(maze.open.cols())
}

pub fn place_of(maze: &Maze, cell: Cell) -> Place {
    let Coords(row, col) = maze.coords(cell);
    (row as i32, col as i32)
}

/// The cell at a place, unless that is off the grid.
pub fn cell_of(maze: &Maze, (row, col): Place) -> Option<Cell> {
    let cell = maze.cell_at(Coords(row.try_into().ok()?, col.try_into().ok()?));
    maze.open.in_bounds(cell).then_some(cell)
}

pub fn is_start(maze: &Maze, place: Place) -> bool {
    cell_of(maze, place).is_some_and(|cell| maze.start == Some(cell))
}

pub fn is_exit(maze: &Maze, place: Place) -> bool {
    cell_of(maze, place).is_some_and(|cell| maze.is_exit(cell))
}

pub fn moved((row, col): Place, way: Direction) -> Place {
    (row.saturating_add(way.delta().0), col.saturating_add(way.delta().1))
}

pub fn shifted((row, col): Place, by: i32) -> Place {
    (row.saturating_add(by), col.saturating_add(by))
}

/// Whether they share a side or a corner.
pub fn touch(one: Place, other: Place) -> bool {
    one.0.abs_diff(other.0).max(one.1.abs_diff(other.1)) == 1
}

/// The places that `moves` lead through, `from` included.
pub fn along(
    from: Place,
    moves: impl IntoIterator<Item = Direction>,
) -> impl Iterator<Item = Place> {
    let rest = moves.into_iter().scan(from, |place, way| {
        *place = moved(*place, way);
        Some(*place)
    });
    std::iter::once(from).chain(rest)
}
