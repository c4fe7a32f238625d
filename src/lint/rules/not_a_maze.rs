use super::{Context, Finding, Level, Report, Rule};
use crate::notation::NotAMaze;

pub static RULE: Rule = Rule {
    summary: "The file holds no grid that maze-lsp can read.",
    doc: "
Binary files, prose and tables of numbers get this one diagnostic in place of
hundreds. So does a grid of more than 200 million cells. An empty file gets only a hint.

```maze
Start -> Hall
Hall -> Finish
```",
    ..Rule::new("not-a-maze", Level::Error, check)
};

fn check(context: &Context, report: &mut Report) {
    if let Some(reason) = context.reading.not_a_maze {
        report.add(|| Finding {
            is_minor: reason == NotAMaze::Empty,
            ..Finding::on([], reason.to_string())
        });
    }
}
