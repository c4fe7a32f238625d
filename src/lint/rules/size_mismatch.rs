use super::{Context, Diagnostic, Finding, Fix, Level, Remedy, Report, Rule, RuleId, msg};

pub static RULE: Rule = Rule {
    summary: msg::size_mismatch_summary,
    doc: msg::size_mismatch_doc,
    example: "
4 5
#####
#S E#
#####",
    fixes,
    ..Rule::new(RuleId::SizeMismatch, Level::Warning, check)
};

fn check(context: &Context, report: &mut Report) {
    let (maze, (rows, cols)) = (context.maze, context.maze.size());
    let Some(size) =
        context.reading.stated.size.filter(|_| context.reading.endpoints.lack.is_none())
    else {
        return;
    };
    if !size.fits(rows, cols) && !size.fits(maze.open.rows(), maze.open.cols()) {
        let message = match size.first == size.second {
            true => msg::wrong_side(size.first.value, rows, cols),
            false => msg::wrong_size(size.first.value, size.second.value, rows, cols),
        };
        report.add(|| Finding::at(size.span(), message));
    }
}

fn fixes<'a>(context: Context<'a>, _: &Diagnostic) -> Vec<Fix<'a>> {
    vec![Fix::new(Remedy::CorrectSize, move || context.editor.correct_size())]
}
