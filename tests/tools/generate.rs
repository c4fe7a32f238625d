//! What the generators promise about the mazes that they make.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use maze_lsp::convert::{walls_of, write};
use maze_lsp::generate::{Algorithm, Recipe, generate};
use maze_lsp::ide::Snapshot;
use maze_lsp::maze::{BitGrid, Maze, Walls};
use maze_lsp::messages::Message;
use maze_lsp::notation::kind;
use maze_lsp::settings::{Config, Layout, Profile, Settings};
use maze_lsp::text::Text;
use proptest::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use crate::mazes::recipes;
use crate::seeded;

fn thin(rows: u32, cols: u32, algorithm: Algorithm, seed: u64) -> Recipe {
    Recipe { rows, cols, walls: Walls::Thin, algorithm, seed, loops: 0.0 }
}

/// The rooms that the start reaches, and the doors between them.
fn rooms_and_doors(maze: &Maze) -> (u32, u32) {
    let mut waiting = vec![maze.start.unwrap()];
    let mut seen: HashSet<_> = waiting.iter().copied().collect();
    let mut door_sides = 0;
    while let Some(room) = waiting.pop() {
        for (_, next) in maze.neighbours(room) {
            door_sides += 1;
            waiting.extend(seen.insert(next).then_some(next));
        }
    }
    (seen.len() as u32, door_sides / 2)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_maze_is_a_tree_plus_the_loops_that_were_asked_for(
        recipe in recipes(),
        loops in prop_oneof![Just(0.0), Just(1.0), 0.0..1.0],
    ) {
        let Recipe { rows, cols, .. } = recipe;
        let maze = generate(&Recipe { loops, ..recipe }).unwrap();
        let extra = (f64::from((rows - 1) * (cols - 1)) * loops).round() as u32;
        prop_assert_eq!(maze.size(), (rows, cols));
        prop_assert_eq!(rooms_and_doors(&maze), (rows * cols, rows * cols - 1 + extra));
        prop_assert!(maze.open.cells().all(|cell| !maze.open.on_ring(cell) && !maze.is_post(cell)));
    }

    #[test]
    fn a_maze_of_any_size_is_a_tree_inside_its_border(rows in 5..16u32, cols in 5..16u32, seed: u64) {
        let maze = generate(&Recipe { rows, cols, seed, ..Recipe::default() }).unwrap();
        let floor = maze.open.count() as u32;
        prop_assert_eq!((maze.size(), rooms_and_doors(&maze)), ((rows, cols), (floor, floor - 1)));
        prop_assert!(maze.open.get(maze.exits[0]) && maze.open.cells().all(|it| !maze.open.on_ring(it)));
    }

    #[test]
    fn the_perfect_profile_passes_a_maze_in_every_layout(recipe in recipes()) {
                let forced = Settings { profile: Some(Profile::Perfect), ..Settings::default() };
        let config = Arc::new(Config { forced, ..Config::default() });
        // So few hex digits could be anything.
        let is_tiny = recipe.rows < 3 || recipe.cols < 5;
        for layout in Layout::ALL.into_iter().filter(|&it| it != Layout::Codes || !is_tiny) {
let maze = Maze { walls: walls_of(layout), ..generate(&recipe).unwrap() };
            let written = write(&maze, layout).unwrap();
            // A layout that takes no comment says in a note what to set.
            if !written.notes.is_empty() {
                prop_assert!(kind(layout).is_strict);
                continue;
            }
            let snapshot = Snapshot::new(Arc::new(Text::new(&*written.text)), config.clone());
            let found = snapshot.diagnostics();
            prop_assert!(found.is_empty(), "{found:?} in\n{}", written.text);
            prop_assert_eq!(snapshot.maze(), &maze);
        }
    }
}

/// People keep seeds instead of files, so these never change.
#[test]
fn known_seeds_give_known_mazes() {
    let small = Recipe { rows: 5, cols: 9, seed: 1, ..Recipe::default() };
    let text = write(&generate(&small).unwrap(), Layout::Packed).unwrap().text;
    assert_eq!(text, "#########\n#S#     #\n# ##### #\n#      E#\n#########\n");

    let hashes = Algorithm::ALL.iter().map(|&algorithm| {
        let maze = generate(&Recipe { loops: 0.1, ..thin(40, 70, algorithm, 2024) }).unwrap();
        xxh3_64(write(&maze, Layout::Thin).unwrap().text.as_bytes())
    });
    assert_eq!(
        hashes.collect::<Vec<_>>(),
        [387090619700342182, 9928384857624362800, 3396090093071887583, 15381552602236753888]
    );
}

/// Pearson's statistic for the 192 mazes of 3x3 rooms, against all being equally likely.
fn chi_squared(algorithm: Algorithm) -> f64 {
    const MAZES: u32 = 192;
    const EACH: u32 = 100;
    let mut counts: HashMap<BitGrid, u32> = HashMap::new();
    for seed in 0..MAZES * EACH {
        let maze = generate(&thin(3, 3, algorithm, seed.into())).unwrap();
        *counts.entry(maze.open).or_default() += 1;
    }
    assert_eq!(counts.len() as u32, MAZES);
    let expected = f64::from(EACH);
    counts.values().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

#[test]
fn wilson_is_uniform_and_prim_is_not() {
    // With 191 degrees of freedom, a uniform source stays below this 999 times in 1,000.
    const LIMIT: f64 = 257.1;
    assert!(chi_squared(Algorithm::Wilson) < LIMIT);
    assert!(chi_squared(Algorithm::Prim) > LIMIT);
}

#[test]
fn an_impossible_recipe_is_refused_with_the_nearest_size() {
    let refusal = |rows, cols, loops| {
        let fault = generate(&Recipe { rows, cols, loops, ..Recipe::default() }).unwrap_err();
        Message::from(fault).to_string()
    };
    assert!(refusal(4, 10, 0.0).ends_with("corridors; the nearest that can is 5x10"));
    assert!(refusal(3, 3, 0.0).ends_with("corridors; the nearest that can is 3x5"));
    assert!(refusal(20_001, 20_001, 0.0).ends_with("the nearest that can is 14141x14143"));
    assert!(refusal(5, 5, 10.0).starts_with("loops is a share from 0 to 1"));
    assert!(refusal(5, 5, f64::NAN).starts_with("loops is a share from 0 to 1"));
}
