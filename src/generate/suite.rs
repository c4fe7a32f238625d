//! A small set of mazes, each of which catches one usual bug in a student's solver.
//!
//! Mazes are drawn at random until one catches the bug under every order of directions.

use super::{Algorithm, Random, Recipe, generate};
use crate::maze::{BitGrid, Cell, Direction, Maze, Moves, Path, Walls};
use crate::solve::{Search, shortest, stack};

/// Small enough to follow by eye, and not square.
const USUAL_ROOMS: (u32, u32) = (5, 7);
/// An array of this many entries is the textbook's stack.
const TEXTBOOK_STACK: usize = 100;
/// The share of inner walls that are opened, where a bug needs loops to show.
const LOOPS: f64 = 0.3;

pub struct Case {
    /// The bug that it catches.
    pub name: &'static str,
    pub maze: Maze,
}

/// How a case is made from a random maze, or why that maze won't do.
struct Trap {
    name: &'static str,
    rooms: (u32, u32),
    loops: f64,
    set: fn(Maze) -> Option<Maze>,
}

const fn trap(name: &'static str, loops: f64, set: fn(Maze) -> Option<Maze>) -> Trap {
    Trap { name, rooms: USUAL_ROOMS, loops, set }
}

const TRAPS: [Trap; 9] = [
    trap("no-backtracking", 0.0, |maze| always(maze, |_, search| search.dead_ends.count() > 0)),
    trap("no-visited-mark", LOOPS, |maze| always(maze, goes_round_a_loop)),
    trap("dead-ends-left-in-path", 0.0, |maze| always(maze, has_many_dead_ends)),
    trap("direction-forgotten", 0.0, |maze| with_path(maze, goes_every_way)),
    trap("cells-on-the-edge", 0.0, |maze| with_path(without_border(maze), runs_along_every_edge)),
    Trap { rooms: (3, 10), ..trap("rows-for-columns", 0.0, Some) },
    trap("no-path", LOOPS, sealed),
    Trap { rooms: (14, 16), ..trap("long-path", 0.0, |maze| with_path(maze, is_long)) },
    trap("first-path-not-shortest", LOOPS, |maze| always(maze, takes_a_detour)),
];

/// Each has its start in the top left corner and its exit in the bottom right one.
pub fn suite(seed: u64, walls: Walls) -> Vec<Case> {
    let mut random = Random::new(seed);
    let side = |rooms: u32| if walls == Walls::Thin { rooms } else { 2 * rooms + 1 };
    let mut case = |&Trap { name, rooms, loops, set }: &Trap| loop {
        let (rows, cols, seed) = (side(rooms.0), side(rooms.1), random.below(u32::MAX).into());
        let recipe = Recipe { rows, cols, walls, algorithm: Algorithm::Backtracker, seed, loops };
        if let Some(maze) = set(generate(&recipe).expect("the suite's sizes can be made")) {
            return Case { name, maze };
        }
    };
    TRAPS.iter().map(&mut case).collect()
}

/// The maze, if the stack solver's search passes `test` under every order.
fn always(maze: Maze, test: fn(&Maze, &Search) -> bool) -> Option<Maze> {
    let passes = |order| {
        let reordered = Maze { moves: Moves { order, ..Moves::four() }, ..maze.clone() };
        test(&maze, &stack(&reordered))
    };
    Direction::straight_orders().all(passes).then_some(maze)
}

fn with_path(maze: Maze, test: fn(&Maze, &Path) -> bool) -> Option<Maze> {
    shortest(&maze).is_some_and(|path| test(&maze, &path)).then_some(maze)
}

/// Without a loop, the dead ends hang on the path by one door for each of their cells.
fn goes_round_a_loop(maze: &Maze, search: &Search) -> bool {
    let dead_ends = &search.dead_ends;
    let doors = |cell: Cell| {
        maze.neighbours(cell).filter(move |&(_, next)| !dead_ends.get(next) || next > cell).count()
    };
    dead_ends.cells().map(doors).sum::<usize>() as u64 > dead_ends.count()
}

/// Enough to be seen at a glance.
fn has_many_dead_ends(_: &Maze, search: &Search) -> bool {
    search.dead_ends.count() >= 4
}

fn takes_a_detour(maze: &Maze, search: &Search) -> bool {
    let steps = |path: Option<&Path>| path.map(|path| path.steps.len());
    steps(search.path.as_ref()) > steps(shortest(maze).as_ref())
}

fn goes_every_way(_: &Maze, path: &Path) -> bool {
    Direction::STRAIGHT.iter().all(|way| path.steps.contains(way))
}

/// With room to spare, so that a stack that leaves out an endpoint overflows too.
fn is_long(_: &Maze, path: &Path) -> bool {
    path.steps.len() > TEXTBOOK_STACK + 10
}

fn runs_along_every_edge(maze: &Maze, path: &Path) -> bool {
    let (rows, cols) = maze.size();
    let inner = || path.cells().filter(|&cell| !maze.is_endpoint(cell)).map(|it| maze.coords(it));
    [0, rows - 1].iter().all(|&row| inner().any(|it| it.0 == row))
        && [0, cols - 1].iter().all(|&col| inner().any(|it| it.1 == col))
}

/// Among thin walls the rooms lie on the edge already.
fn without_border(maze: Maze) -> Maze {
    if maze.walls == Walls::Thin {
        return maze;
    }
    let (rows, cols) = (maze.open.rows() - 2, maze.open.cols() - 2);
    let open = BitGrid::from_fn(rows, cols, |it| maze.open.get(Cell::new(it.row + 1, it.col + 1)));
    Maze { open, start: Some(Cell::new(0, 0)), exits: vec![Cell::new(rows - 1, cols - 1)], ..maze }
}

/// Shuts the last doors of the shortest path until there is none, so a solver has to search nearly
/// all of the maze.
fn sealed(mut maze: Maze) -> Option<Maze> {
    /// The exit keeps a few cells, so that a look at its neighbours doesn't settle it.
    const DOORS_FROM_EXIT: usize = 3;
    while let Some(path) = shortest(&maze) {
        let doors = path.cells().zip(&path.steps).filter_map(|(cell, &way)| cell.moved(way, 1));
        let doors: Vec<Cell> = doors.filter(|door| (door.row ^ door.col) & 1 == 1).collect();
        maze.open.set(*doors.iter().nth_back(DOORS_FROM_EXIT - 1)?, false);
    }
    always(maze, goes_round_a_loop)
}
