//! Says in words what the stack solver just did.

use crate::maze::{Cell, Direction, Maze};
use crate::messages::{Message, msg};
use crate::solve::{Entry, Event, Moment, Visit};

/// The line for a moment, such as "north of (3,4) is a wall: no direction left, pop".
pub fn narrate(maze: &Maze, moment: Moment) -> Message {
    let action = match moment.latest_event(maze) {
        None if moment.steps() == 0 => return msg::no_start_to_push(),
        None => return msg::stack_is_empty(),
        Some(Event::Push { cell, direction: None }) => msg::push_start(maze.label(cell)),
        Some(Event::Push { cell, direction: Some(way) }) => {
            let from = cell.moved(way.opposite(), maze.stride()).unwrap_or(cell);
            msg::push(way.name(), maze.label(from), maze.label(cell), maze.is_exit(cell))
        }
        Some(Event::Pop { cell }) => {
            let way = maze.moves.order.last().copied().unwrap_or(Direction::N);
            msg::pop(way.name(), maze.label(cell), obstacle(maze, moment, cell, way))
        }
    };
    match (moment.step() == moment.steps(), moment.depth() > 0) {
        (false, _) => action,
        (true, true) => action.and([msg::solved_in(moment.depth() - 1)]),
        (true, false) => action.and([msg::there_is_no_path()]),
    }
}

/// An entry of the stack, such as `(3,4) E`.
pub fn entry_label(maze: &Maze, Entry { cell, direction }: Entry) -> String {
    let label = maze.label(cell);
    direction.map(|way| format!("{label} {}", way.letters())).unwrap_or_else(|| label.to_string())
}

/// Why the search could not go `way` from `cell`, as the catalogues know it.
fn obstacle(maze: &Maze, moment: Moment, cell: Cell, way: Direction) -> &'static str {
    let is_wall = |distance| {
        cell.moved(way, distance).is_some_and(|it| maze.open.in_bounds(it) && !maze.open.get(it))
    };
    let lands = cell.moved(way, maze.stride()).is_some_and(|it| maze.open.in_bounds(it));
    match maze.step(cell, way).map(|next| moment.state(next)) {
        Some(Visit::DeadEnd) => "dead-end",
        Some(_) => "stack",
        None if is_wall(1) => "wall",
        None if lands => "corner",
        None => "edge",
    }
}
