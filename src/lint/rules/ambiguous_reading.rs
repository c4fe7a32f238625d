use super::{Context, Diagnostic, Finding, Fix, Level, Report, Role, Rule};
use crate::maze::{Cell, Coords, Maze};
use crate::notation::{Convention, Doubt};
use crate::text::quoted;

pub static RULE: Rule = Rule {
    summary: "The maze can be read in two ways, and neither is clearly right.",
    doc: "
It is solved under the first reading, and every answer says that it is in doubt. Until that is settled,
no answer is judged, and no mark is written or erased. `maze-lsp explain --reading FILE` shows the
evidence.

```maze
0 0 0 0
0 1 1 0
0 0 1 0
0 0 0 0
```

Fixes: one for each reading, which sets all that it needs.",
    fixes,
    ..Rule::new("ambiguous-reading", Level::Warning, check)
};

fn glyphs(glyphs: &[String]) -> String {
    let name =
        |glyph: &String| if glyph.trim().is_empty() { "space".to_owned() } else { quoted(glyph) };
    if glyphs.is_empty() {
        "nothing".to_owned()
    } else {
        glyphs.iter().map(name).collect::<Vec<_>>().join(" and ")
    }
}

fn counting(convention: &Convention) -> String {
    format!(
        "{} from {}",
        if convention.x_first { "x and y" } else { "row and column" },
        convention.origin
    )
}

fn places(maze: &Maze, ends: [Coords; 2]) -> Vec<(&'static str, String)> {
    ["start", "exit"].into_iter().zip(ends.map(|it| maze.as_setting(&[maze.cell_at(it)]))).collect()
}

fn check(context: &Context, report: &mut Report) {
    let Context { reading, maze, text, .. } = *context;
    let Some(doubt) = reading.doubt() else { return };
    let label = |ends: [Coords; 2]| ends.map(|it| maze.label(maze.cell_at(it))).join(" to ");
    report.add(|| match doubt {
        Doubt::Walls { taken, other } => Finding::at(
            reading.grid.run_span(text, 0, 0..maze.open.cols().min(64)),
            match (glyphs(&taken), glyphs(&other)) {
                (_, other) if taken.is_empty() => {
                    format!("no glyph is taken as a wall, but {other} could be one")
                }
                (taken, _) if other.is_empty() => {
                    format!("{taken} is taken as the wall, but could as well be floor")
                }
                (taken, other) => {
                    format!("{taken} is taken as the wall, but {other} could as well be")
                }
            },
        ),
        Doubt::Numbers { taken, other } => Finding::at(
            reading.stated.ends.map_or_else(|| context.top(), |it| it[0].span.to(it[1].span)),
            format!(
                "the endpoints are taken as {}, {}, but could as well be {}, {}",
                counting(&taken),
                label(taken.ends),
                counting(&other),
                label(other.ends)
            ),
        ),
        Doubt::Row { row, ends } => Finding {
            span: Some(reading.grid.run_span(text, row, 0..4)),
            ..Finding::on(
                [Cell::new(row, 0)],
                format!(
                    "this line is taken as a row, but could as well name the endpoints, {}",
                    label(ends)
                ),
            )
        },
    });
}

fn fixes<'a>(context: Context<'a>, _: &Diagnostic) -> Vec<Fix<'a>> {
    let Context { reading, maze, editor, .. } = context;
    let mut fixes = match reading.doubt() {
        None => Vec::new(),
        Some(Doubt::Walls { taken, other }) => {
            let fix = |walls: &[String], open: &[String]| match walls {
                [] => context.setting(
                    format!("Take {} as floor", glyphs(open)),
                    vec![("floor", open.join(",")), ("wall", "#".to_owned())],
                ),
                _ => context.setting(
                    format!("Take {} as the wall", glyphs(walls)),
                    vec![("wall", walls.join(","))],
                ),
            };
            vec![fix(&taken, &other), fix(&other, &taken)]
        }
        Some(Doubt::Numbers { taken, other }) => [taken, other]
            .map(|it| {
                context.setting(format!("Take them as {}", counting(&it)), places(maze, it.ends))
            })
            .into(),
        Some(Doubt::Row { row, ends }) => {
            let glyph = |key, role| (key, reading.legend.glyph(role).to_owned());
            let as_row = context.setting(
                "Take it as a row",
                vec![glyph("start-glyph", Role::Start), glyph("exit-glyph", Role::Exit)],
            );
            vec![
                as_row,
                vec![Fix::new("Turn it into settings for the start and the exit", move || {
                    editor.row_into_settings(row, ends)
                })],
            ]
        }
    };
    // Both readings come first, and then the other places for their settings.
    let firsts: Vec<Fix> =
        fixes.iter_mut().filter(|it| !it.is_empty()).map(|it| it.remove(0)).collect();
    firsts.into_iter().chain(fixes.into_iter().flatten()).collect()
}
