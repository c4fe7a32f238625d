//! The figures of `stats`.

use maze_lsp::generate::{Recipe, generate};
use maze_lsp::maze::{Cell, Direction, Maze};
use maze_lsp::stats::Stats;
use proptest::prelude::*;

use crate::mazes::{recipes, scattered};
use crate::{fixture, read, seeded};

fn of(text: &str) -> Stats {
    Stats::of(read(text).maze())
}

#[test]
fn a_maze_with_a_loop_a_spur_and_a_pocket() {
    let stats = of("########\n#S   # #\n# ## ###\n#   E  #\n########\n");
    let expected = Stats {
        rows: 5,
        cols: 8,
        solvable: true,
        shortest_steps: Some(5),
        stack_steps: Some(5),
        turns: Some(1),
        unique: Some(false),
        dead_ends: 1,
        junctions: 1,
        loops: 1,
        regions: 2,
        // People store fingerprints, so this one never changes.
        fingerprint: "7c4d7c31ce6a3a63".into(),
    };
    assert_eq!(stats, expected);
}

#[test]
fn the_fingerprint_sees_walls_and_endpoints_only() {
    let print = |text: &str| of(text).fingerprint;
    let classic = fixture("classic/four-way.maze");
    for twin in ["four-way.solved", "four-way-array", "four-way-spaced"] {
        assert_eq!(print(&fixture(&format!("classic/{twin}.maze"))), print(&classic), "{twin}");
    }
    assert_eq!(print(&classic.replace('\n', "\r\n").replace('#', "X")), print(&classic));
    assert_ne!(print(&classic.replacen("#  #", "#   ", 1)), print(&classic));
    assert_ne!(print(&format!("// maze: start=1,2 exit=8,8\n{classic}")), print(&classic));
}

fn counted_one_by_one(maze: &Maze) -> (u64, u64) {
    let ways =
        |cell: Cell| Direction::STRAIGHT.iter().filter_map(|&it| maze.step(cell, it)).count();
    let rooms = || maze.open.cells().filter(|&cell| maze.is_room(cell));
    let dead_ends = rooms().filter(|&cell| ways(cell) == 1 && !maze.is_endpoint(cell)).count();
    (dead_ends as u64, rooms().filter(|&cell| ways(cell) > 2).count() as u64)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn dead_ends_and_junctions_equal_a_plain_count(blocks in scattered(5, 140), recipe in recipes()) {
        let mut thin = generate(&Recipe { loops: 0.2, ..recipe }).unwrap();
        thin.open.set(Cell::new(0, thin.open.cols() - 2), true);
        for maze in [blocks, thin] {
            let stats = Stats::of(&maze);
            prop_assert_eq!((stats.dead_ends, stats.junctions), counted_one_by_one(&maze));
        }
    }
}
