//! The library's other work, which has no peer.

use std::hint::black_box;

use anyhow::Result;
use maze_lsp::maze::{Corners, DiagonalCost, Maze, Moves};
use maze_lsp::solve::{self, Distances, GridChange, Regions, Trace};

use crate::grids::{Dice, Kind};
use crate::report::{Columns, time};
use crate::timing::{best, median, once, percentile};

type Work<'a> = (&'a str, &'a dyn Fn(&Maze) -> f64);

pub fn library() -> Result<()> {
    let kinds = [Kind::Perfect, Kind::Random, Kind::Rooms, Kind::Serpentine];
    let cases = [(Kind::Perfect, 11), (Kind::Perfect, 1001)].into_iter();
    let with_eight_moves = |maze: &Maze, diagonal_cost| {
        let moves = Moves { corners: Corners::Never, diagonal_cost, ..Moves::eight() };
        let maze = Maze { moves, ..maze.clone() };
        best(|| solve::shortest(&maze)).0
    };
    let works: [Work; _] = [
        ("Regions, editable", &|maze| best(|| Regions::editable(&maze.open, false)).0),
        ("Regions after a cell changed, median", &|maze| median(edits(maze, flip_cell))),
        ("The same, 99th percentile", &|maze| percentile(edits(maze, flip_cell), 99)),
        ("Regions after a row came or went, median", &|maze| median(edits(maze, splice_row))),
        ("Stack solver", &|maze| best(|| solve::stack(maze)).0),
        ("Its trace", &|maze| best(|| Trace::new(maze)).0),
        ("Shortest path", &|maze| best(|| solve::shortest(maze)).0),
        ("With 8 moves", &|maze| with_eight_moves(maze, DiagonalCost::One)),
        ("With 8 moves, √2", &|maze| with_eight_moves(maze, DiagonalCost::Sqrt2)),
        ("Whether it is unique", &|maze| best(|| solve::shortest_is_unique(maze)).0),
        ("Distances", &|maze| best(|| Distances::new(maze)).0),
        ("Repair of a walled-in exit", &repair),
        ("Loop count", &|maze| best(|| solve::loop_count(maze)).0),
    ];
    let mut columns = Columns::default();
    for (kind, side) in cases.chain(kinds.map(|kind| (kind, 4001))) {
        let maze = kind.maze(side, 0);
        columns.begin(format!("{kind} {side}²"));
        works.iter().for_each(|(name, work)| columns.add(*name, time(work(&maze))));
    }
    columns.print("The library's other work");
    Ok(())
}

fn repair(maze: &Maze) -> f64 {
    let mut walled = maze.clone();
    maze.neighbours(maze.exits[0]).for_each(|(_, cell)| walled.open.set(cell, false));
    best(|| solve::repair(&walled, &walled.exits)).0
}

/// The time of each of many updates, with the queries that a keystroke makes.
fn edits(maze: &Maze, edit: fn(&mut Maze, &mut Dice) -> GridChange) -> Vec<f64> {
    let (mut maze, mut dice) = (maze.clone(), Dice::new(0));
    let mut regions = Regions::editable(&maze.open, false);
    let keystroke = |_| {
        let change = edit(&mut maze, &mut dice);
        let work = || {
            regions.update(&maze.open, &change);
            for &endpoint in maze.start.iter().chain(&maze.exits) {
                black_box(regions.region_of(&maze.open, endpoint));
            }
            regions.firsts(&maze.open, 25)
        };
        once(work).0
    };
    (0..500).map(keystroke).collect()
}

fn flip_cell(maze: &mut Maze, dice: &mut Dice) -> GridChange {
    let cell = dice.cell(maze.open.cols());
    maze.open.set(cell, !maze.open.get(cell));
    let word = cell.col as usize / 64;
    GridChange { rows: cell.row..cell.row + 1, new_rows: 1, words: word..word + 1 }
}

/// Doubles a row, or deletes one if there is one too many.
fn splice_row(maze: &mut Maze, dice: &mut Dice) -> GridChange {
    let (open, row) = (&mut maze.open, dice.below(u32::MAX));
    let (row, surplus) = (1 + row % (open.cols() - 2), open.rows() - open.cols());
    let (rows, new_rows, above) = (row..row + surplus, 1 - surplus, open.row(row - 1).to_vec());
    open.splice_rows(rows.clone(), new_rows);
    if new_rows == 1 {
        open.row_mut(row).copy_from_slice(&above);
    }
    GridChange { rows, new_rows, words: 0..open.words_per_row() }
}
