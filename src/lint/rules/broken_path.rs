use super::{Context, Diagnostic, Finding, Fix, Level, Remedy, Report, Rule, RuleId, msg};
use crate::notation::{Break, Drawing};
use crate::solve::stack;

pub static RULE: Rule = Rule {
    summary: msg::broken_path_summary,
    doc: msg::broken_path_doc,
    example: "
#######
#S* *E#
#######",
    fixes,
    ..Rule::new(RuleId::BrokenPath, Level::Warning, check)
};

fn check(context: &Context, report: &mut Report) {
    let maze = context.maze;
    let Some(Break { after, at, or }) =
        context.reading.trail_break().filter(|_| context.ends().count() == 2)
    else {
        return;
    };
    let message = match (at == after, maze.open.get(at)) {
        (true, _) if maze.start == Some(after) => msg::path_stays_at_start(maze.label(after)),
        (true, _) => msg::path_ends_early(maze.label(after)),
        (_, true) => msg::path_breaks(maze.label(at)),
        (_, false) => msg::path_hits_wall(maze.name_walls(&[at])),
    };
    let other = or.map(|cell| msg::or_went_through(maze.label(cell)));
    report.add(|| Finding::on([at], message.and(other)));
}

fn fixes<'a>(context: Context<'a>, _: &Diagnostic) -> Vec<Fix<'a>> {
    let Context { editor, maze, .. } = context;
    vec![
        Fix::new(Remedy::SolveAgain, move || editor.draw(Drawing::of(&stack(maze)))),
        Fix::new(Remedy::ClearMarks, move || editor.draw(Drawing::default())),
    ]
}
