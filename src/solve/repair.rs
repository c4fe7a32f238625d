//! The fewest walls that stand between the start and a target.
//!
//! Round `n` enters every cell that can be reached through `n` walls. Unless cells that touch at a
//! corner are joined, straight moves on the grid reach all that any move does, thin walls or not.

use super::BATCH;
use super::flat_grid::FlatGrid;
use crate::cancel::checkpoint;
use crate::maze::{BitGrid, Cell, Direction, Maze};

// What a cell's byte says, until it is entered. Then it holds the direction that did it.
const BARRED: u8 = 0;
const WALL: u8 = 1;
const FLOOR: u8 = 2;
const ENTERED: u8 = 8;

/// The fewest inner walls whose removal joins the start to one of `targets`, in walking order.
/// An endpoint that lies in an inner wall is one of them. `None` when no removal would do.
pub fn repair(maze: &Maze, targets: &[Cell]) -> Option<Vec<Cell>> {
    let (flat, passable) = (FlatGrid::new(&maze.open, 1), passable(maze));
    let is_usable = |cell: &Cell| passable.get(*cell) && maze.is_room(*cell);
    let start = flat.room(maze.start.filter(is_usable)?)?;
    let targets: Vec<Cell> = targets.iter().copied().filter(is_usable).collect();
    if targets.is_empty() {
        return None;
    }
    let goals = flat.rooms(&targets);
    let mut cells = flat.spread(&passable);
    for (cell, open) in cells.iter_mut().zip(flat.spread(&maze.open)) {
        *cell += open;
    }

    let is_goal = |cell| goals.contains(cell);
    let mut cell = if maze.joins_diagonals() {
        search(flat, &mut cells, Direction::ALL, start, is_goal)
    } else {
        search(flat, &mut cells, Direction::STRAIGHT, start, is_goal)
    }?;
    let mut walls = Vec::new();
    loop {
        walls.extend(Some(flat.cell(cell)).filter(|&cell| !maze.open.get(cell)));
        if cell == start {
            walls.reverse();
            return Some(walls);
        }
        cell = cell.wrapping_sub(flat.offset(Direction::ALL[usize::from(cells[cell] - ENTERED)]));
    }
}

/// The cells that are open or may be opened: all but posts and the walls of the ring.
fn passable(maze: &Maze) -> BitGrid {
    let mut passable = maze.open.clone();
    let (rows, cols) = (passable.rows(), passable.cols());
    let inner =
        BitGrid::from_fn(2, cols, |cell| (1..cols - 1).contains(&cell.col) && !maze.is_post(cell));
    for row in 1..rows.saturating_sub(1) {
        for (word, inner) in passable.row_mut(row).iter_mut().zip(inner.row(row % 2)) {
            *word |= inner;
        }
    }
    passable
}

/// The goal behind the fewest walls.
fn search<const MOVES: usize>(
    flat: FlatGrid,
    cells: &mut [u8],
    ways: [Direction; MOVES],
    start: usize,
    is_goal: impl Fn(usize) -> bool,
) -> Option<usize> {
    let offsets = ways.map(|way| flat.offset(way));
    let (mut now, mut later) = (vec![start as u32], Vec::new());
    cells[start] = BARRED;
    loop {
        checkpoint();
        for _ in 0..BATCH {
            if now.is_empty() {
                std::mem::swap(&mut now, &mut later);
            }
            let cell = now.pop()? as usize;
            if is_goal(cell) {
                return Some(cell);
            }
            for (way, offset) in ways.into_iter().zip(offsets) {
                let next = cell.wrapping_add(offset);
                match cells[next] {
                    FLOOR => now.push(next as u32),
                    WALL => later.push(next as u32),
                    _ => continue,
                }
                cells[next] = ENTERED + way as u8;
            }
        }
    }
}
