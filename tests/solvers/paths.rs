use std::panic::catch_unwind;

use maze_lsp::cancel::{Cancelled, Token};
use maze_lsp::maze::{BitGrid, Cell, DiagonalCost, Maze, Moves};
use maze_lsp::solve::{self, Distances, Event, GridChange, Moment, Regions, Trace, Visit};

use crate::random::{Dice, mazes};
use crate::textbook::{self, TOLERANCE, Table, every_cell};

#[test]
fn the_stack_solver_is_the_textbook_one() {
    for (seed, maze) in mazes(2000) {
        let mut dead_ends = maze.open.blank();
        let stack = textbook::stack(&maze, |event, _| {
            if let Event::Pop { cell } = event {
                dead_ends.set(cell, true);
            }
        });
        let search = solve::stack(&maze);
        let path = search.path.iter().flat_map(|path| path.cells());
        assert!(path.eq(stack.iter().map(|entry| entry.cell)), "seed {seed}");
        assert_eq!(search.dead_ends, dead_ends, "seed {seed}");
    }
}

#[test]
fn the_trace_shows_the_textbook_stack_at_every_step() {
    for (seed, maze) in mazes(400) {
        let trace = Trace::new(&maze);
        let (mut step, mut states) = (0, Table::new(&maze.open, Visit::Never));
        assert_eq!((trace.depth(0), trace.stack(0).next()), (0, None));
        let last = textbook::stack(&maze, |event, stack| {
            assert_eq!(trace.event(step), event, "seed {seed}");
            let (cell, state) = match event {
                Event::Push { cell, .. } => (cell, Visit::OnStack),
                Event::Pop { cell } => (cell, Visit::DeadEnd),
            };
            assert_eq!(trace.state(cell, step), states[cell], "seed {seed}");
            (step, states[cell]) = (step + 1, state);
            assert_eq!(trace.state(cell, step), state, "seed {seed}");
            assert_eq!(trace.depth(step) as usize, stack.len(), "seed {seed}");
            let shown = trace.stack(step).take(20);
            assert!(shown.eq(stack.iter().rev().take(20).copied()), "seed {seed}");
        });
        assert_eq!((trace.len(), trace.solved()), (step, !last.is_empty()), "seed {seed}");
        assert!(trace.stack(u32::MAX).eq(last.into_iter().rev()), "seed {seed}");
        let dead_ends = solve::stack(&maze).dead_ends;
        for cell in every_cell(&maze.open) {
            assert_eq!(trace.state(cell, step), states[cell], "seed {seed}");
            assert_eq!(states[cell] == Visit::DeadEnd, dead_ends.get(cell), "seed {seed}");
        }
    }
}

#[test]
fn the_result_tells_what_the_trace_does_at_its_end() {
    for (seed, maze) in mazes(400) {
        let (search, trace) = (solve::stack(&maze), Trace::new(&maze));
        let [told, traced] = [Moment::End(&search), Moment::During(&trace, u32::MAX)].map(|it| {
            let states: Vec<Visit> = every_cell(&maze.open).map(|cell| it.state(cell)).collect();
            (it.step(), it.steps(), it.depth(), it.latest_event(&maze), it.entries(1, 30), states)
        });
        assert_eq!(told, traced, "seed {seed}");
    }
}

#[test]
fn a_search_survives_only_the_walls_that_leave_it_as_it_is() {
    let mut survivals = 0;
    for (seed, mut maze) in mazes(400).filter(|it| !it.1.open.is_empty()) {
        let (search, mut dice) = (solve::stack(&maze), Dice::new(seed));
        for _ in 0..30 {
            let cell = dice.cell(maze.open.rows(), maze.open.cols());
            if maze.stride() == 2 && cell.row % 2 == cell.col % 2 {
                continue;
            }
            let word = cell.col as usize / 64;
            let change =
                GridChange { rows: cell.row..cell.row + 1, new_rows: 1, words: word..word + 1 };
            maze.open.set(cell, !maze.open.get(cell));
            if search.survives(&maze, &change) {
                survivals += 1;
                assert_eq!(solve::stack(&maze), search, "seed {seed}, {cell:?}");
            }
            maze.open.set(cell, !maze.open.get(cell));
        }
    }
    assert!(survivals > 1000, "{survivals}");
}

#[test]
fn the_shortest_path_is_legal_and_costs_the_least() {
    for (seed, maze) in mazes(3000) {
        let best = textbook::dijkstra(&maze, maze.moves.diagonal_cost);
        let exits = maze.exits.iter().filter(|&&exit| maze.open.get(exit)).map(|&exit| best[exit]);
        let least = exits.clone().map(|exit| exit.cost).fold(f64::INFINITY, f64::min);
        let paths: u8 = exits.filter(|it| it.cost < least + TOLERANCE).map(|it| it.paths).sum();
        let unique = (paths > 0).then_some(paths == 1);
        assert_eq!(solve::shortest_is_unique(&maze), unique, "seed {seed}");

        let path = solve::shortest(&maze);
        assert_eq!(path.is_some(), paths > 0, "seed {seed}");
        let Some(path) = path else { continue };
        assert!((path.cost(maze.moves.diagonal_cost) - least).abs() < TOLERANCE, "seed {seed}");
        let end = path.steps.iter().try_fold(path.start, |cell, &way| maze.step(cell, way));
        assert_eq!((Some(path.start), end), (maze.start, Some(path.end())), "seed {seed}");
        assert!(maze.is_exit(path.end()), "seed {seed}");
    }
}

#[test]
fn distances_count_steps() {
    for (seed, maze) in mazes(600) {
        let (best, distances) =
            (textbook::dijkstra(&maze, DiagonalCost::One), Distances::new(&maze));
        let steps = |cell| (best[cell].paths > 0).then_some(best[cell].cost as u32);
        assert!(every_cell(&maze.open).all(|it| distances.get(it) == steps(it)), "seed {seed}");
        let max = every_cell(&maze.open).filter_map(steps).max();
        assert_eq!(distances.max(), max.unwrap_or(0), "seed {seed}");
        assert_eq!(distances.get(Cell::new(0, maze.open.cols())), None);
    }
}

fn corridor(length: u32) -> Maze {
    let open = BitGrid::from_fn(1, length, |_| true);
    let exits = vec![Cell::new(0, length - 1)];
    Maze { open, start: Some(Cell::new(0, 0)), exits, ..Maze::default() }
}

#[test]
fn a_corridor_of_two_million_cells_solves() {
    let maze = corridor(2_000_000);
    let path = solve::stack(&maze).path;
    assert_eq!(path.as_ref().map(|path| path.steps.len()), Some(1_999_999));
    assert_eq!(solve::shortest(&maze), path);
    assert_eq!(Regions::once(&maze.open, false).count(), 1);
}

#[test]
fn every_search_stops_when_it_is_cancelled() {
    let four = corridor(100);
    let moves = Moves { diagonal_cost: DiagonalCost::Sqrt2, ..Moves::eight() };
    let eight = Maze { moves, ..four.clone() };
    let searches: [fn(&Maze); 7] = [
        |maze| drop(solve::stack(maze)),
        |maze| drop(solve::shortest(maze)),
        |maze| drop(solve::repair(maze, &maze.exits)),
        |maze| solve::loops(maze).for_each(drop),
        |maze| drop(Distances::new(maze)),
        |maze| drop(Trace::new(maze)),
        |maze| drop(Regions::editable(&maze.open, false)),
    ];
    for (maze, search) in [&four, &eight].into_iter().flat_map(|it| searches.map(|run| (it, run))) {
        let token = Token::default();
        let cancelled_midway = || {
            token.cancel();
            search(maze);
        };
        assert!(catch_unwind(|| token.run(cancelled_midway)).is_err_and(|it| it.is::<Cancelled>()));
    }
}
