use super::{
    Cell, Context, Diagnostic, Finding, Fix, Level, Message, Remedy, Report, Role, Rule, RuleId,
    Source, end_of, msg,
};
use crate::maze::Walls;
use crate::notation::{Gap, Lack, Side};

pub static RULE: Rule = Rule {
    summary: msg::missing_border_summary,
    doc: msg::missing_border_doc,
    example: "
#####
#S E#
## ##",
    fixes,
    ..Rule::new(RuleId::MissingBorder, Level::Warning, check)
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
        let message = msg::no_outer_wall();
        return report.add(|| Finding { is_minor: true, ..Finding::on([], message) });
    }
    if known.lack.is_some() {
        let holes =
            known.gaps.iter().flat_map(|gap| &gap.cells).filter(|&&it| Side::Bottom.has(maze, it));
        let holes: Vec<Cell> = holes.copied().collect();
        let span = reading.grid.run_span(context.text, maze.open.rows() - 1, 0..maze.open.cols());
        return report.add(|| Finding { span: Some(span), ..Finding::on(holes, msg::no_bottom()) });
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

fn message(context: &Context, gap: &Gap, is_minor: bool) -> Message {
    let maze = context.maze;
    let label = |cell| maze.label(maze.room_at(cell));
    let (first, last) = (gap.cells[0], gap.cells[gap.cells.len() - 1]);
    let side = Side::of(maze, &gap.cells).name();
    let found = match label(first) == label(last) {
        false => msg::gap_from(side, label(first), label(last)),
        true => msg::gap_at(side, label(first)),
    };
    match gap.taken_as {
        Some(role) => msg::gap_is_end(found, end_of(role), context.glyph(role)),
        None if is_short_row(context, gap) => msg::gap_in_short_row(found),
        None if is_minor => msg::gap_out_of_reach(found),
        None => msg::gap_in_reach(found),
    }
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
            .then(|| Fix::new(Remedy::AddBorder, move || editor.add_border()))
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
        fixes.push(Fix::new(Remedy::AddBottom, move || Ok(editor.add_bottom())));
    }
    let gap = known.gaps.iter().find(|gap| gap.cells == diagnostic.cells && known.lack.is_none());
    if let Some((gap, role)) = gap.and_then(|gap| Some((gap, gap.taken_as?))) {
        let rooms = gap.cells.iter().map(|&cell| maze.room_at(cell));
        let mut cells: Vec<Cell> = match role {
            Role::Start => maze.start.into_iter().collect(),
            _ => rooms.filter(|&room| maze.is_exit(room)).collect(),
        };
        cells.dedup();
        fixes.extend(context.placing(Remedy::MarkGap(end_of(role)), role, cells));
    }
    // A wall is not put over a glyph of the user's own.
    let can_close = |cells: &[Cell]| cells.iter().any(|&cell| !editor.is_occupied(cell));
    if can_close(&diagnostic.cells) {
        let remedy = if known.lack.is_some() { Remedy::CloseLastRow } else { Remedy::CloseGap };
        fixes.push(context.walls(remedy, diagnostic.cells.clone(), true));
    }
    if known.gaps.len() > 1
        && known.lack.is_none()
        && known.gaps.iter().all(|gap| can_close(&gap.cells))
    {
        let all = known.gaps.iter().flat_map(|gap| &gap.cells).copied().collect();
        fixes.push(context.walls(Remedy::CloseGaps(known.gaps.len()), all, true));
    }
    fixes
}
