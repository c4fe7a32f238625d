use super::{Context, Diagnostic, Finding, Fix, Level, Report, Rule};
use crate::notation::DISPUTED;

pub static RULE: Rule = Rule {
    summary: "One room has a wall that its neighbour lacks.",
    doc: "
Where each room states its own walls, an inner wall is stated twice. If the two disagree, it is taken
as a wall.

```maze
D153
9556
C557
```

Fixes: give both rooms the wall; open it in both.",
    fixes,
    ..Rule::new("disputed-wall", Level::Warning, check)
};

fn check(context: &Context, report: &mut Report) {
    // In a drawing, a wall is stated once, even if an endpoint's glyph stands in it.
    if context.reading.legend.entry(DISPUTED).is_none() {
        return;
    }
    for wall in context.reading.disputed_walls() {
        let place = || context.maze.name_walls(&[wall]);
        report.add(|| {
            Finding::on(
                [wall],
                format!(
                    "only one of its two rooms has the wall {}; it is taken as a wall",
                    place()
                ),
            )
        });
    }
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let cells = || diagnostic.cells.clone();
    vec![
        context.walls("Give both rooms the wall", cells(), true),
        context.walls("Open it in both rooms", cells(), false),
    ]
}
