use super::{Context, Diagnostic, Finding, Fix, Level, Remedy, Report, Rule, RuleId, msg};
use crate::notation::DISPUTED;

pub static RULE: Rule = Rule {
    summary: msg::disputed_wall_summary,
    doc: msg::disputed_wall_doc,
    example: "
D153
9556
C557",
    fixes,
    ..Rule::new(RuleId::DisputedWall, Level::Warning, check)
};

fn check(context: &Context, report: &mut Report) {
    // In a drawing, a wall is stated once, even if an endpoint's glyph stands in it.
    if context.reading.legend.entry(DISPUTED).is_none() {
        return;
    }
    for wall in context.reading.disputed_walls() {
        let place = || context.maze.name_walls(&[wall]);
        report.add(|| Finding::on([wall], msg::disputed_wall(place())));
    }
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let cells = || diagnostic.cells.clone();
    vec![
        context.walls(Remedy::WallBothRooms, cells(), true),
        context.walls(Remedy::OpenBothRooms, cells(), false),
    ]
}
