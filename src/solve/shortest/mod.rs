//! Paths of least cost.
//!
//! [`a_star`] serves every maze. Where all steps cost the same, unless diagonally across open
//! ground, there are two fast paths:
//! [`breadth_first`], which in a classic maze goes from room to room, and [`hadlock`] for other
//! grids with four moves and one target.

pub(super) mod a_star;
pub(super) mod breadth_first;
pub(super) mod hadlock;

use self::a_star::cost_of;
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
        _ if is_weighted(maze) || (maze.moves.has_diagonals() && is_open_ground(maze)) => {
            a_star::steps(maze, from, &targets)
        }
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
        has_one_way_back(maze, a_star::costs(maze, start, &maze.exits))
    } else {
        let (distances, step) = (Distances::new(maze), a_star::STRAIGHT);
        has_one_way_back(maze, |cell| Some(u64::from(distances.get(cell)?) * step))
    }
}

/// Where walls are this few, a sense of direction saves more than it costs.
fn is_open_ground(maze: &Maze) -> bool {
    maze.open.count() * 5 > u64::from(maze.open.rows()) * u64::from(maze.open.cols()) * 4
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
        choices.extend(maze.neighbours(cell).filter_map(|(way, before)| {
            Some((before, cost(before).filter(|cost| cost + cost_of(maze, way) == here)?))
        }));
    }
    Some(choices.is_empty())
}
