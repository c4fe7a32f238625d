use super::{Context, Diagnostic, Finding, Fix, Level, Report, Role, Rule, Source};
use crate::text::quoted;

pub static RULE: Rule = Rule {
    summary: "The start or the exit is not marked, so one was assumed.",
    doc: "
[The format](format.md#start-and-exits) says which cells are taken. A gap that is taken as an endpoint
gets `missing-border` instead.

```maze
#####
#   #
#####
```

Fix: write the glyphs in (as settings, in an array of numbers) or, where two unusual glyphs mark the endpoints, say which is which.",
    fixes,
    ..Rule::new("assumed-endpoint", Level::Hint, check)
};

fn check(context: &Context, report: &mut Report) {
    let Context { reading, maze, .. } = *context;
    for end in context.ends() {
        let is_gap = reading.endpoints.gaps.iter().any(|gap| gap.taken_as == Some(end.role));
        if is_gap || !end.source.is_assumed() || !maze.open.get(end.cells[0]) {
            continue;
        }
        let (name, place) = (end.name, maze.label(end.cells[0]));
        let message = match (end.source, end.cells.len()) {
            (Source::Paired, _) => format!(
                "{} at {place} is taken as the {name}; only their order says which is which",
                context.glyph(end.role)
            ),
            (_, 1) => format!("no {name} is marked, so {place} is taken"),
            _ => format!("no {name} is marked, so the rooms in the centre are taken"),
        };
        report.add(|| Finding::on(end.cells, message));
    }
}

fn fixes<'a>(context: Context<'a>, _: &Diagnostic) -> Vec<Fix<'a>> {
    let Context { reading, maze, .. } = context;
    if context.ends().any(|end| end.source == Source::Paired) {
        let glyph = |role| reading.legend.glyph(role).to_string();
        let pairs = [(Role::Start, Role::Exit), (Role::Exit, Role::Start)]
            .map(|(start, exit)| (glyph(start), glyph(exit)));
        let fix = |(start, exit): (String, String)| {
            let title =
                format!("Say that {} is the start and {} the exit", quoted(&start), quoted(&exit));
            context.setting(title, vec![("start-glyph", start), ("exit-glyph", exit)])
        };
        return pairs.into_iter().flat_map(fix).collect();
    }
    // Writing in only one would leave the other missing.
    let are_open = context.ends().all(|end| end.cells.iter().any(|&cell| maze.open.get(cell)));
    let end = context.ends().next().filter(|_| are_open);
    let title = "Write in the start and the exit";
    end.map(|end| context.placing(title.to_owned(), end.role, end.cells.to_vec()))
        .unwrap_or_default()
}
