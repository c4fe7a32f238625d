use maze_lsp::maze::{BitGrid, Cell, Direction, Maze, Walls};
use maze_lsp::solve::{loop_count, loops, repair};

use crate::random::{Dice, mazes};
use crate::textbook::{self, every_cell};

fn is_solvable_without(maze: &Maze, walls: &[Cell]) -> bool {
    let mut maze = maze.clone();
    walls.iter().for_each(|&wall| maze.open.set(wall, true));
    !textbook::stack(&maze, |_, _| {}).is_empty()
}

/// Whether opening `chosen` and any `more` of `walls` is enough.
fn some_subset_solves(maze: &Maze, chosen: &[Cell], walls: &[Cell], more: usize) -> bool {
    if more == 0 {
        return is_solvable_without(maze, chosen);
    }
    (0..walls.len()).any(|next| {
        some_subset_solves(maze, &[chosen, &[walls[next]]].concat(), &walls[next + 1..], more - 1)
    })
}

#[test]
fn a_repair_opens_as_few_walls_as_brute_force_finds() {
    let mut with_several_walls = 0;
    for seed in 0..4000 {
        let maze = Dice::new(seed).maze(7, 9);
        let is_inner_wall =
            |&cell: &Cell| !maze.open.get(cell) && !maze.open.on_ring(cell) && !maze.is_post(cell);
        let walls: Vec<Cell> = every_cell(&maze.open).filter(is_inner_wall).collect();
        let Some(opened) = repair(&maze, &maze.exits) else {
            assert!(!is_solvable_without(&maze, &walls), "seed {seed}");
            continue;
        };
        assert!(opened.iter().all(is_inner_wall), "seed {seed}");
        assert!(is_solvable_without(&maze, &opened), "seed {seed}");
        if let Some(fewer) = opened.len().checked_sub(1) {
            assert!(!some_subset_solves(&maze, &[], &walls, fewer), "seed {seed}");
            with_several_walls += u32::from(fewer > 0);
        }
    }
    assert!(with_several_walls > 30, "only {with_several_walls} cases were hard");
}

fn region_count(open: &BitGrid) -> u64 {
    let firsts = textbook::regions(open, false);
    open.cells().filter(|&cell| firsts[cell] == Some(cell)).count() as u64
}

#[test]
fn there_is_a_loop_for_each_edge_beyond_a_forest() {
    for (seed, maze) in mazes(600) {
        let open = &maze.open;
        let onward = |cell: Cell| [Direction::E, Direction::S].map(|way| cell.moved(way, 1));
        let edges = open.cells().flat_map(onward).flatten().filter(|&it| open.get(it)).count();
        let cycles = edges as u64 + region_count(open) - open.count();
        assert_eq!(
            (loop_count(&maze), loops(&maze).count() as u64),
            (cycles, cycles),
            "seed {seed}"
        );
    }
}

#[test]
fn a_wall_on_a_loop_cell_breaks_a_loop() {
    for (seed, maze) in mazes(400) {
        for cell in loops(&maze).take(5) {
            let mut walled = maze.clone();
            walled.open.set(cell, false);
            assert!(loop_count(&walled) < loop_count(&maze), "seed {seed}");
            if maze.walls == Walls::Thin {
                assert!(!maze.is_room(cell), "seed {seed}");
                assert_eq!(region_count(&walled.open), region_count(&maze.open), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_loop_cell_avoids_junctions_and_endpoints() {
    let rows = ["...#", ".#.#", "...."];
    let open =
        BitGrid::from_fn(3, 4, |it| rows[it.row as usize].as_bytes()[it.col as usize] == b'.');
    let maze = Maze { open, start: Some(Cell::new(2, 1)), ..Maze::default() };
    assert_eq!(loops(&maze).collect::<Vec<_>>(), [Cell::new(1, 2)]);
}
