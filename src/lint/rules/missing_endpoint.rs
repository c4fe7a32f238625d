use super::{Cell, Context, Diagnostic, Finding, Fix, Level, Report, Role, Rule};
use crate::notation::CROWDED;

pub static START: Rule = Rule {
    summary: "The maze has an exit and no start.",
    doc: "
With only an exit marked, the start is the one gap in the border. This maze has none, or several.

```maze
#####
#  E#
#####
```

Fix: place a start in the first cell from which the exit can be reached.",
    fixes: |context, diagnostic| fixes(context, diagnostic, Role::Start),
    ..Rule::new("missing-start", Level::Error, |context, report| {
        check(context, report, Role::Start)
    })
};

pub static EXIT: Rule = Rule {
    summary: "The maze has a start and no exit.",
    doc: "
With only a start marked, the exits are the gaps in the border. This maze has none.

```maze
#####
#S  #
#####
```

Fix: place an exit in the last cell that the start reaches.",
    fixes: |context, diagnostic| fixes(context, diagnostic, Role::Exit),
    ..Rule::new("missing-exit", Level::Error, |context, report| check(context, report, Role::Exit))
};

fn check(context: &Context, report: &mut Report, role: Role) {
    let known = &context.reading.endpoints;
    let (source, has, lacks, other) = match role {
        Role::Start => (known.start, "an exit", "start", context.maze.exits.first().copied()),
        _ => (known.exit, "a start", "exit", context.maze.start),
    };
    // Its glyph may stand past a long row's end or in a crowded cell, which is then the fault.
    let legend = &context.reading.legend;
    let is_written = legend.with_role(role).any(|it| it.first.col >= context.maze.open.cols())
        || legend.entry(CROWDED).is_some();
    let is_needed = known.lack.is_none() && !is_written && context.reading.grid.kind().is_walled;
    if let (None, Some(other), true) = (source, other, is_needed) {
        let message = format!(
            "the maze has {has} but no {lacks}; mark one with {}, or set `{lacks}=ROW,COL`",
            context.glyph(role)
        );
        report.add(|| Finding::on([other], message));
    }
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic, role: Role) -> Vec<Fix<'a>> {
    let Context { reading, maze, reach, editor, .. } = context;
    let region = diagnostic.cells.first().and_then(|&other| reach.region_of(maze, other));
    let is_free = |&cell: &Cell| {
        let is_inside = !reading.is_bordered() || !maze.open.on_ring(cell);
        is_inside
            && maze.is_room(cell)
            && !maze.is_endpoint(cell)
            && !editor.is_occupied(cell)
            && reach.region_of(maze, cell) == region
    };
    let (name, place) = match role {
        Role::Start => ("start", maze.open.cells().find(is_free)),
        _ => (
            "exit",
            (0..maze.open.rows())
                .rev()
                .find_map(|row| maze.open.cells_in_row(row).filter(is_free).last()),
        ),
    };
    place
        .map(|cell| {
            context.placing(format!("Place the {name} at {}", maze.label(cell)), role, vec![cell])
        })
        .unwrap_or_default()
}
