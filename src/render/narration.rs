//! Says in words what the stack solver just did.

use crate::maze::{Cell, Direction, Maze};
use crate::solve::{Entry, Event, Moment, Visit};
use crate::text::count;

/// The line for a moment, such as "north of (3,4) is a wall: no direction left, pop".
pub fn narrate(maze: &Maze, moment: Moment) -> String {
    let action = match moment.latest_event(maze) {
        None if moment.steps() == 0 => return "there is no open start to push".into(),
        None => return "the stack is empty".into(),
        Some(Event::Push { cell, direction: None }) => {
            format!("push the start, {}", maze.label(cell))
        }
        Some(Event::Push { cell, direction: Some(way) }) => {
            let from = cell.moved(way.opposite(), maze.stride()).unwrap_or(cell);
            let what = if maze.is_exit(cell) { "the exit" } else { "open" };
            format!("{} of {} is {what}: push {}", way.name(), maze.label(from), maze.label(cell))
        }
        Some(Event::Pop { cell }) => {
            let way = maze.moves.order.last().copied().unwrap_or(Direction::N);
            let why = obstacle(maze, moment, cell, way);
            format!("{} of {} is {why}: no direction left, pop", way.name(), maze.label(cell))
        }
    };
    match (moment.step() == moment.steps(), moment.depth() > 0) {
        (false, _) => action,
        (true, true) => format!("{action}; solved in {}", count(moment.depth() - 1, "step")),
        (true, false) => format!("{action}; there is no path"),
    }
}

/// An entry of the stack, such as `(3,4) E`.
pub fn entry_label(maze: &Maze, Entry { cell, direction }: Entry) -> String {
    let label = maze.label(cell);
    direction.map(|way| format!("{label} {}", way.letters())).unwrap_or(label)
}

/// Why the search could not go `way` from `cell`.
fn obstacle(maze: &Maze, moment: Moment, cell: Cell, way: Direction) -> &'static str {
    let is_wall = |distance| {
        cell.moved(way, distance).is_some_and(|it| maze.open.in_bounds(it) && !maze.open.get(it))
    };
    let lands = cell.moved(way, maze.stride()).is_some_and(|it| maze.open.in_bounds(it));
    match maze.step(cell, way).map(|next| moment.state(next)) {
        Some(Visit::DeadEnd) => "a dead end",
        Some(_) => "on the stack",
        None if is_wall(1) => "a wall",
        None if lands => "cut off by a corner",
        None => "off the grid",
    }
}
