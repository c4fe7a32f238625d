use super::{
    Context, Diagnostic, End, Finding, Fix, Level, Message, Remedy, Report, Role, Rule, RuleId,
    Source, msg,
};
use crate::maze::Walls;
use crate::notation::{CROWDED, Entry};

pub static RULE: Rule = Rule {
    summary: msg::unknown_glyph_summary,
    doc: msg::unknown_glyph_doc,
    example: "
#######
#S ? E#
#######",
    fixes,
    ..Rule::new(RuleId::UnknownGlyph, Level::Warning, check)
};

/// While a maze is being typed, a lone glyph may be an endpoint whose partner is still to come.
fn reported<'a>(context: Context<'a>) -> impl Iterator<Item = &'a Entry> {
    let is_unfinished = context.reading.endpoints.lack.is_some();
    context.reading.legend.unknown().filter(move |entry| !(is_unfinished && entry.count == 1))
}

fn check(context: &Context, report: &mut Report) {
    for entry in reported(*context) {
        report.add(|| Finding::on([entry.first], message(context, entry)));
    }
}

/// A cell with a blank or a comma inside it has lost a separator or a quote.
fn is_crowded(entry: &Entry) -> bool {
    let has_comma = entry.spelling.contains(',') && entry.spelling != ",";
    entry.glyph == CROWDED || has_comma || entry.spelling.trim().contains(' ')
}

/// Text that has slipped against its layout, and that no setting can explain.
fn is_misfit(context: &Context, entry: &Entry) -> bool {
    let is_thin = context.maze.walls == Walls::Thin;
    is_crowded(entry)
        || (is_thin && (!context.maze.is_room(entry.first) || "|-".contains(&entry.glyph)))
}

fn message(context: &Context, entry: &Entry) -> Message {
    let Context { reading, maze, text, .. } = *context;
    let (place, content) =
        (maze.label(entry.first), text.slice(reading.grid.span(text, entry.first)));
    let content = content.trim_matches(' ');
    if is_misfit(context, entry) {
        return match (reading.is_shifted(entry.first.row), maze.is_room(entry.first)) {
            (true, _) => msg::line_shifted(place),
            (_, false) => msg::stands_for_wall(content, place),
            _ => msg::misfit(content, place),
        };
    }
    let has = |glyph: &str, role| reading.legend.entry(glyph).is_some_and(|it| it.role == role);
    let name = match &*entry.glyph {
        "\t" => msg::a_tab(),
        "\u{fffd}" => msg::an_undecoded_byte(),
        "O" | "o" if has("0", Role::Floor) => msg::a_letter_like_zero(content),
        glyph
            if glyph
                .contains(|it| matches!(it, '\u{2000}'..='\u{200f}' | '\u{2060}' | '\u{feff}')) =>
        {
            msg::with_invisible(glyph.escape_default().to_string())
        }
        _ => Message::code(content),
    };
    let is_wall = entry.role == Role::Wall;
    match entry.count - 1 {
        0 => msg::unknown_glyph(name, place, is_wall),
        more => msg::unknown_glyphs(name, place, more, is_wall),
    }
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let Context { reading, maze, editor, .. } = context;
    let Some(entry) = reported(context).find(|entry| diagnostic.cells == [entry.first]) else {
        return Vec::new();
    };
    // An endpoint may hide in a crowded cell, and a piece of wall out of its place is no litter.
    let has_slipped = reading.is_shifted(entry.first.row) || "|-+o".contains(&entry.glyph);
    if is_crowded(entry) || (is_misfit(&context, entry) && has_slipped) {
        return Vec::new();
    }
    let (glyph, settings) = (&entry.spelling, &reading.settings);
    let with = |others: Vec<&str>| {
        others.into_iter().filter(|it| it != glyph).chain([&**glyph]).collect::<Vec<_>>().join(",")
    };
    let floors = settings.floor.iter().flatten().map(String::as_str).collect();
    let walls = reading
        .legend
        .with_role(Role::Wall)
        .filter(|it| it.glyph != " ")
        .map(|it| &*it.spelling)
        .collect();
    let (start, exit) = (reading.endpoints.start, reading.endpoints.exit);
    let may_be =
        |source: Option<Source>| entry.count <= 4 && source.is_none_or(|it| !it.is_written());
    let as_end = |end| Remedy::DeclareEnd { glyph: glyph.clone(), end };
    let as_ground = |is_wall| Remedy::DeclareGround { glyph: glyph.clone(), is_wall };
    // Each with whether it can be, and whether it is the likeliest.
    let mut meanings = [
        (
            as_end(End::Start),
            "start-glyph",
            glyph.clone(),
            may_be(start) && entry.count == 1,
            start.is_none(),
        ),
        (
            as_end(End::Exit),
            "exit-glyph",
            glyph.clone(),
            may_be(exit),
            exit.is_none() && entry.count == 1,
        ),
        (
            as_ground(true),
            "wall",
            with(walls),
            maze.walls == Walls::Blocks,
            entry.role == Role::Wall || (reading.is_bordered() && maze.open.on_ring(entry.first)),
        ),
        (as_ground(false), "floor", with(floors), true, true),
    ];
    meanings.sort_by_key(|it| !it.4);
    let meanings = meanings.into_iter().filter(|it| it.3 && !is_misfit(&context, entry));
    // Commas part a list of glyphs, so a comma can only be named alone.
    let meanings = meanings.filter(|it| glyph != "," || it.2 == ",");

    let mut fixes: Vec<Fix> = meanings
        .flat_map(|(remedy, key, value, ..)| context.setting(remedy, vec![(key, value)]))
        .collect();
    let differs_from = |role| reading.legend.glyph(role) != glyph;
    if differs_from(Role::Floor) {
        let remedy = Remedy::Erase { count: entry.count, glyph: glyph.clone() };
        fixes.push(Fix::new(remedy, move || editor.replace_glyph(entry, Role::Floor)));
    }
    if maze.can_hold_wall(entry.first) && differs_from(Role::Wall) {
        let remedy = Remedy::ReplaceWithWall { count: entry.count, glyph: glyph.clone() };
        fixes.push(Fix::new(remedy, move || editor.replace_glyph(entry, Role::Wall)));
    }
    fixes
}
