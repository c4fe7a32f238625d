//! What a maze has that a freshly written grid does not.

use crate::messages::{End, Message, msg};
use crate::notation::{DISPUTED, EndsBy, Entry, Reading, Role, Source, kind};
use crate::settings::Layout;

/// Pellets, terrain and other glyphs that say more than wall or floor, such as "5 `.`, 2 `T`".
pub fn own_glyphs(reading: &Reading) -> Option<Message> {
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
    let named =
        own().take(SHOWN).map(|it| msg::glyph_count(it.count, &it.spelling)).reduce(msg::list)?;
    Some(if own().nth(SHOWN).is_some() { msg::and_others(named) } else { named })
}

pub fn notes(reading: &Reading, to: Layout) -> Vec<Message> {
    let (maze, ends) = (reading.maze(), &reading.endpoints);
    let holds_ends = kind(to).ends_by != EndsBy::Settings || !kind(to).is_strict;
    let assumed = |name, source: Option<Source>, cell: Option<&_>| {
        let label =
            maze.label(*cell.filter(|_| holds_ends && source.is_some_and(Source::is_assumed))?);
        Some(msg::end_now_written(name, label))
    };
    let unused = ends.markers.iter().flatten().find(|&&cell| !maze.is_endpoint(maze.room_at(cell)));
    let states_size = |layout| matches!(layout, Layout::Array | Layout::MovingAi | Layout::Judge);
    let loses_size =
        reading.stated.size.is_some() && !states_size(reading.grid.layout()) && !states_size(to);
    let notes = [
        assumed(End::Start, ends.start, maze.start.as_ref()),
        assumed(End::Exit, ends.exit, maze.exits.first()),
        unused.map(|&cell| msg::lost_marker(maze.label(cell))),
        own_glyphs(reading).map(msg::lost_glyphs),
        reading.legend.has_marks().then(msg::lost_marks),
        loses_size.then(msg::lost_size),
        reading.doubt().map(|_| msg::lost_second_reading()),
        reading.block.language.map(|_| msg::lost_program()),
    ];
    notes.into_iter().flatten().collect()
}
