//! Paths of least cost.
//!
//! [`dijkstra`] serves every maze. Where all steps cost the same there are two fast paths:
//! [`breadth_first`], which in a classic maze goes from room to room, and [`hadlock`] for other
//! grids with four moves and one target.

pub(super) mod breadth_first;
pub(super) mod dijkstra;
pub(super) mod hadlock;

use self::dijkstra::{Costs, steps_back};
use super::{Distances, can_stand};
use crate::cancel::checkpoint;
use crate::maze::{Cell, DiagonalCost, Maze, Path, Walls};

/// A path of least cost to the nearest exit, the same one on every run and every CPU.
pub fn shortest(maze: &Maze) -> Option<Path> {
    shortest_between(maze, maze.start?, &maze.exits)
}

/// `targets` are sorted.
pub fn shortest_between(maze: &Maze, from: Cell, targets: &[Cell]) -> Option<Path> {
    let targets: Vec<Cell> = targets.iter().copied().filter(|&it| can_stand(maze, it)).collect();
    if !can_stand(maze, from) {
        return None;
    }
    let steps = match targets[..] {
        [] => None,
        _ if is_weighted(maze) => dijkstra::steps(maze, from, &targets),
        [to] if maze.walls == Walls::Blocks && !maze.moves.has_diagonals() => {
            if breadth_first::is_classic(&maze.open) {
                breadth_first::classic_steps(maze, from, to)
            } else {
                hadlock::steps(&maze.open, from, to)
            }
        }
        _ => breadth_first::steps(maze, from, &targets),
    }?;
    Some(Path { start: from, stride: maze.stride(), steps })
}

/// Whether just one path has the least cost. `None` when there is no path.
pub fn shortest_is_unique(maze: &Maze) -> Option<bool> {
    if is_weighted(maze) {
        let start = maze.start.filter(|&start| can_stand(maze, start))?;
        let (costs, _) = Costs::until(maze, start, &maze.exits)?;
        has_one_way_back(maze, |cell| costs.get(cell))
    } else {
        let (distances, step) = (Distances::new(maze), dijkstra::STRAIGHT);
        has_one_way_back(maze, |cell| Some(u64::from(distances.get(cell)?) * step))
    }
}

fn is_weighted(maze: &Maze) -> bool {
    maze.moves.has_diagonals() && maze.moves.diagonal_cost == DiagonalCost::Sqrt2
}

/// Walks back from the nearest exit, for as long as there is no choice.
fn has_one_way_back(maze: &Maze, cost: impl Fn(Cell) -> Option<u64>) -> Option<bool> {
    let exits = maze.exits.iter().filter_map(|&exit| Some((exit, cost(exit)?)));
    let least = exits.clone().map(|exit| exit.1).min()?;
    let mut choices: Vec<(Cell, u64)> = exits.filter(|exit| exit.1 == least).collect();
    while let [(cell, here)] = choices[..] {
        checkpoint();
        choices.clear();
        choices.extend(steps_back(maze, cell, here, &cost).map(|(_, before, cost)| (before, cost)));
    }
    Some(choices.is_empty())
}
