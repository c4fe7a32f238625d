use super::{Cell, Context, Diagnostic, Finding, Fix, Level, Remedy, Report, Rule, RuleId, msg};
use crate::maze::{Direction, Maze};
use crate::settings::Profile;

pub static RULE: Rule = Rule {
    summary: msg::mouse_start_summary,
    doc: msg::mouse_start_doc,
    example: "
// maze: profile=micromouse
+---+---+
|     G |
+   +   +
| S     |
+---+---+",
    profile: Some((Profile::Micromouse, Level::Warning)),
    fixes,
    ..Rule::new(RuleId::MouseStart, Level::Off, check)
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
        _ if !is_in_corner(maze, start) => msg::start_not_in_corner(maze.label(start)),
        0 | 1 => return,
        _ => msg::start_lacks_walls(maze.label(start), 4 - open),
    };
    report.add(|| Finding::on([start], fault));
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let (maze, start) = (context.maze, diagnostic.cells[0]);
    let extra: Vec<Cell> = openings(maze, start).into_iter().skip(1).collect();
    let can_mend = is_in_corner(maze, start) && !extra.iter().any(|&cell| maze.is_endpoint(cell));
    can_mend.then(|| context.walls(Remedy::WallStart, extra, true)).into_iter().collect()
}
