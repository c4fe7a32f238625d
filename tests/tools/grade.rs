//! A solver with each planted bug runs over the suite, and `grade` marks it.

use std::fs;

use maze_lsp::convert::walls_of;
use maze_lsp::generate::suite;
use maze_lsp::maze::{Cell, Coords, Direction, Maze, Moves};
use maze_lsp::settings::Layout;
use maze_lsp::solve::shortest;
use tempfile::TempDir;

use crate::command::run_in;

const CRASH: &str = "Segmentation fault (core dumped)";

/// A student's recursive solver. Its bug has the name of the maze that is to catch it.
struct Solver<'a> {
    maze: &'a Maze,
    bug: &'a str,
    visited: Vec<Cell>,
    path: Vec<Cell>,
}

struct Crash;

impl Solver<'_> {
    fn search(&mut self, cell: Cell, from: Cell) -> Result<bool, Crash> {
        let (maze, bug) = (self.maze, self.bug);
        self.visited.push(cell);
        self.path.push(cell);
        if self.path.len() > if bug == "long-path" { 100 } else { 500 } {
            return Err(Crash);
        }
        if maze.is_exit(cell) {
            return Ok(true);
        }
        let (rows, cols) = maze.size();
        for (way, next) in maze.neighbours(cell) {
            let Coords(row, col) = maze.coords(next);
            let is_skipped = match bug {
                "direction-forgotten" => way == maze.moves.order[3],
                "cells-on-the-edge" => row == 0,
                "rows-for-columns" => row >= cols || col >= rows,
                _ => false,
            };
            let is_seen =
                if bug == "no-visited-mark" { next == from } else { self.visited.contains(&next) };
            if is_skipped || is_seen {
                continue;
            }
            match self.search(next, cell)? {
                false if bug == "no-backtracking" => return Ok(false),
                false => {}
                true => return Ok(true),
            }
        }
        if bug != "dead-ends-left-in-path" {
            self.path.pop();
        }
        Ok(false)
    }
}

fn output(maze: &Maze, bug: &str) -> String {
    let list =
        |cells: &[Cell]| cells.iter().map(|&cell| maze.label(cell).to_string()).collect::<String>();
    let start = maze.start.unwrap();
    let mut solver = Solver { maze, bug, visited: Vec::new(), path: Vec::new() };
    match solver.search(start, start) {
        Ok(true) if bug == "none" => list(&shortest(maze).unwrap().cells().collect::<Vec<_>>()),
        Ok(true) => list(&solver.path),
        // It takes the top of an empty stack.
        Ok(false) if bug == "no-path" => CRASH.into(),
        Ok(false) => "No path".into(),
        Err(Crash) => CRASH.into(),
    }
}

#[test]
fn each_bug_fails_on_its_maze_under_every_order_and_the_right_solver_passes() {
    for (layout, seed) in
        [Layout::Packed, Layout::Separated, Layout::Array, Layout::Thin].into_iter().zip(1..)
    {
        let folder = TempDir::new().unwrap();
        let run = |line: String| run_in(folder.path(), &line.split(' ').collect::<Vec<_>>(), b"");
        let made =
            run(format!("generate --suite --out mazes --seed {seed} --layout {}", layout.name()));
        assert_eq!(made.status, 0, "{made:?}");
        let cases = suite(seed, walls_of(layout));
        for (order, number) in Direction::straight_orders().zip(0..) {
            for case in &cases {
                let moves = Moves { order: order.clone(), ..Moves::four() };
                let maze = Maze { moves, ..case.maze.clone() };
                assert!(maze.open.rows().max(maze.open.cols()) <= 50);
                for bug in [case.name, "none"] {
                    let student = folder.path().join(format!("class/{bug} {number}"));
                    fs::create_dir_all(&student).unwrap();
                    fs::write(student.join(case.name), output(&maze, bug)).unwrap();
                }
            }
        }

        let grade =
            |require| run(format!("grade mazes class --format json --require {require}")).json();
        for (require, entries) in ["path", "shortest"].map(|it| (it, grade(it))) {
            let entries =
                entries.as_array().unwrap().iter().filter(|it| it["verdict"] != "missing");
            assert_eq!(entries.clone().count(), 2 * 24 * cases.len());
            for entry in entries {
                let student = entry["student"].as_str().unwrap();
                let is_right = student.starts_with("none")
                    || (student.starts_with("first-path-not-shortest") && require == "path");
                assert_eq!(entry["passed"], is_right, "{entry} in {}", layout.name());
            }
        }
    }
}
