//! Paths of least cost.
//!
//! [`a_star`] serves every maze, and [`Method`] lists the fast paths beside it.

pub(super) mod a_star;
pub(super) mod breadth_first;
pub(super) mod hadlock;
pub(super) mod jump;

use self::a_star::cost_of;
use self::jump::Jumper;
use super::{Distances, can_stand};
use crate::cancel::checkpoint;
use crate::maze::{Cell, Corners, DiagonalCost, Maze, Path, Walls};

/// A path of least cost to the nearest exit, the same one on every run and every CPU.
pub fn shortest(maze: &Maze) -> Option<Path> {
    let start = maze.start?;
    Router::new(maze).path(start, &maze.exits)
}

/// Finds paths of least cost in one maze, which it looks over only once.
pub struct Router<'a> {
    maze: &'a Maze,
    method: Method,
}

/// The quickest way to one target.
enum Method {
    /// Straight moves in a classic maze, where a search can go from room to room.
    Classic,
    /// Straight moves among other blocks.
    Hadlock,
    /// Diagonal moves among blocks.
    Jump(Box<Jumper>),
    Other,
}

impl<'a> Router<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let is_straight = !maze.moves.has_diagonals();
        // In a classic maze every diagonal move passes a corner.
        let is_classic = || {
            (is_straight || maze.moves.corners == Corners::Never)
                && breadth_first::is_classic(&maze.open)
        };
        let method = match maze.walls {
            Walls::Blocks if is_classic() => Method::Classic,
            Walls::Blocks if is_straight => Method::Hadlock,
            Walls::Blocks if needs_aim(maze) && is_broad(maze) => {
                Method::Jump(Jumper::new(maze).into())
            }
            _ => Method::Other,
        };
        Self { maze, method }
    }

    /// To the nearest of `targets`, which are sorted.
    pub fn path(&mut self, from: Cell, targets: &[Cell]) -> Option<Path> {
        let maze = self.maze;
        let targets = Vec::from_iter(targets.iter().copied().filter(|&it| can_stand(maze, it)));
        if targets.is_empty() || !can_stand(maze, from) {
            return None;
        }
        let steps = match (&mut self.method, &targets[..]) {
            (Method::Classic, &[to]) => breadth_first::classic_steps(maze, from, to),
            (Method::Hadlock, &[to]) => hadlock::steps(&maze.open, from, to),
            (Method::Jump(jumper), &[to]) => jumper.steps(from, to),
            _ if needs_aim(maze) => a_star::steps(maze, from, &targets),
            _ => breadth_first::steps(maze, from, &targets),
        }?;
        Some(Path { start: from, stride: maze.stride(), steps })
    }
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

/// Whether breadth first would be wrong, or slow: where walls are few, diagonals need direction.
fn needs_aim(maze: &Maze) -> bool {
    let cells = u64::from(maze.open.rows()) * u64::from(maze.open.cols());
    is_weighted(maze) || (maze.moves.has_diagonals() && maze.open.count() * 5 > cells * 4)
}

/// Rows and columns each take whole words, so a narrow grid would waste memory.
fn is_broad(maze: &Maze) -> bool {
    maze.open.rows().min(maze.open.cols()) >= 16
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
