//! What a maze has that a freshly written grid does not.

use crate::notation::{DISPUTED, EndsBy, Entry, Reading, Role, Source, kind};
use crate::settings::Layout;
use crate::text::quoted;

/// Pellets, terrain and other glyphs that say more than wall or floor, such as "5 `.`, 2 `T`".
pub fn own_glyphs(reading: &Reading) -> Option<String> {
    const SHOWN: usize = 6;
    let is_own = |entry: &&Entry| match entry.role {
        Role::Item => entry.glyph != " ",
        Role::Wall => {
            entry.spelling != reading.legend.glyph(Role::Wall)
                && ![" ", DISPUTED].contains(&&*entry.glyph)
        }
        _ => false,
    };
    let own = || reading.legend.entries.iter().filter(is_own);
    let named: Vec<String> =
        own().take(SHOWN).map(|it| format!("{} {}", it.count, quoted(&it.spelling))).collect();
    (!named.is_empty())
        .then(|| named.join(", ") + if own().nth(SHOWN).is_some() { " and others" } else { "" })
}

pub fn notes(reading: &Reading, to: Layout) -> Vec<String> {
    let (maze, ends) = (reading.maze(), &reading.endpoints);
    let holds_ends = kind(to).ends_by != EndsBy::Settings || !kind(to).is_strict;
    let assumed = |name, source: Option<Source>, cell: Option<&_>| {
        let label =
            maze.label(*cell.filter(|_| holds_ends && source.is_some_and(Source::is_assumed))?);
        Some(format!("the {name} at {label} was assumed, and is now written in"))
    };
    let unused = ends.markers.iter().flatten().find(|&&cell| !maze.is_endpoint(maze.room_at(cell)));
    let states_size = |layout| matches!(layout, Layout::Array | Layout::MovingAi | Layout::Judge);
    let loses_size =
        reading.stated.size.is_some() && !states_size(reading.grid.layout()) && !states_size(to);
    let notes = [
        assumed("start", ends.start, maze.start.as_ref()),
        assumed("exit", ends.exit, maze.exits.first()),
        unused.map(|&cell| format!("the unused marker at {} is left out", maze.label(cell))),
        own_glyphs(reading)
            .map(|glyphs| format!("{glyphs} are left out, and written as plain floor or wall")),
        reading
            .legend
            .has_marks()
            .then(|| "the drawn path and dead ends are left out; solving draws them again".into()),
        loses_size.then(|| "the line that states the size is left out".into()),
        reading.doubt().map(|_| {
            "the maze can be read in two ways, and the first was taken; see `ambiguous-reading`"
                .into()
        }),
        reading.block.language.map(|_| "the program around the maze is left out".into()),
    ];
    notes.into_iter().flatten().collect()
}
