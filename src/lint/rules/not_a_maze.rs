use super::{Context, Finding, Level, Report, Rule, RuleId, msg};
use crate::notation::NotAMaze;

pub static RULE: Rule = Rule {
    summary: msg::not_a_maze_summary,
    doc: msg::not_a_maze_doc,
    example: "
Start -> Hall
Hall -> Finish",
    ..Rule::new(RuleId::NotAMaze, Level::Error, check)
};

fn check(context: &Context, report: &mut Report) {
    if let Some(reason) = context.reading.not_a_maze {
        report.add(|| Finding {
            is_minor: reason == NotAMaze::Empty,
            ..Finding::on([], reason.into())
        });
    }
}
