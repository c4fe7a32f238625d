//! Measures a maze.

use serde::Serialize;
use xxhash_rust::xxh3::Xxh3Default;

use crate::maze::{BitGrid, Cell, Direction, Maze, Walls};
use crate::solve::{Regions, loop_count, shortest, shortest_is_unique, stack};

/// The figures about a path are `None` when there is none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Stats {
    pub rows: u32,
    pub cols: u32,
    pub solvable: bool,
    pub shortest_steps: Option<u64>,
    pub stack_steps: Option<u64>,
    /// How often the shortest path changes direction.
    pub turns: Option<u64>,
    /// Whether just one path is shortest.
    pub unique: Option<bool>,
    /// Rooms with one straight way out, other than the start and the exits.
    pub dead_ends: u64,
    /// Rooms with three or four straight ways out.
    pub junctions: u64,
    pub loops: u64,
    pub regions: u64,
    pub fingerprint: String,
}

impl Stats {
    pub fn of(maze: &Maze) -> Self {
        let (rows, cols) = maze.size();
        let best = shortest(maze).map(|path| path.steps);
        let turns = |steps: &[Direction]| steps.windows(2).filter(|it| it[0] != it[1]).count();
        let (dead_ends, junctions) = dead_ends_and_junctions(maze);
        Self {
            rows,
            cols,
            solvable: best.is_some(),
            shortest_steps: best.as_ref().map(|steps| steps.len() as u64),
            stack_steps: best.as_ref().and_then(|_| Some(stack(maze).path?.steps.len() as u64)),
            turns: best.as_ref().map(|steps| turns(steps) as u64),
            unique: best.as_ref().and_then(|_| shortest_is_unique(maze)),
            dead_ends,
            junctions,
            loops: loop_count(maze),
            regions: Regions::once(&maze.open, maze.joins_diagonals()).count(),
            fingerprint: format!("{:016x}", fingerprint(maze)),
        }
    }
}

/// Counts the ways out of 64 cells at a time.
fn dead_ends_and_junctions(maze: &Maze) -> (u64, u64) {
    let ways = ways(maze);
    let rooms = if maze.walls == Walls::Thin { 0xaaaa_aaaa_aaaa_aaaa } else { u64::MAX };
    let nothing = vec![0; ways.words_per_row()];
    let row_at = |row: u32| if row < ways.rows() { ways.row(row) } else { &nothing };
    let (mut dead_ends, mut junctions) = (0, 0);
    for row in (maze.stride() - 1..ways.rows()).step_by(maze.stride() as usize) {
        let (above, here, below) = (row_at(row.wrapping_sub(1)), row_at(row), row_at(row + 1));
        for (index, &word) in here.iter().enumerate() {
            let word_at = |index: usize| here.get(index).copied().unwrap_or(0);
            let (north, south) = (above[index], below[index]);
            let west = word << 1 | word_at(index.wrapping_sub(1)) >> 63;
            let east = word >> 1 | word_at(index + 1) << 63;
            let odd = north ^ south ^ west ^ east;
            let three_or_four = north & south & (west | east) | west & east & (north | south);
            dead_ends += u64::from((word & rooms & odd & !three_or_four).count_ones());
            junctions += u64::from((word & rooms & three_or_four).count_ones());
        }
    }
    let has_one_way = |&cell: &Cell| {
        let ways = Direction::STRAIGHT.into_iter().filter_map(|way| maze.step(cell, way));
        maze.open.get(cell) && maze.is_room(cell) && ways.count() == 1
    };
    let start = maze.start.filter(|&start| !maze.is_exit(start));
    let endpoints = maze.exits.iter().copied().chain(start).filter(has_one_way).count();
    (dead_ends - endpoints as u64, junctions)
}

/// The open cells, less the gaps in a thin border, which lead to no room.
fn ways(maze: &Maze) -> BitGrid {
    let mut ways = maze.open.clone();
    if maze.walls == Walls::Thin {
        maze.ring().for_each(|cell| ways.set(cell, false));
    }
    ways
}

/// A hash of the walls and endpoints. People store it, so these bytes never change.
fn fingerprint(maze: &Maze) -> u64 {
    let mut hash = Xxh3Default::new();
    let start = maze.start.iter().flat_map(|cell| [cell.row, cell.col]);
    let exits = maze.exits.iter().flat_map(|cell| [cell.row, cell.col]);
    let counts = [u32::from(maze.start.is_some()), maze.exits.len() as u32];
    let shape = [maze.stride(), maze.open.rows(), maze.open.cols()];
    for number in shape.into_iter().chain(counts).chain(start).chain(exits) {
        hash.update(&number.to_le_bytes());
    }
    for word in maze.open.words() {
        hash.update(&word.to_le_bytes());
    }
    hash.digest()
}
