//! Jump point search, after Harabor and Grastien: eight moves among blocks, to one target.
//!
//! Of the many best paths across open ground, it follows only the one that takes its diagonal steps
//! first. That one turns only beside the end of a wall, so A* need visit no other cell.

mod ground;
mod lanes;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::repeat_n;

use fearless_simd::dispatch;

use self::ground::{Ground, Pause};
use super::a_star::{STRAIGHT, cost_of, gaps_cost};
use crate::cancel::checkpoint;
use crate::maze::Direction::{self, E, N, NE, NW, S, SE, SW, W};
use crate::maze::{BitGrid, Cell, Maze};
use crate::solve::cpu;

/// A maze made ready for any number of searches.
pub struct Jumper {
    ground: Ground,
    diagonal: u64,
    /// Empty between searches.
    visited: BitGrid,
}

/// A cell where a path may turn. It comes from `parent` diagonally, and then straight.
#[derive(Clone, Copy)]
struct Point {
    cell: Cell,
    cost: u64,
    parent: u32,
    way: Direction,
}

struct Search<'a> {
    ground: &'a Ground,
    diagonal: u64,
    visited: &'a mut BitGrid,
    to: Cell,
    points: Vec<Point>,
    /// No path costs less.
    bound: u64,
    /// The points that may lie on a path of that cost. The newest goes straight for the target.
    ready: Vec<u32>,
    /// The others: each one's own bound, above its number turned over, so that the newest is least.
    later: BinaryHeap<Reverse<u128>>,
}

impl Jumper {
    pub fn new(maze: &Maze) -> Self {
        Self {
            ground: Ground::new(&maze.open, maze.moves.corners),
            // The method needs a diagonal step to cost more, if only by too little to add up.
            diagonal: cost_of(maze, NE).max(STRAIGHT + 1),
            visited: maze.open.blank(),
        }
    }

    pub fn steps(&mut self, from: Cell, to: Cell) -> Option<Vec<Direction>> {
        let mut search = Search {
            ground: &self.ground,
            diagonal: self.diagonal,
            visited: &mut self.visited,
            to,
            points: Vec::with_capacity(256),
            bound: 0,
            ready: Vec::new(),
            later: BinaryHeap::with_capacity(64),
        };
        search.reach(Point { cell: from, cost: 0, parent: 0, way: N });
        let last = dispatch!(cpu(), _ => search.run())?;
        Some(search.retrace(last))
    }
}

impl Search<'_> {
    /// The target's number among the points.
    #[inline(always)]
    fn run(&mut self) -> Option<u32> {
        loop {
            let index = match self.ready.pop() {
                Some(index) => index,
                None => {
                    let Reverse(next) = self.later.pop()?;
                    self.bound = (next >> 64) as u64;
                    !(next as u32)
                }
            };
            let point = self.points[index as usize];
            if point.cell == self.to {
                return Some(index);
            } else if self.visited.get(point.cell) {
                continue;
            } else if index % 256 == 0 {
                checkpoint();
            }
            self.visited.set(point.cell, true);
            let ways = if index == 0 { u8::MAX } else { self.ground.onward(point.cell, point.way) };
            let from = Point { parent: index, ..point };
            // Written out, as a loop would leave the directions unknown to the compiler.
            self.leave(from, ways, N);
            self.leave(from, ways, E);
            self.leave(from, ways, S);
            self.leave(from, ways, W);
            self.leave(from, ways, NE);
            self.leave(from, ways, SE);
            self.leave(from, ways, SW);
            self.leave(from, ways, NW);
        }
    }

    #[inline(always)]
    fn leave(&mut self, from: Point, ways: u8, way: Direction) {
        if ways >> way as u8 & 1 == 1 {
            match way.components() {
                Some(parts) => self.go_diagonally(Point { way, ..from }, parts),
                None => self.go_straight(Point { way, ..from }),
            }
        }
    }

    #[inline(always)]
    fn go_straight(&mut self, from: Point) {
        if let Some(steps) = self.ground.run(from.cell, from.way, self.to) {
            self.reach(from.moved(steps, STRAIGHT));
        }
    }

    #[inline(always)]
    fn go_diagonally(&mut self, mut at: Point, (vertical, horizontal): (Direction, Direction)) {
        let earlier = self.points.len();
        while let Some(Pause { steps, is_past_corner }) =
            self.ground.slide(at.cell, at.way, self.to)
        {
            at = at.moved(steps, self.diagonal);
            // Once it has found something, a diagonal that leads away can wait its turn.
            let can_wait = self.points.len() > earlier && self.bound_of(at) > self.bound;
            if is_past_corner || can_wait || at.cell == self.to {
                return self.reach(at);
            }
            self.go_straight(Point { way: vertical, ..at });
            self.go_straight(Point { way: horizontal, ..at });
        }
    }

    #[inline(always)]
    fn bound_of(&self, point: Point) -> u64 {
        let (rows, cols) =
            (point.cell.row.abs_diff(self.to.row), point.cell.col.abs_diff(self.to.col));
        point.cost + gaps_cost((rows.max(cols), rows.min(cols)), self.diagonal)
    }

    #[inline(always)]
    fn reach(&mut self, point: Point) {
        if self.visited.get(point.cell) {
            return;
        }
        let (index, bound) = (self.points.len() as u32, self.bound_of(point));
        self.points.push(point);
        if bound == self.bound {
            self.ready.push(index);
        } else {
            self.later.push(Reverse(u128::from(bound) << 64 | u128::from(!index)));
        }
    }

    fn retrace(&self, mut index: u32) -> Vec<Direction> {
        let mut steps = Vec::new();
        while index > 0 {
            let Point { cell, parent, way, .. } = self.points[index as usize];
            let from = self.points[parent as usize].cell;
            let (rows, cols) = (from.row.abs_diff(cell.row), from.col.abs_diff(cell.col));
            let diagonal = [[NW, NE], [SW, SE]][usize::from(cell.row > from.row)]
                [usize::from(cell.col > from.col)];
            steps.extend(repeat_n(way, rows.abs_diff(cols) as usize));
            steps.extend(repeat_n(diagonal, rows.min(cols) as usize));
            index = parent;
        }
        steps.reverse();
        steps
    }
}

/// Also when the search is cancelled.
impl Drop for Search<'_> {
    fn drop(&mut self) {
        self.points.iter().for_each(|point| self.visited.set(point.cell, false));
    }
}

impl Point {
    #[inline(always)]
    fn moved(self, steps: u32, cost: u64) -> Self {
        let (down, right) = self.way.delta();
        let by = |at: u32, delta: i32| at.wrapping_add_signed(delta * steps as i32);
        let cell = Cell::new(by(self.cell.row, down), by(self.cell.col, right));
        Self { cell, cost: self.cost + u64::from(steps) * cost, ..self }
    }
}
