//! Dijkstra's algorithm. With just two costs of a step, two plain queues stay sorted and stand in
//! for the heap.

use std::collections::VecDeque;

use crate::cancel::checkpoint;
use crate::maze::{Cell, DiagonalCost, Direction, Maze};
use crate::solve::BATCH;
use crate::solve::board::Board;

// Their ratio is a convergent of √2, with terms so large that sums of them compare just as the
// true costs of any two paths do.
pub const STRAIGHT: u64 = 3_166_815_962;
const SQRT_2: u64 = 4_478_554_083;

const UNREACHED: u64 = u64::MAX;

fn cost_of(maze: &Maze, way: Direction) -> u64 {
    match maze.moves.diagonal_cost {
        DiagonalCost::Sqrt2 if way.is_diagonal() => SQRT_2,
        _ => STRAIGHT,
    }
}

pub fn steps(maze: &Maze, from: Cell, targets: &[Cell]) -> Option<Vec<Direction>> {
    let (costs, mut cell) = Costs::until(maze, from, targets)?;
    let mut steps = Vec::new();
    while cell != from {
        checkpoint();
        let (back, before, _) =
            steps_back(maze, cell, costs.get(cell)?, |it| costs.get(it)).next()?;
        steps.push(back.opposite());
        cell = before;
    }
    steps.reverse();
    Some(steps)
}

/// The steps from `cell`, which costs `here`, back along a path of least cost: each with its
/// direction, and the cell that it leads to and its cost.
pub fn steps_back(
    maze: &Maze,
    cell: Cell,
    here: u64,
    cost: impl Fn(Cell) -> Option<u64>,
) -> impl Iterator<Item = (Direction, Cell, u64)> {
    maze.neighbours(cell).filter_map(move |(way, before)| {
        cost(before)
            .filter(|cost| cost + cost_of(maze, way) == here)
            .map(|cost| (way, before, cost))
    })
}

/// The least cost of each room that is no further than the nearest target. Others' are greater.
pub struct Costs {
    board: Board,
    costs: Vec<u64>,
}

impl Costs {
    /// Also gives that target.
    pub fn until(maze: &Maze, from: Cell, targets: &[Cell]) -> Option<(Self, Cell)> {
        let board = Board::of(maze);
        let goals = board.rooms(targets);
        let offsets = board.offsets();
        let step_costs = [Direction::N, Direction::NE].map(|way| cost_of(maze, way));
        let mut ways = board.ways(maze);
        let mut costs = vec![UNREACHED; board.len()];
        let start = board.room(from)?;
        costs[start] = 0;
        let mut queues = [VecDeque::from([(0, start)]), VecDeque::new()];
        loop {
            checkpoint();
            for _ in 0..BATCH {
                let [straight, diagonal] =
                    queues.each_ref().map(|queue| queue.front().map_or(UNREACHED, |next| next.0));
                let (cost, room) = queues[usize::from(diagonal < straight)].pop_front()?;
                if goals.contains(room) {
                    return Some((Self { board, costs }, board.cell(room)));
                }
                let open = std::mem::take(&mut ways[room]);
                for (way, offset) in offsets.into_iter().enumerate() {
                    let (next, cost) = (room.wrapping_add(offset), cost + step_costs[way % 2]);
                    if open >> way & 1 == 1 && cost < costs[next] {
                        costs[next] = cost;
                        queues[way % 2].push_back((cost, next));
                    }
                }
            }
        }
    }

    pub fn get(&self, cell: Cell) -> Option<u64> {
        Some(self.costs[self.board.room(cell)?]).filter(|&cost| cost != UNREACHED)
    }
}
