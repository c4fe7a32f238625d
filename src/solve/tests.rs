//! What the public functions can't show. `tests/solvers` holds those to textbook versions.

#[path = "../../tests/solvers/random.rs"]
mod random;

use std::cell::Cell;

use fearless_simd::Level;

use self::random::{Dice, mazes};
use super::shortest::{a_star, breadth_first, hadlock, jump};
use super::*;
use crate::maze::{self, BitGrid, Corners, DiagonalCost, Direction, Moves, Path, Walls};

thread_local! {
    static CPU: Cell<Level> = Cell::new(Level::new());
}

pub fn cpu() -> Level {
    CPU.get()
}

#[test]
fn every_level_of_cpu_gives_the_same_answers() {
    let best = Level::new();
    let levels = [
        Some(Level::baseline()),
        #[cfg(target_arch = "x86_64")]
        best.as_sse4_2().map(Level::Sse4_2),
        #[cfg(target_arch = "x86_64")]
        best.as_avx2().map(Level::Avx2),
    ];
    for (seed, maze) in mazes(300) {
        let answers = |level| {
            CPU.set(level);
            let regions = Regions::editable(&maze.open, maze.joins_diagonals());
            let walls = (repair(&maze, &maze.exits), loops(&maze).collect::<Vec<_>>());
            (stack(&maze), shortest(&maze), regions.firsts(&maze.open, usize::MAX), walls)
        };
        let expected = answers(best);
        for level in levels.into_iter().flatten() {
            assert_eq!(answers(level), expected, "seed {seed}, {level:?}");
        }
    }
}

#[test]
fn the_fast_paths_are_as_short_as_the_general_one() {
    let (mut by_words, mut by_rooms) = (0, 0);
    for (seed, mut maze) in mazes(1500) {
        maze.moves.diagonal_cost = DiagonalCost::One;
        let (Some(from), Some(&to)) = (maze.start, maze.exits.first()) else { continue };
        if !can_stand(&maze, from) || !can_stand(&maze, to) {
            continue;
        }
        let length = |steps: Option<Vec<Direction>>| steps.map(|steps| steps.len());
        let general = length(a_star::steps(&maze, from, &[to]));
        assert_eq!(length(breadth_first::steps(&maze, from, &[to])), general, "seed {seed}");
        if maze.walls == Walls::Blocks && !maze.moves.has_diagonals() {
            assert_eq!(length(hadlock::steps(&maze.open, from, to)), general, "seed {seed}");
            by_words += 1;
            if breadth_first::is_classic(&maze.open) {
                let steps = breadth_first::classic_steps(&maze, from, to);
                assert_eq!(length(steps), general, "seed {seed}");
                by_rooms += 1;
            }
        }
    }
    assert!(by_words > 100 && by_rooms > 100, "too few cases: {by_words} and {by_rooms}");
}

#[test]
fn jumps_cost_as_little_as_single_steps() {
    let mut paths = 0;
    for seed in 0..900 {
        let mut dice = Dice::new(seed);
        let (rows, cols) = dice.pick(&[(8, 8), (20, 20), (30, 140), (140, 30), (64, 64)]);
        let (rows, cols) = (rows - dice.below(2), cols + dice.below(2));
        // Walls alone, or in blocks with long sides.
        let (block, walls) = (dice.pick(&[1, 1, 2, 5]), dice.pick(&[1, 5, 15, 30, 45]));
        let blocks = BitGrid::from_fn(rows, cols, |_| !dice.percent(walls));
        let is_open = |it: maze::Cell| blocks.get(maze::Cell::new(it.row / block, it.col / block));
        let moves = Moves {
            corners: dice.pick(&[Corners::Squeeze, Corners::Cut, Corners::Never]),
            diagonal_cost: dice.pick(&[DiagonalCost::One, DiagonalCost::Sqrt2]),
            ..Moves::eight()
        };
        let maze = Maze { open: BitGrid::from_fn(rows, cols, is_open), moves, ..Maze::default() };
        let mut jumper = jump::Jumper::new(&maze);
        for [start, to] in [(); 5].map(|()| [(); 2].map(|()| dice.cell(rows, cols))) {
            if !is_open(start) || !is_open(to) {
                continue;
            }
            let cost = |steps: Vec<Direction>| {
                let end = steps.iter().try_fold(start, |cell, &way| maze.step(cell, way));
                assert_eq!(end, Some(to), "seed {seed}");
                Path { start, stride: 1, steps }.cost(maze.moves.diagonal_cost)
            };
            let least = a_star::steps(&maze, start, &[to]).map(cost);
            assert_eq!(jumper.steps(start, to).map(cost), least, "seed {seed}");
            paths += usize::from(least.is_some());
        }
    }
    assert!(paths > 2000, "too few cases: {paths}");
}
