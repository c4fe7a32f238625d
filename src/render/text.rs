//! The views of a solution that `solve --show` prints.

use std::fmt::Write;

use crate::maze::{Cell, Coords, Maze, Path};
use crate::notation::{Editor, Role};
use crate::solve::{Event, Trace};
use crate::text::Edit;

/// Takes the inner walls out, so that only the border and the path are left.
pub fn path_only(editor: Editor, path: Option<&Path>) -> Vec<Edit> {
    let reading = editor.reading;
    let maze = reading.maze();
    let on_path = path.map_or_else(|| maze.open.blank(), |path| path.to_grid(&maze.open));
    let cells = (0..maze.open.rows())
        .flat_map(|row| (0..maze.open.cols()).map(move |col| Cell::new(row, col)));
    let changes = cells.filter_map(|cell| match reading.role_at(cell) {
        Role::Start | Role::Exit | Role::Item => None,
        _ if on_path.get(cell) => Some((cell, Role::Path)),
        Role::Floor => None,
        Role::Wall if reading.is_bordered() && maze.open.on_ring(cell) => None,
        _ => Some((cell, Role::Floor)),
    });
    editor.paint(changes)
}

/// A line for each cell, in walking order.
pub fn coords(maze: &Maze, path: &Path) -> String {
    lines(maze, path.cells().map(|cell| (cell, ())), |out, row, col, ()| {
        writeln!(out, "({row},{col})")
    })
}

/// A line for each step: the row and column that it leaves, and its direction.
pub fn table(maze: &Maze, path: &Path) -> String {
    let (rows, cols) = maze.size();
    let width = rows.max(cols).to_string().len();
    lines(maze, path.cells().zip(&path.steps), |out, row, col, way| {
        writeln!(out, "{row:>width$} {col:>width$} {}", way.letters())
    })
}

/// Spaces keep `N E` apart from `NE`, where there are diagonals.
pub fn moves(maze: &Maze, path: &Path) -> String {
    let letters: Vec<&str> = path.steps.iter().map(|way| way.letters()).collect();
    letters.join(if maze.moves.has_diagonals() { " " } else { "" }) + "\n"
}

/// A line for each push and pop of the stack solver.
pub fn trace(maze: &Maze, trace: &Trace) -> impl Iterator<Item = String> {
    (0..trace.len()).map(|index| match trace.event(index) {
        Event::Push { cell, .. } => format!("push {}", maze.label(cell)),
        Event::Pop { cell } => format!("pop {}", maze.label(cell)),
    })
}

fn lines<T>(
    maze: &Maze,
    items: impl Iterator<Item = (Cell, T)>,
    write: impl Fn(&mut String, u32, u32, T) -> std::fmt::Result,
) -> String {
    let mut out = String::new();
    for (cell, item) in items {
        let Coords(row, col) = maze.coords(cell);
        // Writing to a string can't fail.
        let _ = write(&mut out, row + maze.origin, col + maze.origin, item);
    }
    out
}
