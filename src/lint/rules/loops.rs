use super::{Context, Diagnostic, Finding, Fix, Level, Report, Role, Rule};
use crate::settings::Profile;
use crate::solve::{loop_count, loops};

pub static RULE: Rule = Rule {
    summary: "There is more than one way between two cells.",
    doc: "
A perfect maze has no loops. Each is reported at a place where a wall would break it; four open cells
in a square are a loop too.

```maze
// maze: profile=perfect
#####
#S  #
# # #
#  E#
#####
```

Fix: add a wall.",
    profile: Some((Profile::Perfect, Level::Warning)),
    fixes,
    ..Rule::new("loop", Level::Off, check)
};

fn check(context: &Context, report: &mut Report) {
    let (maze, total) = (context.maze, loop_count(context.maze));
    let shown = total.min(report.room() as u64);
    for cell in loops(maze).take(shown as usize) {
        let place = maze.name_walls(&[cell]);
        report.add(|| {
            Finding::on(
                [cell],
                format!(
                    "a loop runs through here; a wall {} would break it",
                    if maze.stride() == 1 { format!("at {place}") } else { place }
                ),
            )
        });
    }
    report.omit(total - shown);
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let cell = diagnostic.cells[0];
    let is_free = !context.maze.is_endpoint(cell)
        && matches!(context.reading.role_at(cell), Role::Floor | Role::Path | Role::DeadEnd);
    is_free.then(|| context.walls("Add a wall", vec![cell], true)).into_iter().collect()
}
