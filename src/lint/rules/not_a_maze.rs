use super::{Context, Diagnostic, Finding, Fix, Level, Report, Rule};
use crate::notation::NotAMaze;
use crate::text::quoted;

pub static RULE: Rule = Rule {
    summary: "The file holds no grid that maze-lsp can read.",
    doc: "
Binary files, JSON objects, prose and lists of wall codes get this one diagnostic in place of
hundreds. So does a grid of more than 200 million cells. An empty file gets only a hint.

```maze
Start -> Hall
Hall -> Finish
```

Fix: where one unknown glyph fills much of a grid, declare it as the wall.",
    stops_solving: true,
    fixes,
    ..Rule::new("not-a-maze", Level::Error, check)
};

fn check(context: &Context, report: &mut Report) {
    if let Some(reason) = context.reading.not_a_maze() {
        report.add(|| Finding {
            is_minor: reason == NotAMaze::Empty,
            ..Finding::on([], reason.to_string())
        });
    }
}

fn fixes<'a>(context: Context<'a>, _: &Diagnostic) -> Vec<Fix<'a>> {
    let Some(NotAMaze::UnknownNotation(glyph)) = context.reading.not_a_maze() else {
        return Vec::new();
    };
    let title = format!("Declare {} as wall", quoted(&glyph.to_string()));
    context.setting(title, vec![("wall", glyph.to_string())]).into_iter().collect()
}
