use super::{Cell, Context, Diagnostic, Finding, Fix, Level, Report, Role, Rule, Source};
use crate::maze::Walls;
use crate::notation::{Gap, Side, room_at};
use crate::settings::Layout;

pub static RULE: Rule = Rule {
    summary: "The outer wall has a gap, or there is none.",
    doc: "
A maze is bordered when a whole side, or three quarters of its outer ring, is wall. A gap that the
start reaches is a warning, and so is one that is taken as an endpoint, because a hole made by accident
must not pass as a door. So is the hole that a short row leaves. Other gaps, and a maze with no border at
all, are only reported for information.

```maze
#####
#S E#
## ##
```

Fixes: close the gap; close all gaps; mark it as the start or the exit; add the bottom side; add a
border.",
    fixes,
    ..Rule::new("missing-border", Level::Warning, check)
};

fn check(context: &Context, report: &mut Report) {
    let Context { reading, maze, .. } = *context;
    let known = reading.endpoints();
    if reading.layout() == Layout::MovingAi {
        return;
    }
    if !reading.is_bordered() {
        let message = "the maze has no outer wall; the edge of the grid stops a path instead";
        return report.add(|| Finding { is_minor: true, ..Finding::on([], message) });
    }
    if known.unfinished {
        let holes: Vec<Cell> = known.gaps.iter().flat_map(|gap| &gap.cells).copied().collect();
        let span = reading.run_span(context.text, maze.open.rows() - 1, 0..maze.open.cols());
        return report.add(|| Finding {
            span: Some(span),
            ..Finding::on(holes, "the maze has no bottom side yet")
        });
    }
    let is_grave = |gap: &&Gap| {
        gap.taken_as.is_some()
            || is_short_row(context, gap)
            || gap.cells.iter().any(|&cell| context.analysis.reaches(cell))
    };
    let (grave, minor): (Vec<&Gap>, Vec<&Gap>) = known.gaps.iter().partition(is_grave);
    for (gaps, is_minor) in [(grave, false), (minor, true)] {
        for gap in gaps {
            report.add(|| Finding {
                is_minor,
                ..Finding::on(&gap.cells[..], message(context, gap, is_minor))
            });
        }
    }
}

fn is_short_row(context: &Context, gap: &Gap) -> bool {
    gap.cells.iter().all(|cell| cell.col >= context.reading.row_len(cell.row))
}

fn message(context: &Context, gap: &Gap, is_minor: bool) -> String {
    let maze = context.maze;
    let label = |cell| maze.label(room_at(maze, cell));
    let (first, last) = (gap.cells[0], gap.cells[gap.cells.len() - 1]);
    // A corner is on two sides, so the rest of the gap decides.
    let side =
        Side::of(maze, if first.col == last.col && first.row == 0 { last } else { first }).name();
    let place = match label(first) == label(last) {
        false => format!("from {} to {}", label(first), label(last)),
        true => format!("at {}", label(first)),
    };
    let consequence = match gap.taken_as {
        Some(Role::Start) => {
            format!(", taken as the start; mark it with {} or close it", context.glyph(Role::Start))
        }
        Some(_) => {
            format!(", taken as the exit; mark it with {} or close it", context.glyph(Role::Exit))
        }
        None if is_short_row(context, gap) => ", where the row ends too soon".to_owned(),
        None if is_minor => ", which the start doesn't reach".to_owned(),
        None => ", which the start reaches".to_owned(),
    };
    format!("the {side} side has a gap {place}{consequence}")
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let Context { reading, text, maze, .. } = context;
    let known = reading.endpoints();
    if !reading.is_bordered() {
        // New rows and columns would move the cells that settings name, and cut long rows.
        let shifts_cells =
            maze.walls == Walls::Blocks && context.ends().any(|end| end.source == Source::Set);
        let is_ragged = reading.rows().iter().any(|row| row.filled > maze.open.cols());
        let fix = Fix::fallible("Add a border", move || reading.add_border(text));
        return if shifts_cells || is_ragged { Vec::new() } else { vec![fix] };
    }

    let mut fixes = Vec::new();
    if known.unfinished && maze.walls == Walls::Blocks && maze.open.rows() > 1 {
        fixes.push(Fix::fallible("Add the bottom side", move || reading.add_bottom(text)));
    }
    let gap = known.gaps.iter().find(|gap| gap.cells == diagnostic.cells && !known.unfinished);
    if let Some((gap, role)) = gap.and_then(|gap| Some((gap, gap.taken_as?))) {
        let rooms = gap.cells.iter().map(|&cell| room_at(maze, cell));
        let (name, mut cells): (_, Vec<Cell>) = match role {
            Role::Start => ("start", maze.start.into_iter().collect()),
            _ => ("exit", rooms.filter(|&room| maze.is_exit(room)).collect()),
        };
        cells.dedup();
        fixes.push(Fix::fallible(format!("Mark it as the {name}"), move || {
            reading.place(text, role, &cells)
        }));
    }
    if !diagnostic.cells.is_empty() {
        let title = if known.unfinished { "Close the last row" } else { "Close the gap" };
        fixes.push(context.walls(title, diagnostic.cells.clone(), true));
    }
    if known.gaps.len() > 1 && !known.unfinished {
        let all = known.gaps.iter().flat_map(|gap| &gap.cells).copied().collect();
        fixes.push(context.walls(format!("Close all {} gaps", known.gaps.len()), all, true));
    }
    fixes
}
