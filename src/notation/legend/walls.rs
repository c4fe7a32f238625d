//! Which glyph is the wall.

use super::{Draft, Proviso, Role};
use crate::notation::glyph::{BOX_DRAWING, FLOORS, SYMBOL_WALLS, THIN_WALL, WALLS};
use crate::notation::layout::movingai;
use crate::settings::Layout;

pub fn choices(draft: Draft<'_>, layout: Layout) -> Vec<Draft<'_>> {
    match layout {
        Layout::Thin => return vec![draft.with([THIN_WALL], Role::Wall)],
        Layout::MovingAi => {
            let draft = draft.with(movingai::BLOCKED.chars(), Role::Wall);
            return vec![draft.with(movingai::OPEN.chars(), Role::Floor)];
        }
        _ => {}
    }
    // Saying that one digit is wall or floor says what the other is.
    if draft.role('0') == Some(Role::Wall) || draft.role('1') == Some(Role::Floor) {
        return vec![draft.with(['1'], Role::Floor).with(['0'], Role::Wall)];
    }
    if draft.first(Role::Wall).is_some() {
        return vec![draft];
    }

    let walled = |wall: Option<char>| {
        let boxes = draft.any(BOX_DRAWING.encode_utf8(&mut [0; 4]));
        draft.clone().with(wall.into_iter().chain(boxes), Role::Wall)
    };
    let usual = draft.commonest(WALLS);
    let has_dash_floor = draft.commonest(FLOORS) == Some('-');
    let symbol =
        draft.any("@").filter(|_| has_dash_floor).or_else(|| draft.commonest(SYMBOL_WALLS));
    let Some(symbol) = symbol
        .filter(|&symbol| usual.is_none_or(|wall| is_stray(&draft, wall, symbol, has_dash_floor)))
    else {
        return vec![walled(usual)];
    };

    // The symbol is the wall, unless it is what a solver drew among fewer walls, or among none.
    let lesser = "+@".chars().filter(|&glyph| glyph != symbol && draft.free(glyph) > 0);
    let none = (usual.is_none() && symbol == '*').then_some(None);
    let others = usual.into_iter().chain(lesser).map(Some).chain(none);
    others
        .map(|wall| walled(wall).provided(Proviso::IsMark(symbol)).provided(Proviso::Solved))
        .chain([walled(Some(symbol))])
        .collect()
}

/// One `#` typed into a maze of `@` must not turn its walls into marks.
fn is_stray(draft: &Draft, wall: char, symbol: char, has_dash_floor: bool) -> bool {
    let (walls, symbols) = (u64::from(draft.free(wall)), u64::from(draft.free(symbol)));
    let floors = u64::from(draft.floor_cells());
    // A border alone has more cells than the square root of the area.
    let is_few = walls <= 2 || (walls * 10 <= symbols && walls * walls < symbols + floors);
    let is_outnumbered =
        symbols > walls * 2 || (symbol == '@' && has_dash_floor && symbols >= walls);
    let has_partner = wall == '1' && draft.commonest(FLOORS) == Some('0');
    floors > 0 && is_few && is_outnumbered && !has_partner
}
