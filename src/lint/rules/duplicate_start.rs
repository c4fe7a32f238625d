use super::{
    Context, Diagnostic, Finding, Fix, Level, Remedy, Report, Role, Rule, RuleId, Source, msg,
};

pub static RULE: Rule = Rule {
    summary: msg::duplicate_start_summary,
    doc: msg::duplicate_start_doc,
    example: "
#######
#S S E#
#######",
    fixes,
    ..Rule::new(RuleId::DuplicateStart, Level::Warning, check)
};

fn check(context: &Context, report: &mut Report) {
    if let ([first, others @ ..], false) = (
        context.reading.endpoints.markers(Role::Start),
        context.reading.endpoints.start == Some(Source::Set),
    ) {
        for &other in others {
            let label = |cell| context.maze.label(cell);
            report.add(|| Finding::on([other], msg::another_start(label(other), label(*first))));
        }
    }
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    vec![Fix::new(Remedy::RemoveStart, move || context.editor.remove_marker(diagnostic.cells[0]))]
}
