use super::{Context, Diagnostic, Finding, Fix, Level, Report, Rule};
use crate::notation::{Pair, Plan};
use crate::text::{Edit, Span, quoted};

pub static RULE: Rule = Rule {
    summary: "A setting has an unknown key or a value that it can't take.",
    doc: "
The setting is ignored, so the answer might not be the one that was meant. A fault in `maze.toml` is
reported in that file. An editor also shows it, or a fault in its own settings, at the top of each
maze that it keeps from being solved.

```maze
// maze: movs=8
#####
#S E#
#####
```

Fix: change it to the nearest valid key or value.",
    fixes,
    ..Rule::new("bad-setting", Level::Error, check)
};

fn faulty_part(pair: &Pair) -> Option<Span> {
    let is_empty = pair.value_span.start == pair.value_span.end;
    pair.error
        .as_ref()
        .map(|error| if error.in_key || is_empty { pair.key_span } else { pair.value_span })
}

fn check(context: &Context, report: &mut Report) {
    for pair in &context.reading.comments.pairs {
        if let Some((span, error)) = faulty_part(pair).zip(pair.error.as_ref()) {
            report.add(|| Finding::at(span, error.to_string()));
        }
    }
    for problem in &context.reading.config.problems {
        report.add(|| Finding::at(Span::default(), problem));
    }
    if let Some(twice) = context.reading.glyph_with_two_roles() {
        report.add(|| {
            Finding::on(
                [],
                format!(
                    "the settings name the glyph {} twice; a glyph has one role",
                    quoted(twice)
                ),
            )
        });
    }
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let pair = context
        .reading
        .comments
        .pairs
        .iter()
        .find(|pair| faulty_part(pair) == Some(diagnostic.span));
    let nearest = pair.and_then(|pair| pair.error.as_ref()?.nearest);
    let fix = |word: &'static str| {
        Fix::new(format!("Change to `{word}`"), move || {
            Ok(Plan::of(vec![Edit::replace(diagnostic.span, word)]))
        })
    };
    nearest.map(fix).into_iter().collect()
}
