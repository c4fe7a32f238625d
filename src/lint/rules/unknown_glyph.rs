use super::{Context, Diagnostic, Finding, Fix, Level, Report, Role, Rule, Source};
use crate::maze::Walls;
use crate::notation::{CROWDED, Entry};
use crate::text::{count, quoted};

pub static RULE: Rule = Rule {
    summary: "A glyph is not known as wall, floor, start, exit or mark.",
    doc: "
There is one warning for each such glyph, where it first stands. It is taken for floor, unless the
evidence says wall, and the maze is solved. A path passes over it and leaves it standing.

```maze
#######
#S ? E#
#######
```

Fixes: declare what it is, the likeliest meaning first; replace it, wherever it stands, with floor or wall.",
    fixes,
    ..Rule::new("unknown-glyph", Level::Warning, check)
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

fn message(context: &Context, entry: &Entry) -> String {
    let Context { reading, maze, text, .. } = *context;
    let (place, content) =
        (maze.label(entry.first), text.slice(reading.grid.span(text, entry.first)));
    let content = quoted(content.trim_matches(' '));
    if is_misfit(context, entry) {
        return match (reading.is_shifted(entry.first.row), maze.is_room(entry.first)) {
            (true, _) => {
                format!("this line has shifted against the posts, at or before the room {place}")
            }
            (_, false) => format!("{content} stands where a wall belongs, beside the room {place}"),
            _ => format!(
                "{content} at {place} doesn't fit one cell; is a separator missing, or the row shifted?"
            ),
        };
    }
    let has = |glyph: &str, role| reading.legend.entry(glyph).is_some_and(|it| it.role == role);
    let name = match &*entry.glyph {
        "\t" => "a tab, which looks like spaces,".to_owned(),
        "\u{fffd}" => "a byte that did not decode (see the setting `encoding`)".to_owned(),
        "O" | "o" if has("0", Role::Floor) => {
            format!("the letter {content}, which looks like a zero,")
        }
        glyph
            if glyph
                .contains(|it| matches!(it, '\u{2000}'..='\u{200f}' | '\u{2060}' | '\u{feff}')) =>
        {
            format!("{}, with an invisible character,", quoted(&glyph.escape_default().to_string()))
        }
        _ => content,
    };
    let role = if entry.role == Role::Wall { "wall" } else { "floor" };
    match entry.count - 1 {
        0 => format!("{name} at {place} is not a known glyph, and is taken as {role}"),
        more => format!(
            "{name} at {place} and in {} is not a known glyph, and is taken as {role}",
            count(more, "more cell")
        ),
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
    // Each with whether it can be, and whether it is the likeliest.
    let mut meanings = [
        (
            "the start",
            "start-glyph",
            glyph.clone(),
            may_be(start) && entry.count == 1,
            start.is_none(),
        ),
        ("the exit", "exit-glyph", glyph.clone(), may_be(exit), exit.is_none() && entry.count == 1),
        (
            "wall",
            "wall",
            with(walls),
            maze.walls == Walls::Blocks,
            entry.role == Role::Wall || (reading.is_bordered() && maze.open.on_ring(entry.first)),
        ),
        ("floor", "floor", with(floors), true, true),
    ];
    meanings.sort_by_key(|it| !it.4);
    let meanings = meanings.into_iter().filter(|it| it.3 && !is_misfit(&context, entry));
    // Commas part a list of glyphs, so a comma can only be named alone.
    let meanings = meanings.filter(|it| glyph != "," || it.2 == ",");
    let name = quoted(glyph);
    let mut fixes: Vec<Fix> = meanings
        .flat_map(|(role, key, value, ..)| {
            context.setting(format!("Declare {name} as {role}"), vec![(key, value)])
        })
        .collect();
    let differs_from = |role| reading.legend.glyph(role) != glyph;
    if differs_from(Role::Floor) {
        fixes.push(Fix::new(format!("Erase {} {name}", entry.count), move || {
            editor.replace_glyph(entry, Role::Floor)
        }));
    }
    if maze.can_hold_wall(entry.first) && differs_from(Role::Wall) {
        let title = format!("Replace {} {name} with wall", entry.count);
        fixes.push(Fix::new(title, move || editor.replace_glyph(entry, Role::Wall)));
    }
    fixes
}
