//! The algorithms as a textbook gives them, with no thought for speed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;
use std::ops::{Index, IndexMut};

use maze_lsp::maze::{BitGrid, Cell, DiagonalCost, Direction, Maze};
use maze_lsp::solve::{Entry, Event};

/// A value for each cell of a grid.
pub struct Table<T>(Vec<Vec<T>>);

impl<T: Clone> Table<T> {
    pub fn new(grid: &BitGrid, value: T) -> Self {
        Self(vec![vec![value; grid.cols() as usize]; grid.rows() as usize])
    }
}

impl<T> Index<Cell> for Table<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.row as usize][cell.col as usize]
    }
}

impl<T> IndexMut<Cell> for Table<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.row as usize][cell.col as usize]
    }
}

pub fn start(maze: &Maze) -> Option<Cell> {
    maze.start.filter(|&start| maze.open.get(start) && maze.is_room(start))
}

/// Shows `watch` each event with the stack after it, and returns the last stack.
pub fn stack(maze: &Maze, mut watch: impl FnMut(Event, &[Entry])) -> Vec<Entry> {
    let Some(start) = start(maze) else { return Vec::new() };
    let (mut entered, mut tried) = (Table::new(&maze.open, false), Table::new(&maze.open, 0));
    let mut stack = vec![Entry { cell: start, direction: None }];
    entered[start] = true;
    watch(Event::Push { cell: start, direction: None }, &stack);
    while let Some(top) = stack.last_mut().filter(|top| !maze.is_exit(top.cell)) {
        let Some(&way) = maze.moves.order.get(tried[top.cell]) else {
            let cell = top.cell;
            stack.pop();
            watch(Event::Pop { cell }, &stack);
            continue;
        };
        tried[top.cell] += 1;
        if let Some(cell) = maze.step(top.cell, way).filter(|&next| !entered[next]) {
            entered[cell] = true;
            top.direction = Some(way);
            stack.push(Entry { cell, direction: None });
            watch(Event::Push { cell, direction: Some(way) }, &stack);
        }
    }
    stack
}

/// The least cost of a cell, and how many paths have it (up to 2).
#[derive(Clone, Copy)]
pub struct Best {
    pub cost: f64,
    pub paths: u8,
}

pub const TOLERANCE: f64 = 1e-9;

pub fn dijkstra(maze: &Maze, diagonal_cost: DiagonalCost) -> Table<Best> {
    let mut best = Table::new(&maze.open, Best { cost: f64::INFINITY, paths: 0 });
    let mut heap = BinaryHeap::new();
    if let Some(start) = start(maze) {
        best[start] = Best { cost: 0.0, paths: 1 };
        heap.push(Reverse((0, start)));
    }
    while let Some(Reverse((key, cell))) = heap.pop() {
        let here = best[cell];
        for (way, next) in maze.neighbours(cell).filter(|_| key == here.cost.to_bits()) {
            let is_long = way.is_diagonal() && diagonal_cost == DiagonalCost::Sqrt2;
            let cost = here.cost + if is_long { SQRT_2 } else { 1.0 };
            if cost < best[next].cost - TOLERANCE {
                best[next] = Best { cost, paths: here.paths };
                heap.push(Reverse((cost.to_bits(), next)));
            } else if cost < best[next].cost + TOLERANCE {
                best[next].paths = 2;
            }
        }
    }
    best
}

/// For each open cell, the first cell of its region.
pub fn regions(open: &BitGrid, diagonal: bool) -> Table<Option<Cell>> {
    let ways: &[Direction] = if diagonal { &Direction::ALL } else { &Direction::STRAIGHT };
    let mut firsts = Table::new(open, None);
    for first in open.cells() {
        let mut todo = vec![first];
        while let Some(cell) = todo.pop() {
            if open.get(cell) && firsts[cell].is_none() {
                firsts[cell] = Some(first);
                todo.extend(ways.iter().filter_map(|&way| cell.moved(way, 1)));
            }
        }
    }
    firsts
}

pub fn every_cell(grid: &BitGrid) -> impl Iterator<Item = Cell> + use<> {
    let cols = grid.cols();
    (0..grid.rows()).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}
