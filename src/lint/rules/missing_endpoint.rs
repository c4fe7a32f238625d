use super::{
    Cell, Context, Diagnostic, Finding, Fix, Level, Remedy, Report, Role, Rule, RuleId, end_of, msg,
};
use crate::notation::CROWDED;

pub static START: Rule = Rule {
    summary: msg::missing_start_summary,
    doc: msg::missing_start_doc,
    example: "
#####
#  E#
#####",
    fixes: |context, diagnostic| fixes(context, diagnostic, Role::Start),
    ..Rule::new(RuleId::MissingStart, Level::Error, |context, report| {
        check(context, report, Role::Start)
    })
};

pub static EXIT: Rule = Rule {
    summary: msg::missing_exit_summary,
    doc: msg::missing_exit_doc,
    example: "
#####
#S  #
#####",
    fixes: |context, diagnostic| fixes(context, diagnostic, Role::Exit),
    ..Rule::new(RuleId::MissingExit, Level::Error, |context, report| {
        check(context, report, Role::Exit)
    })
};

fn check(context: &Context, report: &mut Report, role: Role) {
    let known = &context.reading.endpoints;
    let (source, other) = match role {
        Role::Start => (known.start, context.maze.exits.first().copied()),
        _ => (known.exit, context.maze.start),
    };
    // Its glyph may stand past a long row's end or in a crowded cell, which is then the fault.
    let legend = &context.reading.legend;
    let is_written = legend.with_role(role).any(|it| it.first.col >= context.maze.open.cols())
        || legend.entry(CROWDED).is_some();
    let is_needed = known.lack.is_none() && !is_written && context.reading.grid.kind().is_walled;
    if let (None, Some(other), true) = (source, other, is_needed) {
        let advice = msg::mark_or_set(context.glyph(role), end_of(role));
        report.add(|| Finding::on([other], msg::lacks_end(end_of(role)).and([advice])));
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
    let place = match role {
        Role::Start => maze.open.cells().find(is_free),
        _ => (0..maze.open.rows())
            .rev()
            .find_map(|row| maze.open.cells_in_row(row).filter(is_free).last()),
    };
    place
        .map(|cell| {
            let remedy = Remedy::PlaceEnd { end: end_of(role), place: maze.label(cell) };
            context.placing(remedy, role, vec![cell])
        })
        .unwrap_or_default()
}
