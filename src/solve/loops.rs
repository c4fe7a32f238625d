//! Cycles among the open cells, under straight moves.

use fearless_simd::dispatch;

use super::sweep::Sweep;
use super::{Regions, cpu};
use crate::cancel::checkpoint;
use crate::maze::{BitGrid, Cell, Direction, Maze, Walls};

/// One cell on each independent cycle, in the reading order of the cycles' last cells. Where it
/// can, it is one that a wall could take without cutting off anything else.
pub fn loops(maze: &Maze) -> impl Iterator<Item = Cell> {
    let open = &maze.open;
    let mut sweep = Sweep::new(0..open.cols(), false);
    let last_cells = (0..open.rows()).flat_map(move |row| {
        checkpoint();
        let mut lasts: Vec<u64> = squares(open, row).collect();
        let mark = |col: usize| lasts[col / 64] |= 1 << (col % 64);
        dispatch!(cpu(), _ => sweep.advance(open, row, mark));
        lasts.into_iter().zip(0..).flat_map(move |(word, index)| {
            BitGrid::bits(word).map(move |bit| Cell::new(row, index * 64 + bit))
        })
    });
    last_cells.map(|last| place_for_wall(maze, last))
}

/// How many cells [`loops`] gives, by Euler's formula.
pub fn loop_count(maze: &Maze) -> u64 {
    let open = &maze.open;
    let pairs = |row| across(open.row(row).iter().copied()).chain(down(open, row));
    let edges: u64 = (0..open.rows()).flat_map(pairs).map(|it| u64::from(it.count_ones())).sum();
    edges + Regions::once(open, false).count() - open.count()
}

/// The open cells of a row that have an open cell above.
fn down(open: &BitGrid, row: u32) -> impl Iterator<Item = u64> {
    let above = open.row(row.saturating_sub(1));
    open.row(row).iter().zip(above).map(move |(here, above)| if row > 0 { here & above } else { 0 })
}

/// Those of a row's cells that have another on their left.
fn across(cells: impl Iterator<Item = u64>) -> impl Iterator<Item = u64> {
    cells.scan(0, |before, word| Some(word & (word << 1 | std::mem::replace(before, word) >> 63)))
}

/// The last cells of open 2×2 squares.
fn squares(open: &BitGrid, row: u32) -> impl Iterator<Item = u64> {
    across(down(open, row))
}

/// A cycle runs through its last cell, and the cells left of it and above it.
fn place_for_wall(maze: &Maze, last: Cell) -> Cell {
    let (left, above) = (Cell::new(last.row, last.col - 1), Cell::new(last.row - 1, last.col));
    if maze.walls == Walls::Thin {
        return left;
    }
    let is_junction =
        |cell| Direction::STRAIGHT.into_iter().filter_map(|way| maze.step(cell, way)).count() > 2;
    let drawbacks = |&cell: &Cell| (maze.is_endpoint(cell), is_junction(cell));
    [last, left, above].into_iter().min_by_key(drawbacks).unwrap_or(last)
}
