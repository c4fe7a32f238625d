//! What the public functions can't show. `tests/solvers` holds those to textbook versions.

#[path = "../../tests/solvers/random.rs"]
mod random;

use std::cell::Cell;

use fearless_simd::Level;

use self::random::mazes;
use super::shortest::{a_star, breadth_first, hadlock};
use super::*;
use crate::maze::{self, DiagonalCost, Direction, Walls};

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
