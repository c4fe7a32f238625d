use super::{Cell, Context, Diagnostic, Finding, Fix, Level, Report, Role, Rule, Source};
use crate::maze::Walls;
use crate::notation::Run;
use crate::text::quoted;

pub static RULE: Rule = Rule {
    summary: "A glyph is not wall, floor, start, exit or a mark.",
    doc: "
Nothing erases such a glyph, and the maze is not solved until it is settled. Other rules take it for
floor, or for wall where it stands in the border, so that it causes no second diagnostic.

```maze
#######
#S ? E#
#######
```

Fixes: replace it with floor or wall; declare it as floor or wall, or as the endpoint that the maze
lacks.",
    stops_solving: true,
    fixes,
    ..Rule::new("unknown-glyph", Level::Error, check)
};

fn check(context: &Context, report: &mut Report) {
    let is_same_fault =
        |a: &Run, b: &Run| a.first.row == b.first.row && context.reading.is_shifted(a.first.row);
    for runs in context.reading.unknown_runs().chunk_by(is_same_fault) {
        let Run { first, len } = runs[0];
        report.add(|| {
            let span =
                context.reading.run_span(context.text, first.row, first.col..first.col + len);
            Finding { span: Some(span), ..Finding::on([first], message(context, first, len)) }
        });
    }
}

fn content(context: &Context, cell: Cell) -> String {
    context.text.slice(context.reading.span(context.text, cell)).trim_matches(' ').to_owned()
}

fn message(context: &Context, first: Cell, len: u32) -> String {
    let content = content(context, first);
    let place = context.maze.label(first);
    let others = match len - 1 {
        0 => String::new(),
        1 => ", nor is the one after it".to_owned(),
        more => format!(", nor are the {more} after it"),
    };
    if context.reading.is_shifted(first.row) {
        return format!("this line has shifted against the posts, at or before the room {place}");
    }
    let mut glyphs = content.chars();
    let name = match (glyphs.next(), glyphs.next()) {
        (Some('|'), None) if context.maze.walls == Walls::Thin => {
            return format!("`|` stands inside the room {place}; has the line shifted?");
        }
        (Some('|'), None) if context.reading.legend().role('+') == Role::Wall => {
            return format!("`|` at {place} looks like a thin wall; are the posts evenly spaced?");
        }
        (Some('\t'), None) => "a tab, which looks like spaces,".to_owned(),
        (Some('\u{a0}' | '\u{202f}'), None) => {
            "a no-break space, which looks like a space,".to_owned()
        }
        (Some('\u{fffd}'), None) => "a byte that is not UTF-8".to_owned(),
        (Some(glyph @ ('\u{2000}'..='\u{200f}' | '\u{2060}' | '\u{feff}')), None) => {
            format!("the invisible character U+{:04X}", glyph as u32)
        }
        (Some('O' | 'o'), None) if context.reading.legend().role('0') == Role::Floor => {
            format!("the letter {}, which looks like a zero,", quoted(&content))
        }
        (Some(glyph), None) if context.reading.legend().role(glyph) == Role::Unknown => {
            quoted(&content)
        }
        _ if !context.maze.is_room(first) => {
            return format!(
                "{} stands where a wall belongs, beside the room {place}",
                quoted(&content)
            );
        }
        _ if content.parse::<i32>().is_ok() && content.contains(|it| !"01".contains(it)) => {
            return format!(
                "{} at {place} is several glyphs; write each cell as one",
                quoted(&content)
            );
        }
        _ => {
            return format!(
                "{} at {place} doesn't fit one cell; is a separator missing, or the row shifted?",
                quoted(&content)
            );
        }
    };
    format!("{name} at {place} is not a wall, floor, start, exit or mark{others}")
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let Context { reading, text, maze, .. } = context;
    let Some(&Run { first, len }) =
        reading.unknown_runs().iter().find(|run| diagnostic.cells == [run.first])
    else {
        return Vec::new();
    };
    let all = text.slice(reading.run_span(text, first.row, first.col..first.col + len));
    let hides_endpoint =
        [Role::Start, Role::Exit].iter().any(|&role| all.contains(reading.legend().glyph(role)));
    if reading.is_shifted(first.row) || (hides_endpoint && reading.has_crowded_cells()) {
        return Vec::new();
    }
    let replace = |title: &'static str, role: Role| {
        // Among thin walls, a room is always floor and a post always wall.
        let suited = move |cell: Cell| match maze.walls {
            Walls::Thin if maze.is_room(cell) => (cell, Role::Floor),
            _ => (cell, role),
        };
        let cells = (first.col..first.col + len).map(move |col| Cell::new(first.row, col));
        Fix::new(title, move || reading.paint(text, cells.map(suited)))
    };
    let mut fixes = vec![replace("Replace with floor", Role::Floor)];
    if maze.walls == Walls::Blocks || !maze.is_room(first) {
        fixes.insert(
            usize::from(!maze.open.on_ring(first)),
            replace("Replace with wall", Role::Wall),
        );
    }

    let glyph = content(&context, first);
    if glyph.chars().count() != 1
        || glyph.contains(char::is_whitespace)
        || (maze.walls == Walls::Thin && glyph == "|")
        || !maze.is_room(first)
    {
        return fixes;
    }
    let (settings, known) = (reading.settings(), reading.endpoints());
    let walls: String = match &settings.wall {
        Some(walls) => walls.iter().collect(),
        None => reading.legend().glyph(Role::Wall).to_string(),
    };
    let is_lacking = |source: Option<Source>| source.is_none_or(|it| !it.is_written());
    let declarations = [
        ("floor", "floor", settings.floor.iter().flatten().collect(), true),
        ("wall", "wall", walls, maze.walls == Walls::Blocks),
        ("the start", "start-glyph", String::new(), is_lacking(known.start)),
        ("the exit", "exit-glyph", String::new(), is_lacking(known.exit)),
    ];
    for (role, key, others, _) in declarations.into_iter().filter(|it| it.3) {
        let title = format!("Declare {} as {role}", quoted(&glyph));
        let lacks_it = |source: Option<Source>, name| key == name && source.is_none();
        // A lone stranger in a maze without an exit most likely is the exit.
        let is_likely = lacks_it(known.start, "start-glyph") || lacks_it(known.exit, "exit-glyph");
        let place = if is_likely && reading.unknown_runs().len() == 1 && len == 1 {
            0
        } else {
            fixes.len()
        };
        fixes.splice(place..place, context.setting(title, vec![(key, others + &glyph)]));
    }
    fixes
}
