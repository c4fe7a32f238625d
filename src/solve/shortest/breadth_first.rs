//! Shortest paths where every step costs the same.

use crate::maze::{BitGrid, Cell, Direction, Maze};
use crate::solve::flat_grid::FlatGrid;
use crate::solve::flood::flood;

pub fn steps(maze: &Maze, from: Cell, targets: &[Cell]) -> Option<Vec<Direction>> {
    Some(search(maze, FlatGrid::of(maze), &[from], targets)?.steps)
}

/// Whether there is a wall wherever row and column are both even, as in most generated mazes.
/// Then straight moves can turn only where both are odd.
pub fn is_classic(open: &BitGrid) -> bool {
    const EVEN: u64 = u64::MAX / 3;
    (0..open.rows()).step_by(2).all(|row| open.row(row).iter().fold(0, |a, b| a | b) & EVEN == 0)
}

/// Searches a [classic](is_classic) maze two cells at a time, as if its walls were thin.
pub fn classic_steps(maze: &Maze, from: Cell, to: Cell) -> Option<Vec<Direction>> {
    if from == to {
        return Some(Vec::new());
    }
    let flat = FlatGrid::new(&maze.open, 2);
    // An endpoint is a room, or else it lies a step from each of the rooms that it joins.
    let rooms_by = |cell: Cell| match flat.room(cell) {
        Some(_) => vec![cell],
        None => maze.neighbours(cell).map(|(_, room)| room).collect(),
    };
    let step = |from, to| maze.neighbours(from).find(|next| next.1 == to).map(|next| next.0);
    let Route { first, last, steps } = search(maze, flat, &rooms_by(from), &rooms_by(to))?;
    let doubled = steps.into_iter().map(|way| [way; 2]).collect::<Vec<_>>().into_flattened();
    Some(step(from, first).into_iter().chain(doubled).chain(step(last, to)).collect())
}

struct Route {
    first: Cell,
    last: Cell,
    steps: Vec<Direction>,
}

fn search(maze: &Maze, flat: FlatGrid, starts: &[Cell], targets: &[Cell]) -> Option<Route> {
    let starts: Vec<usize> = starts.iter().filter_map(|&start| flat.room(start)).collect();
    let goals = flat.rooms(targets);
    let mut backs = vec![0; flat.len()];
    let slots = &mut backs[..];
    let is_goal = |room| goals.contains(room);
    let last = flood(maze, flat, &starts, is_goal, |new, _, back| slots[new] = back as u8)?;
    let (first, steps) = flat.retrace(&backs, last, &starts);
    Some(Route { first: flat.cell(first), last: flat.cell(last), steps })
}
