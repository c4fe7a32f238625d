//! Follows an answer through the maze, and says where it first goes wrong.

use super::places::Place;
use crate::maze::{Cell, Coords, Direction, Maze, Path};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counts moves from 1.
    pub step: u32,
    pub why: String,
}

/// A cell's row and column, counted from 0.
pub fn place_of(maze: &Maze, cell: Cell) -> Place {
    let Coords(row, col) = maze.coords(cell);
    (row as i32, col as i32)
}

/// The cell at a place that is counted from 0, unless that is off the grid.
pub fn cell_of(maze: &Maze, (row, col): Place) -> Option<Cell> {
    let cell = maze.cell_at(Coords(row.try_into().ok()?, col.try_into().ok()?));
    maze.open.in_bounds(cell).then_some(cell)
}

pub fn moved((row, col): Place, way: Direction) -> Place {
    (row.saturating_add(way.delta().0), col.saturating_add(way.delta().1))
}

fn label(maze: &Maze, (row, col): Place) -> String {
    let shown = |index: i32| i64::from(index) + i64::from(maze.origin);
    format!("({},{})", shown(row), shown(col))
}

/// The path through `places`. With `directed`, a last step into an exit is understood.
pub fn walk(
    maze: &Maze,
    start: Cell,
    places: impl IntoIterator<Item = Place>,
    directed: bool,
) -> Result<Path, Fault> {
    let mut places = places.into_iter();
    if let Some(first) = places.next().filter(|&first| first != place_of(maze, start)) {
        let why =
            format!("begins at {}, but the start is {}", label(maze, first), maze.label(start));
        return Err(Fault { step: 1, why });
    }
    let mut path = Path { start, stride: maze.stride(), steps: Vec::new() };
    let fault = |path: &Path, why| Fault { step: path.steps.len() as u32 + 1, why };
    let mut entered = maze.open.blank();
    let mut here = start;
    for place in places {
        entered.set(here, true);
        let (way, next) = step(maze, here, place).map_err(|why| fault(&path, why))?;
        if entered.get(next) {
            let why = format!("goes back to {}, where the path has been", maze.label(next));
            return Err(fault(&path, why));
        }
        path.steps.push(way);
        here = next;
    }
    if !maze.is_exit(here) {
        let last = maze.neighbours(here).find(|&(_, next)| directed && maze.is_exit(next));
        let why = || format!("is missing: the path stops at {}, not at an exit", maze.label(here));
        path.steps.push(last.ok_or_else(|| fault(&path, why()))?.0);
    }
    Ok(path)
}

fn step(maze: &Maze, from: Cell, to: Place) -> Result<(Direction, Cell), String> {
    let here = place_of(maze, from);
    let way = Direction::ALL.into_iter().find(|&way| moved(here, way) == to);
    let allowed = way.filter(|way| !way.is_diagonal() || maze.moves.has_diagonals());
    if let Some(step) = allowed.and_then(|way| Some((way, maze.step(from, way)?))) {
        return Ok(step);
    }
    let between = format!("from {} to {}", maze.label(from), label(maze, to));
    Err(match (way, cell_of(maze, to)) {
        _ if to == here => format!("stays at {}", maze.label(from)),
        (_, None) => format!("goes {between}, which is off the grid"),
        (None, Some(to)) => format!("jumps {between}{}", skipped(maze, from, to)),
        (_, Some(to)) if !maze.open.get(to) => format!("goes {between}, which is a wall"),
        (Some(_), _) if allowed.is_none() => {
            format!("goes diagonally {between}, which needs `moves=8`")
        }
        (Some(way), _) if way.is_diagonal() => {
            format!("goes {between} past a corner that `corners` forbids")
        }
        (Some(_), _) => format!("goes {between} through a wall"),
    })
}

/// Names the one cell that would join the two, if there is one.
fn skipped(maze: &Maze, from: Cell, to: Cell) -> String {
    let joins = |&(_, cell): &(_, Cell)| maze.neighbours(cell).any(|(_, next)| next == to);
    let gap = maze.neighbours(from).find(joins);
    gap.map(|(_, gap)| format!(", leaving out {}", maze.label(gap))).unwrap_or_default()
}
