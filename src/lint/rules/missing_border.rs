use super::{Cell, Context, Diagnostic, Finding, Fix, Level, Report, Role, Rule, Source};
use crate::maze::Walls;
use crate::notation::{Gap, Lack, Side};

pub static RULE: Rule = Rule {
    summary: "The outer wall has a gap, or there is none.",
    doc: "
A maze is bordered when a whole side, or three quarters of its outer ring, is wall. A gap that the
start reaches is a warning, and so is one that is taken as an endpoint, because a hole made by accident
must not pass as a door. So is the hole that a short row leaves. Other gaps, and a maze with no border at
all, are only reported for information. What lies outside a closed outline of another shape is no gap.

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
    let known = &reading.endpoints;
    if !reading.grid.kind().is_walled
        || known.lack == Some(Lack::RestOfRow)
        || !context.reach.outside().is_empty()
    {
        return;
    }
    if !reading.is_bordered() && known.lack.is_none() {
        let message = "the maze has no outer wall; the edge of the grid stops a path instead";
        return report.add(|| Finding { is_minor: true, ..Finding::on([], message) });
    }
    if known.lack.is_some() {
        let holes =
            known.gaps.iter().flat_map(|gap| &gap.cells).filter(|&&it| Side::Bottom.has(maze, it));
        let holes: Vec<Cell> = holes.copied().collect();
        let span = reading.grid.run_span(context.text, maze.open.rows() - 1, 0..maze.open.cols());
        return report.add(|| Finding {
            span: Some(span),
            ..Finding::on(holes, "the maze has no bottom side yet")
        });
    }
    let is_grave = |gap: &&Gap| {
        gap.taken_as.is_some()
            || is_short_row(context, gap)
            || gap.cells.iter().any(|&cell| context.reaches(cell))
    };
    let is_explained =
        |gap: &&Gap| is_short_row(context, gap) && reading.has_swallowed_cells(gap.cells[0].row);
    let (grave, minor): (Vec<&Gap>, Vec<&Gap>) =
        known.gaps.iter().filter(|gap| !is_explained(gap)).partition(is_grave);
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
    let label = |cell| maze.label(maze.room_at(cell));
    let (first, last) = (gap.cells[0], gap.cells[gap.cells.len() - 1]);
    let side = Side::of(maze, &gap.cells).name();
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
    let Context { reading, editor, maze, .. } = context;
    let known = &reading.endpoints;
    if !reading.is_bordered() && known.lack.is_none() {
        // New rows and columns would move the cells that numbers name, and cut long rows.
        let is_named =
            context.ends().any(|end| matches!(end.source, Source::Set | Source::Numbered));
        let is_ragged = reading.grid.rows.iter().any(|row| row.filled > maze.open.cols());
        let can_add = maze.walls == Walls::Thin || (editor.can_resize() && !is_named && !is_ragged);
        return can_add
            .then(|| Fix::new("Add a border", move || editor.add_border()))
            .into_iter()
            .collect();
    }

    let mut fixes = Vec::new();
    if known.lack.is_some()
        && maze.walls == Walls::Blocks
        && maze.open.rows() > 1
        && editor.can_resize()
        && reading.grid.rows.last().is_some_and(|it| it.filled >= maze.open.cols())
    {
        fixes.push(Fix::new("Add the bottom side", move || Ok(editor.add_bottom())));
    }
    let gap = known.gaps.iter().find(|gap| gap.cells == diagnostic.cells && known.lack.is_none());
    if let Some((gap, role)) = gap.and_then(|gap| Some((gap, gap.taken_as?))) {
        let rooms = gap.cells.iter().map(|&cell| maze.room_at(cell));
        let (name, mut cells): (_, Vec<Cell>) = match role {
            Role::Start => ("start", maze.start.into_iter().collect()),
            _ => ("exit", rooms.filter(|&room| maze.is_exit(room)).collect()),
        };
        cells.dedup();
        fixes.extend(context.placing(format!("Mark it as the {name}"), role, cells));
    }
    // A wall is not put over a glyph of the user's own.
    let can_close = |cells: &[Cell]| cells.iter().any(|&cell| !editor.is_occupied(cell));
    if can_close(&diagnostic.cells) {
        let title = if known.lack.is_some() { "Close the last row" } else { "Close the gap" };
        fixes.push(context.walls(title, diagnostic.cells.clone(), true));
    }
    if known.gaps.len() > 1
        && known.lack.is_none()
        && known.gaps.iter().all(|gap| can_close(&gap.cells))
    {
        let all = known.gaps.iter().flat_map(|gap| &gap.cells).copied().collect();
        fixes.push(context.walls(format!("Close all {} gaps", known.gaps.len()), all, true));
    }
    fixes
}
