use super::{Context, Diagnostic, Finding, Fix, Level, Remedy, Report, Role, Rule, RuleId, msg};
use crate::settings::Profile;
use crate::solve::{loop_count, loops};

pub static RULE: Rule = Rule {
    summary: msg::loop_summary,
    doc: msg::loop_doc,
    example: "
// maze: profile=perfect
#####
#S  #
# # #
#  E#
#####",
    profile: Some((Profile::Perfect, Level::Warning)),
    fixes,
    ..Rule::new(RuleId::Loop, Level::Off, check)
};

fn check(context: &Context, report: &mut Report) {
    let (maze, total) = (context.maze, loop_count(context.maze));
    let shown = total.min(report.room() as u64);
    for cell in loops(maze).take(shown as usize) {
        report.add(|| match maze.stride() {
            1 => Finding::on([cell], msg::loop_at(maze.label(cell))),
            _ => Finding::on([cell], msg::loop_beside(maze.name_walls(&[cell]))),
        });
    }
    report.omit(total - shown);
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let cell = diagnostic.cells[0];
    let is_free = !context.maze.is_endpoint(cell)
        && matches!(context.reading.role_at(cell), Role::Floor | Role::Path | Role::DeadEnd);
    is_free.then(|| context.walls(Remedy::AddWall, vec![cell], true)).into_iter().collect()
}
