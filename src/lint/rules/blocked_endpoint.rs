use super::{
    Cell, Context, Diagnostic, Endpoint, Finding, Fix, Level, Message, Remedy, Report, Role, Rule,
    RuleId, Source, msg,
};
use crate::maze::Coords;
use crate::messages::Place;

pub static RULE: Rule = Rule {
    summary: msg::blocked_endpoint_summary,
    doc: msg::blocked_endpoint_doc,
    example: "
// maze: start=1,1 exit=3,1
#####
#   #
#####",
    fixes,
    ..Rule::new(RuleId::BlockedEndpoint, Level::Error, check)
};

/// An endpoint's numbers as they were typed, even those that no cell has.
fn typed<'a>(context: &Context<'a>, role: Role) -> &'a [Coords] {
    let settings = &context.reading.settings;
    if role == Role::Start {
        settings.start.as_slice()
    } else {
        settings.exits.as_deref().unwrap_or_default()
    }
}

fn cell(context: &Context, at: Coords, origin: u32) -> Cell {
    context.maze.cell_as_typed(at, origin)
}

fn swap_mends(context: &Context, role: Role) -> bool {
    let is_open = |&Coords(row, col): &Coords| {
        context.maze.open.get(cell(context, Coords(col, row), context.maze.origin))
    };
    !typed(context, role).is_empty() && typed(context, role).iter().all(is_open)
}

fn other_origin_mends(context: &Context, role: Role) -> bool {
    let mut all = typed(context, Role::Start).iter().chain(typed(context, Role::Exit));
    !typed(context, role).is_empty()
        && all.all(|&at| context.maze.open.get(cell(context, at, 1 - context.maze.origin)))
}

/// In some textbooks 1 is open. Then the endpoints that are set stand on it, or else both corners.
fn digits_look_swapped(context: &Context) -> bool {
    let Context { reading, maze, .. } = context;
    let corners = [Cell::new(0, 0), Cell::new(maze.open.rows() - 1, maze.open.cols() - 1)];
    let is_unwalled = !reading.is_bordered() || !reading.endpoints.gaps.is_empty();
    let is_wall = |&cell: &Cell| maze.open.in_bounds(cell) && !maze.open.get(cell);
    let ends_on_walls = match reading.endpoints.start {
        Some(Source::Position) => is_unwalled && corners.iter().all(is_wall),
        _ => maze.start.iter().chain(&maze.exits).all(is_wall),
    };
    reading.legend.glyph(Role::Wall) == "1" && ends_on_walls
}

fn check(context: &Context, report: &mut Report) {
    for end in context.ends() {
        for &blocked in end.cells.iter().filter(|&&cell| !context.maze.open.get(cell)) {
            report.add(|| {
                let is_off_grid = !context.maze.open.in_bounds(blocked);
                let pair =
                    context.reading.comments.pair(end.name.key()).map(|pair| pair.value_span);
                let span = is_off_grid.then(|| pair.unwrap_or_else(|| context.top()));
                Finding { span, ..Finding::on([blocked], message(context, &end, blocked)) }
            });
        }
    }
}

fn message(context: &Context, end: &Endpoint, blocked: Cell) -> Message {
    let (maze, name) = (context.maze, end.name);
    let ((rows, cols), is_wall) = (maze.size(), maze.open.in_bounds(blocked));
    let swap = digits_look_swapped(context).then(msg::if_one_is_open);
    let as_typed =
        typed(context, end.role).iter().find(|&&at| cell(context, at, maze.origin) == blocked);
    let Some(&Coords(row, col)) = as_typed.filter(|_| end.source == Source::Set) else {
        let fault = match is_wall {
            true => msg::usual_end_in_wall(name, maze.label(blocked)),
            false => msg::usual_end_off_grid(name, maze.label(blocked), rows, cols),
        };
        return fault.and([msg::mark_or_set(context.glyph(end.role), name)]).and(swap);
    };
    let (place, swapped) = (Place(row.into(), col.into()), Place(col.into(), row.into()));
    let fault = if is_wall {
        msg::end_in_wall(name, place)
    } else {
        msg::end_off_grid(name, place, rows, cols)
    };
    let row_first = swap_mends(context, end.role).then(|| msg::row_comes_first(swapped));
    let other_origin =
        other_origin_mends(context, end.role).then(|| msg::open_from_other_origin(1 - maze.origin));
    fault.and(swap).and(row_first).and(other_origin)
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let Some(end) = context.ends().find(|end| end.cells.contains(&diagnostic.cells[0])) else {
        return Vec::new();
    };
    let mut fixes = Vec::new();
    if digits_look_swapped(&context) {
        fixes.extend(context.setting(Remedy::SwapDigits, vec![("wall", "0".to_owned())]));
    }
    if swap_mends(&context, end.role) {
        let swapped: Vec<String> = typed(&context, end.role)
            .iter()
            .map(|Coords(row, col)| format!("{col},{row}"))
            .collect();
        fixes.extend(
            context.setting(Remedy::SwapRowAndColumn, vec![(end.name.key(), swapped.join(";"))]),
        );
    }
    if other_origin_mends(&context, end.role) {
        let origin = 1 - context.maze.origin;
        fixes.extend(
            context.setting(Remedy::CountFrom(origin), vec![("origin", origin.to_string())]),
        );
    }
    if context.maze.open.in_bounds(diagnostic.cells[0]) {
        fixes.push(context.walls(Remedy::OpenWall, diagnostic.cells.clone(), false));
    }
    fixes
}
