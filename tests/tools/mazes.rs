//! Random mazes for the property tests.

use maze_lsp::generate::{Algorithm, Recipe};
use maze_lsp::maze::{BitGrid, Cell, Corners, DiagonalCost, Maze, Moves, Walls};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Recipes for perfect mazes with thin walls.
pub fn recipes() -> impl Strategy<Value = Recipe> {
    let size = (1..10u32, 1..40u32).prop_filter("one room", |&size| size != (1, 1));
    (size, select(Algorithm::ALL.to_vec()), any::<u64>()).prop_map(
        |((rows, cols), algorithm, seed)| Recipe {
            rows,
            cols,
            walls: Walls::Thin,
            algorithm,
            seed,
            loops: 0.0,
        },
    )
}

/// Scattered blocks with no border, and with endpoints on the floor.
pub fn scattered(most_rows: u32, most_cols: u32) -> impl Strategy<Value = Maze> {
    let grid = (1..=most_rows, 2..=most_cols).prop_flat_map(|(rows, cols)| {
        prop::collection::vec(prop::bool::weighted(0.7), (rows * cols) as usize).prop_map(
            move |open| BitGrid::from_fn(rows, cols, |it| open[(it.row * cols + it.col) as usize]),
        )
    });
    let benchmark =
        Moves { corners: Corners::Never, diagonal_cost: DiagonalCost::Sqrt2, ..Moves::eight() };
    let moves = select(vec![Moves::four(), Moves::eight(), benchmark]);
    (grid, any::<[Index; 2]>(), moves, 0..2u32).prop_filter_map(
        "no floor for both ends",
        |(open, ends, moves, origin)| {
            let mut floor: Vec<Cell> = open.cells().collect();
            let mut take =
                |at: Index| (!floor.is_empty()).then(|| floor.remove(at.index(floor.len())));
            let (start, exit) = (take(ends[0])?, take(ends[1])?);
            Some(Maze {
                open,
                walls: Walls::Blocks,
                start: Some(start),
                exits: vec![exit],
                moves,
                origin,
            })
        },
    )
}
