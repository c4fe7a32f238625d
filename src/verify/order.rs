//! Finds an order of directions under which the stack solver takes a given path.

use crate::maze::{BitGrid, Cell, Direction, Maze, Path};

/// Of the orders that give `path`, the one nearest to the maze's own.
///
/// A direction that leads only to dead ends may be tried at any time. So at each cell, the one that
/// the path takes has to come before just those others from which an exit can still be reached.
pub fn order_of(maze: &Maze, path: &Path) -> Option<Vec<Direction>> {
    let cells: Vec<Cell> = path.cells().collect();
    let (_, stacked) = cells.split_last()?;
    if stacked.iter().any(|&cell| maze.is_exit(cell)) {
        return None;
    }
    let mut unreached = maze.open.clone();
    stacked.iter().for_each(|&cell| unreached.set(cell, false));
    let mut leads_out = maze.open.blank();
    for &exit in &maze.exits {
        if unreached.get(exit) && maze.is_room(exit) {
            flood(maze, exit, &mut unreached, &mut leads_out);
        }
    }
    // For each direction, a bit for each that has to come before it.
    let mut after = [0u8; 8];
    for (&cell, &taken) in stacked.iter().zip(&path.steps).rev() {
        for (way, next) in maze.neighbours(cell) {
            after[way as usize] |= u8::from(way != taken && leads_out.get(next)) << taken as u8;
        }
        flood(maze, cell, &mut unreached, &mut leads_out);
    }
    let mut placed = 0u8;
    let next = |_| {
        let is_free =
            |&&way: &&Direction| placed >> way as u8 & 1 == 0 && after[way as usize] & !placed == 0;
        let way = *maze.moves.order.iter().find(is_free)?;
        placed |= 1 << way as u8;
        Some(way)
    };
    maze.moves.order.iter().map(next).collect()
}

/// Moves `from`, and all of `unreached` that it is joined to, into `reached`.
fn flood(maze: &Maze, from: Cell, unreached: &mut BitGrid, reached: &mut BitGrid) {
    unreached.set(from, false);
    let (mut waiting, mut here) = (Vec::new(), Some(from));
    while let Some(cell) = here {
        reached.set(cell, true);
        for (_, next) in maze.neighbours(cell) {
            if unreached.get(next) {
                unreached.set(next, false);
                waiting.push(next);
            }
        }
        here = waiting.pop();
    }
}

/// The maze's own order, then those that other programs are likely to have: any order of four, or
/// eight that go round the compass.
pub fn usual_orders(maze: &Maze) -> impl Iterator<Item = Vec<Direction>> {
    let rounds = (0..if maze.moves.has_diagonals() { 16 } else { 0 }).map(|number: usize| {
        let turn = if number < 8 { 1 } else { 7 };
        (0..8).map(|at| Direction::ALL[(number + at * turn) % 8]).collect()
    });
    [maze.moves.order.clone()].into_iter().chain(Direction::straight_orders()).chain(rounds)
}
