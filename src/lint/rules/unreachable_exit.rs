use super::{
    Cell, Context, Diagnostic, Finding, Fix, Level, Remedy, Report, Role, Rule, RuleId, Source, msg,
};
use crate::maze::{Corners, Direction, Maze};
use crate::solve::repair;

pub static RULE: Rule = Rule {
    summary: msg::unreachable_exit_summary,
    doc: msg::unreachable_exit_doc,
    example: "
#######
#S # E#
#######",
    fixes,
    ..Rule::new(RuleId::UnreachableExit, Level::Error, check)
};

fn check(context: &Context, report: &mut Report) {
    let Context { maze, reach, reading, .. } = *context;
    let Some(start) = maze.start.filter(|_| {
        reach.has_footing() && reading.endpoints.lack.is_none() && context.ends().count() == 2
    }) else {
        return;
    };
    let is_gap = context.ends().any(|end| end.role == Role::Exit && end.source == Source::Gap);
    let is_cut_off = |&exit: &Cell| maze.open.get(exit) && !context.reaches(exit);
    if !maze.exits.iter().any(is_cut_off) || (is_gap && !maze.exits.iter().all(is_cut_off)) {
        return;
    }
    let exits = if is_gap { vec![maze.exits.clone()] } else { touching(maze) };
    for exit in exits.into_iter().filter(|exit| exit.iter().all(is_cut_off)) {
        report.add(|| {
            let mut message = msg::unreachable_exit(maze.label(exit[0]), maze.label(start));
            if exit.iter().any(|&cell| reach.diagonals_reach(maze, cell)) {
                let needed: Vec<String> = diagonal_settings(maze)
                    .iter()
                    .map(|(key, value)| format!("{key}={value}"))
                    .collect();
                message = message.and([msg::diagonals_would_reach(needed.join(" "))]);
            }
            Finding::on(exit, message)
        });
    }
}

/// The exit cells, in groups that touch.
fn touching(maze: &Maze) -> Vec<Vec<Cell>> {
    let mut is_grouped = vec![false; maze.exits.len()];
    let mut groups = Vec::new();
    for (first, &cell) in maze.exits.iter().enumerate() {
        if std::mem::replace(&mut is_grouped[first], true) {
            continue;
        }
        let mut group = vec![cell];
        let mut next = 0;
        while let Some(&cell) = group.get(next).filter(|&&cell| maze.open.in_bounds(cell)) {
            let around =
                Direction::ALL.into_iter().filter_map(|way| cell.moved(way, maze.stride()));
            let places = around.filter_map(|beside| maze.exits.binary_search(&beside).ok());
            group.extend(
                places
                    .filter(|&place| !std::mem::replace(&mut is_grouped[place], true))
                    .map(|place| maze.exits[place]),
            );
            next += 1;
        }
        group.sort_unstable();
        groups.push(group);
    }
    groups
}

fn diagonal_settings(maze: &Maze) -> Vec<(&'static str, String)> {
    let moves = (!maze.moves.has_diagonals()).then_some(("moves", "8"));
    let corners = (maze.moves.corners != Corners::Squeeze).then_some(("corners", "squeeze"));
    moves.into_iter().chain(corners).map(|(key, value)| (key, value.to_owned())).collect()
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let opening = repair(context.maze, &diagnostic.cells).map(|walls| {
        let places = context.maze.name_walls(&walls);
        context.walls(Remedy::OpenWalls { walls: walls.len(), places }, walls, false)
    });
    let would_help =
        diagnostic.cells.iter().any(|&exit| context.reach.diagonals_reach(context.maze, exit));
    let diagonals = context.setting(Remedy::AllowDiagonals, diagonal_settings(context.maze));
    opening.into_iter().chain(diagonals.into_iter().filter(|_| would_help)).collect()
}
