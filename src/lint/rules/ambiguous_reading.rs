use super::{
    Context, Diagnostic, Finding, Fix, Level, Message, Remedy, Report, Role, Rule, RuleId, msg,
};
use crate::maze::{Cell, Coords, Maze};
use crate::notation::{Convention, Doubt};

pub static RULE: Rule = Rule {
    summary: msg::ambiguous_reading_summary,
    doc: msg::ambiguous_reading_doc,
    example: "
0 0 0 0
0 1 1 0
0 0 1 0
0 0 0 0",
    fixes,
    ..Rule::new(RuleId::AmbiguousReading, Level::Warning, check)
};

fn glyphs(glyphs: &[String]) -> Message {
    let name = |glyph: &String| {
        if glyph.trim().is_empty() { msg::glyph_space() } else { Message::code(glyph) }
    };
    glyphs.iter().map(name).reduce(msg::both).unwrap_or_else(msg::no_glyph)
}

fn counting(convention: &Convention) -> Message {
    msg::counting(convention.x_first, convention.origin)
}

fn places(maze: &Maze, ends: [Coords; 2]) -> Vec<(&'static str, String)> {
    ["start", "exit"].into_iter().zip(ends.map(|it| maze.as_setting(&[maze.cell_at(it)]))).collect()
}

fn check(context: &Context, report: &mut Report) {
    let Context { reading, maze, text, .. } = *context;
    let Some(doubt) = reading.doubt() else { return };
    let label = |place: Coords| maze.label(maze.cell_at(place));
    report.add(|| match doubt {
        Doubt::Walls { taken, other } => Finding::at(
            reading.grid.run_span(text, 0, 0..maze.open.cols().min(64)),
            match (&taken[..], &other[..]) {
                ([], _) => msg::doubt_no_wall(glyphs(&other)),
                (_, []) => msg::doubt_wall_or_floor(glyphs(&taken)),
                _ => msg::doubt_which_wall(glyphs(&taken), glyphs(&other)),
            },
        ),
        Doubt::Numbers { taken, other } => Finding::at(
            reading.stated.ends.map_or_else(|| context.top(), |it| it[0].span.to(it[1].span)),
            msg::doubt_numbers(
                counting(&taken),
                label(taken.ends[0]),
                label(taken.ends[1]),
                counting(&other),
                label(other.ends[0]),
                label(other.ends[1]),
            ),
        ),
        Doubt::Row { row, ends } => Finding {
            span: Some(reading.grid.run_span(text, row, 0..4)),
            ..Finding::on([Cell::new(row, 0)], msg::doubt_row(label(ends[0]), label(ends[1])))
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
                    Remedy::TakeAsFloor(glyphs(open)),
                    vec![("floor", open.join(",")), ("wall", "#".to_owned())],
                ),
                _ => context
                    .setting(Remedy::TakeAsWall(glyphs(walls)), vec![("wall", walls.join(","))]),
            };
            vec![fix(&taken, &other), fix(&other, &taken)]
        }
        Some(Doubt::Numbers { taken, other }) => [taken, other]
            .map(|it| context.setting(Remedy::TakeNumbersAs(counting(&it)), places(maze, it.ends)))
            .into(),
        Some(Doubt::Row { row, ends }) => {
            let glyph = |key, role| (key, reading.legend.glyph(role).to_owned());
            let as_row = context.setting(
                Remedy::TakeAsRow,
                vec![glyph("start-glyph", Role::Start), glyph("exit-glyph", Role::Exit)],
            );
            vec![
                as_row,
                vec![Fix::new(Remedy::RowIntoSettings, move || {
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
