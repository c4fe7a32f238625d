use super::{Context, Diagnostic, Finding, Fix, Level, Remedy, Report, Rule, RuleId, msg};
use crate::notation::{Pair, Plan};
use crate::text::{Edit, Span};

pub static RULE: Rule = Rule {
    summary: msg::bad_setting_summary,
    doc: msg::bad_setting_doc,
    example: "
// maze: movs=8
#####
#S E#
#####",
    fixes,
    ..Rule::new(RuleId::BadSetting, Level::Error, check)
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
            report.add(|| Finding::at(span, error.message.clone()));
        }
    }
    for problem in &context.reading.config.problems {
        report.add(|| Finding {
            is_elsewhere: true,
            ..Finding::at(Span::default(), problem.clone())
        });
    }
    if let Some(twice) = context.reading.glyph_with_two_roles() {
        report.add(|| Finding::on([], msg::glyph_named_twice(twice)));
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
        Fix::new(Remedy::ChangeTo(word), move || {
            Ok(Plan::of(vec![Edit::replace(diagnostic.span, word)]))
        })
    };
    nearest.map(fix).into_iter().collect()
}
