use super::{Context, Diagnostic, Finding, Fix, Level, Report, Role, Rule, Source};

pub static RULE: Rule = Rule {
    summary: "The maze has more than one start.",
    doc: "
The first in reading order is the start, and each later one is reported.

```maze
#######
#S S E#
#######
```

Fix: remove it.",
    fixes,
    ..Rule::new("duplicate-start", Level::Warning, check)
};

fn check(context: &Context, report: &mut Report) {
    if let ([first, others @ ..], false) = (
        context.reading.endpoints.markers(Role::Start),
        context.reading.endpoints.start == Some(Source::Set),
    ) {
        for &other in others {
            let label = |cell| context.maze.label(cell);
            report.add(|| {
                Finding::on(
                    [other],
                    format!(
                        "{} is another start; the one at {} counts",
                        label(other),
                        label(*first)
                    ),
                )
            });
        }
    }
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    vec![Fix::new("Remove this start", move || context.editor.remove_marker(diagnostic.cells[0]))]
}
