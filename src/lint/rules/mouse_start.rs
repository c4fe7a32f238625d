use super::{Cell, Context, Diagnostic, Finding, Fix, Level, Report, Rule};
use crate::maze::{Direction, Maze};
use crate::settings::Profile;
use crate::text::count;

pub static RULE: Rule = Rule {
    summary: "The start is not a corner room with three walls.",
    doc: "
A contest mouse starts in a corner, with one way out.

```maze
// maze: profile=micromouse
+---+---+
|     G |
+   +   +
| S     |
+---+---+
```

Fix: wall up the extra openings, keeping one that leads north or south.",
    profile: Some((Profile::Micromouse, Level::Warning)),
    fixes,
    ..Rule::new("mouse-start", Level::Off, check)
};

fn is_in_corner(maze: &Maze, start: Cell) -> bool {
    [1, maze.open.rows().saturating_sub(2)].contains(&start.row)
        && [1, maze.open.cols().saturating_sub(2)].contains(&start.col)
}

/// The open cells beside the start, the one to keep first.
fn openings(maze: &Maze, start: Cell) -> Vec<Cell> {
    let beside =
        [Direction::N, Direction::S, Direction::E, Direction::W].map(|way| start.moved(way, 1));
    let mut open: Vec<Cell> =
        beside.into_iter().flatten().filter(|&cell| maze.open.get(cell)).collect();
    open.sort_by_key(|&cell| maze.open.on_ring(cell));
    open
}

fn check(context: &Context, report: &mut Report) {
    let maze = context.maze;
    let Some(start) = maze.start.filter(|_| context.reach.has_footing()) else { return };
    let open = openings(maze, start).len();
    let fault = match open {
        _ if !is_in_corner(maze, start) => "is not in a corner".to_owned(),
        0 | 1 => return,
        _ => format!("has {}, and should have three", count(4 - open, "wall")),
    };
    report.add(|| Finding::on([start], format!("the start {} {fault}", maze.label(start))));
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let (maze, start) = (context.maze, diagnostic.cells[0]);
    let extra: Vec<Cell> = openings(maze, start).into_iter().skip(1).collect();
    let can_mend = is_in_corner(maze, start) && !extra.iter().any(|&cell| maze.is_endpoint(cell));
    can_mend
        .then(|| context.walls("Wall the start on three sides", extra, true))
        .into_iter()
        .collect()
}
