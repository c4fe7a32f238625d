//! Paths of least cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{area, can_stand, index};
use crate::cancel::checkpoint;
use crate::maze::{Cell, DiagonalCost, Direction, Maze, Path};

/// A path of least cost to the nearest exit, the same one on every run and every CPU.
pub fn shortest(maze: &Maze) -> Option<Path> {
    shortest_between(maze, maze.start?, &maze.exits)
}

/// `targets` are sorted.
pub fn shortest_between(maze: &Maze, from: Cell, targets: &[Cell]) -> Option<Path> {
    search(maze, from, targets).map(|found| found.0)
}

/// Whether just one path has the least cost. `None` when there is no path.
pub fn shortest_is_unique(maze: &Maze) -> Option<bool> {
    search(maze, maze.start?, &maze.exits).map(|found| found.1)
}

fn search(maze: &Maze, start: Cell, targets: &[Cell]) -> Option<(Path, bool)> {
    if !can_stand(maze, start) {
        return None;
    }
    let cost_of = |way: Direction| match maze.moves.diagonal_cost {
        DiagonalCost::Sqrt2 if way.is_diagonal() => 4_478_554_083_u64,
        _ => 3_166_815_962,
    };
    let mut best = vec![(u64::MAX, Direction::N, true); area(maze)];
    best[index(maze, start)].0 = 0;
    let mut heap = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((cost, cell))) = heap.pop() {
        checkpoint();
        let (least, _, unique) = best[index(maze, cell)];
        if cost > least {
            continue;
        }
        if targets.binary_search(&cell).is_ok() {
            let ties = |&&it: &&Cell| maze.open.get(it) && best[index(maze, it)].0 == cost;
            let unique = unique && targets.iter().filter(ties).count() == 1;
            let (mut steps, mut at) = (Vec::new(), cell);
            while at != start {
                let way = best[index(maze, at)].1;
                steps.push(way);
                at = at.moved(way.opposite(), maze.stride())?;
            }
            steps.reverse();
            return Some((Path { start, stride: maze.stride(), steps }, unique));
        }
        for (way, next) in maze.neighbours(cell) {
            let (known, cost) = (&mut best[index(maze, next)], cost + cost_of(way));
            if cost < known.0 {
                *known = (cost, way, unique);
                heap.push(Reverse((cost, next)));
            } else if cost == known.0 {
                known.2 = false;
            }
        }
    }
    None
}
