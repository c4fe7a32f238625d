use super::{Cell, Context, Diagnostic, End, Finding, Fix, Level, Report, Role, Rule, Source};
use crate::maze::Coords;

pub static RULE: Rule = Rule {
    summary: "The start or an exit is in a wall, or off the grid.",
    doc: "
Coordinates are row, then column, counted from 0 unless `origin=1`. The message says so when swapping
the two, or counting from the other number, would mend it.

```maze
// maze: start=1,1 exit=3,1
#####
#   #
#####
```

Fixes: swap row and column; count from the other origin; swap what 0 and 1 mean; open the wall.",
    fixes,
    ..Rule::new("blocked-endpoint", Level::Error, check)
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
                let pair = context.reading.comments.pair(end.name).map(|pair| pair.value_span);
                let span = is_off_grid.then(|| pair.unwrap_or_else(|| context.top()));
                Finding { span, ..Finding::on([blocked], message(context, &end, blocked)) }
            });
        }
    }
}

fn message(context: &Context, end: &End, blocked: Cell) -> String {
    let (maze, name) = (context.maze, end.name);
    let (rows, cols) = maze.size();
    let fault = match maze.open.in_bounds(blocked) {
        true => "in a wall".to_owned(),
        false => format!(
            "off the grid, which has {} and {}",
            crate::text::count(rows, "row"),
            crate::text::count(cols, "column")
        ),
    };
    let swap = if digits_look_swapped(context) { "; if 1 is open here, set `wall=0`" } else { "" };
    let as_typed =
        typed(context, end.role).iter().find(|&&at| cell(context, at, maze.origin) == blocked);
    let Some(Coords(row, col)) = as_typed.filter(|_| end.source == Source::Set) else {
        let (place, glyph) = (maze.label(blocked), context.glyph(end.role));
        return format!(
            "no {name} is marked, and the usual place, {place}, is {fault}; mark one with {glyph}, or set `{name}=ROW,COL`{swap}"
        );
    };
    let mut message = format!("the {name} ({row},{col}) is {fault}{swap}");
    if swap_mends(context, end.role) {
        message += &format!("; the row comes first, and ({col},{row}) is open");
    }
    if other_origin_mends(context, end.role) {
        message += &format!("; counted from {0} (`origin={0}`) it is open", 1 - maze.origin);
    }
    message
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let Some(end) = context.ends().find(|end| end.cells.contains(&diagnostic.cells[0])) else {
        return Vec::new();
    };
    let mut fixes = Vec::new();
    if digits_look_swapped(&context) {
        fixes.extend(
            context.setting("Take 0 as wall and 1 as floor", vec![("wall", "0".to_owned())]),
        );
    }
    if swap_mends(&context, end.role) {
        let swapped: Vec<String> = typed(&context, end.role)
            .iter()
            .map(|Coords(row, col)| format!("{col},{row}"))
            .collect();
        fixes.extend(context.setting("Swap row and column", vec![(end.name, swapped.join(";"))]));
    }
    if other_origin_mends(&context, end.role) {
        let origin = (1 - context.maze.origin).to_string();
        fixes.extend(context.setting(format!("Count from {origin}"), vec![("origin", origin)]));
    }
    if context.maze.open.in_bounds(diagnostic.cells[0]) {
        fixes.push(context.walls("Open the wall", diagnostic.cells.clone(), false));
    }
    fixes
}
