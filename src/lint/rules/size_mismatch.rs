use super::{Context, Diagnostic, Finding, Fix, Level, Report, Rule};
use crate::text::count;

pub static RULE: Rule = Rule {
    summary: "The size above the grid is not the grid's size.",
    doc: "
A size may name rows or columns first, and is reported only when it fits neither way. An array's
declared dimensions are reported when they are too small.

```maze
4 5
#####
#S E#
#####
```

Fix: correct it.",
    fixes,
    ..Rule::new("size-mismatch", Level::Warning, check)
};

fn check(context: &Context, report: &mut Report) {
    let (maze, (rows, cols)) = (context.maze, context.maze.size());
    let Some(size) =
        context.reading.stated.size.filter(|_| context.reading.endpoints.lack.is_none())
    else {
        return;
    };
    if !size.fits(rows, cols) && !size.fits(maze.open.rows(), maze.open.cols()) {
        let stated = match size.first == size.second {
            true => size.first.value.to_string(),
            false => format!("{} by {}", size.first.value, size.second.value),
        };
        let message = format!(
            "the size is given as {stated}, but the maze has {} and {}",
            count(rows, "row"),
            count(cols, "column")
        );
        report.add(|| Finding::at(size.span(), message));
    }
}

fn fixes<'a>(context: Context<'a>, _: &Diagnostic) -> Vec<Fix<'a>> {
    vec![Fix::new("Correct the size", move || context.editor.correct_size())]
}
