use super::{
    Context, Diagnostic, Finding, Fix, Level, Remedy, Report, Role, Rule, RuleId, Source, msg,
};

pub static RULE: Rule = Rule {
    summary: msg::assumed_endpoint_summary,
    doc: msg::assumed_endpoint_doc,
    example: "
#####
#   #
#####",
    fixes,
    ..Rule::new(RuleId::AssumedEndpoint, Level::Hint, check)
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
            (Source::Paired, _) => msg::assumed_by_order(context.glyph(end.role), place, name),
            (_, 1) => msg::assumed_place(name, place),
            _ => msg::assumed_centre(name),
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
            let remedy = Remedy::NameEndGlyphs { start: start.clone(), exit: exit.clone() };
            context.setting(remedy, vec![("start-glyph", start), ("exit-glyph", exit)])
        };
        return pairs.into_iter().flat_map(fix).collect();
    }
    // Writing in only one would leave the other missing.
    let are_open = context.ends().all(|end| end.cells.iter().any(|&cell| maze.open.get(cell)));
    let end = context.ends().next().filter(|_| are_open);

    end.map(|end| context.placing(Remedy::WriteInEnds, end.role, end.cells.to_vec()))
        .unwrap_or_default()
}
