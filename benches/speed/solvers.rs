//! The library's searches against their peers. A row is the mean of its seeds.

use anyhow::{Result, ensure};
use maze_lsp::maze::{Corners, DiagonalCost, Maze, Moves};
use maze_lsp::solve::{self, Regions};

use crate::grids::{Flat, Kind, SEEDS, SIDES, with_random_endpoints};
use crate::plain::{PATHFINDING, octile_search, queue_search, textbook_stack};
use crate::python::Python;
use crate::report::{Comparison, Goal, time};
use crate::timing::best;

/// The mean of each time that `measure` takes.
fn over_seeds<const N: usize>(
    kind: Kind,
    side: u32,
    mut measure: impl FnMut(Maze, u64) -> Result<[f64; N]>,
) -> Result<[f64; N]> {
    let mut means = [0.0; N];
    for seed in SEEDS {
        for (mean, time) in means.iter_mut().zip(measure(kind.maze(side, seed), seed)?) {
            *mean += time / SEEDS.len() as f64;
        }
    }
    Ok(means)
}

fn main_cases() -> impl Iterator<Item = (Kind, u32)> {
    Kind::MAIN.into_iter().flat_map(|kind| SIDES.map(|side| (kind, side)))
}

pub fn regions() -> Result<()> {
    let mut python = Python::start()?;
    let mut measure = |maze: Maze, _| {
        let flat = Flat::new(&maze);
        let (ours, (count, joined)) = best(|| {
            let regions = Regions::once(&maze.open, false);
            let region = |cell| regions.region_of(&maze.open, cell);
            (regions.count() as usize, maze.start.and_then(region) == region(maze.exits[0]))
        });
        let (label, flood) = (python.run("label", &flat)?, python.run("flood", &flat)?);
        ensure!((label.1, flood.1 == 1) == (count, joined), "OpenCV finds other regions");
        Ok([ours, label.0.min(flood.0)])
    };
    let mut table = Comparison::new("Regions and reachability, against OpenCV", time);
    for (kind, side) in main_cases() {
        let [ours, peer] = over_seeds(kind, side, &mut measure)?;
        table.add(&format!("{kind} {side}²"), ours, peer, Goal::Faster(4.0));
    }
    table.add_mean(Goal::Faster(8.0));
    for side in SIDES {
        let [ours, peer] = measure(Kind::Serpentine.maze(side, 0), 0)?;
        table.add(&format!("serpentine {side}²"), ours, peer, Goal::Faster(1.0));
    }
    Ok(())
}

pub fn shortest() -> Result<()> {
    let mut python = Python::start()?;
    let mut measure = |maze: &Maze| {
        let flat = Flat::new(maze);
        let (ours, steps) = best(|| solve::shortest(maze).map(|path| path.steps.len()));
        let time = |search: crate::plain::Search| {
            let (time, path) = best(|| search(&flat));
            ensure!(path.map(|cells| cells.len() - 1) == steps, "a peer finds another length");
            Ok(time)
        };
        let (mut library, length) = python.run("astar", &flat)?;
        ensure!(Some(length) == steps, "pyastar2d finds another length");
        for search in PATHFINDING {
            library = library.min(time(search)?);
        }
        Ok([ours, library, time(queue_search)?])
    };

    let mut table = Comparison::new("Shortest path, against `pathfinding` and pyastar2d", time);
    let mut against_queue = Vec::new();
    for (kind, side) in main_cases() {
        for endpoints in ["corners", "random"] {
            let [ours, library, queue] = over_seeds(kind, side, |maze, seed| match endpoints {
                "corners" => measure(&maze),
                _ => measure(&with_random_endpoints(&maze, seed)),
            })?;
            let case = format!("{kind} {side}², {endpoints}");
            table.add(&case, ours, library, Goal::Faster(10.0));
            against_queue.push((case, ours, queue));
        }
    }
    table.add_mean(Goal::Faster(20.0));

    let mut table = Comparison::new("Shortest path, against a plain queue search", time);
    against_queue.iter().for_each(|(case, ours, peer)| table.add(case, *ours, *peer, Goal::None));
    table.add_mean(Goal::Faster(2.0));
    Ok(())
}

/// With the moves of a Moving AI map. One size will do, as the peer takes seconds on the larger.
pub fn diagonals() -> Result<()> {
    let mut table = Comparison::new("Shortest path with eight moves, against `pathfinding`", time);
    for (diagonal_cost, name) in [(DiagonalCost::One, "1"), (DiagonalCost::Sqrt2, "√2")] {
        for kind in Kind::MAIN.into_iter().chain([Kind::Field]) {
            let [ours, peer] = over_seeds(kind, SIDES[0], |maze, seed| {
                let moves = Moves { corners: Corners::Never, diagonal_cost, ..Moves::eight() };
                let maze = Maze { moves, ..with_random_endpoints(&maze, seed) };
                let flat = Flat::new(&maze);
                let (ours, path) = best(|| solve::shortest(&maze));
                let (peer, cost) = best(|| octile_search(&flat, diagonal_cost));
                let costs = path.map(|path| path.cost(diagonal_cost)).zip(cost);
                ensure!(costs.is_some_and(|(a, b)| (a - b).abs() < 1e-4), "the costs differ");
                Ok([ours, peer])
            })?;
            table.add(
                &format!("{kind} {}², diagonals cost {name}", SIDES[0]),
                ours,
                peer,
                Goal::Faster(2.0),
            );
        }
    }
    Ok(())
}

pub fn stack() -> Result<()> {
    let mut table = Comparison::new("Stack solver with no exit, against the textbook's", time);
    for (kind, side) in main_cases() {
        let [ours, peer] = over_seeds(kind, side, |mut maze, _| {
            let flat = Flat::new(&maze);
            maze.exits.clear();
            let (ours, search) = best(|| solve::stack(&maze));
            let (peer, drawing) = best(|| textbook_stack(&flat));
            let drawn = (0..).zip(drawing).filter(|&(_, glyph)| glyph == b'@').map(|it| it.0);
            let found = search.dead_ends.cells().map(|cell| cell.row * side + cell.col);
            ensure!(found.eq(drawn), "the textbook finds other dead ends");
            Ok([ours, peer])
        })?;
        table.add(&format!("{kind} {side}²"), ours, peer, Goal::Faster(2.0));
    }
    table.add_mean(Goal::Faster(3.0));
    Ok(())
}
