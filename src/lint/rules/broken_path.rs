use super::{Context, Diagnostic, Finding, Fix, Level, Report, Rule};
use crate::notation::{Break, Drawing};
use crate::solve::stack;

pub static RULE: Rule = Rule {
    summary: "The drawn path doesn't join the start to an exit.",
    doc: "
It is reported where it breaks. Any whole path is fine, whether or not a solver would have drawn it.

```maze
#######
#S* *E#
#######
```

Fixes: solve again; clear the marks.",
    fixes,
    ..Rule::new("broken-path", Level::Warning, check)
};

fn check(context: &Context, report: &mut Report) {
    let maze = context.maze;
    let Some(Break { after, at, or }) =
        context.reading.trail_break().filter(|_| context.ends().count() == 2)
    else {
        return;
    };
    let message = match (at == after, maze.open.get(at)) {
        (true, _) if maze.start == Some(after) => {
            format!("the drawn path doesn't leave the start {}", maze.label(after))
        }
        (true, _) => {
            format!("the drawn path ends at {}, before it reaches an exit", maze.label(after))
        }
        (_, true) => format!("the drawn path breaks at {}, which is not marked", maze.label(at)),
        (_, false) => format!("the drawn path runs into the wall {}", maze.name_walls(&[at])),
    };
    let other = or.map(|cell| format!("; or it went through {}", maze.label(cell)));
    report.add(|| Finding::on([at], message + &other.unwrap_or_default()));
}

fn fixes<'a>(context: Context<'a>, _: &Diagnostic) -> Vec<Fix<'a>> {
    let Context { editor, maze, .. } = context;
    vec![
        Fix::new("Solve again", move || editor.draw(Drawing::of(&stack(maze)))),
        Fix::new("Clear the marks", move || editor.draw(Drawing::default())),
    ]
}
