//! Which glyphs are floor, and which are marks that solving may replace.

use super::{Draft, Proviso, Role};
use crate::notation::glyph::FLOORS;

pub fn choices(draft: Draft<'_>) -> Vec<Draft<'_>> {
    let draft = with_floor(draft);
    let floors = draft.cells(Role::Floor);
    let stars = draft.free('*');
    // One space typed into a floor of stars must not turn them into marks.
    let is_scarce = floors == 0 || (draft.first(Role::Start).is_none() && floors * 10 <= stars);
    let drafts = if stars > 0 && is_scarce && draft.free('@') < 2 {
        vec![draft.clone().provided(Proviso::Solved), draft.with(['*'], Role::Floor)]
    } else if stars == 0 && floors == 0 && draft.free('o') > 0 && draft.free('!') == 0 {
        vec![draft.clone().provided(Proviso::Solved), draft.with(['o'], Role::Floor)]
    } else {
        vec![draft]
    };
    drafts.into_iter().map(with_own_marks).flat_map(with_trails).collect()
}

/// An `O` among many `0` is a typing error or a thing of the user's own, and not floor.
fn with_floor(draft: Draft<'_>) -> Draft<'_> {
    let most =
        draft.commonest(FLOORS).map_or(0, |glyph| draft.free(glyph)).max(draft.cells(Role::Floor));
    let is_floor =
        |&glyph: &char| " .".contains(glyph) || u64::from(draft.free(glyph)) * 10 > u64::from(most);
    let floors: Vec<char> = FLOORS.chars().filter(is_floor).collect();
    draft.with(floors, Role::Floor)
}

fn with_own_marks(draft: Draft<'_>) -> Draft<'_> {
    // Without walls, a field of `@` would read as walls next time.
    let at_is_mark = draft.role('*').is_none() && draft.cells(Role::Wall) > 0;
    let dead_end = (at_is_mark && draft.first(Role::DeadEnd).is_none()).then_some('@');
    let path = draft.first(Role::Path).is_none().then_some('*');
    draft.with(path, Role::Path).with(dead_end, Role::DeadEnd)
}

/// `o`, `+` and `!` are marks only where they look like marks.
fn with_trails(draft: Draft<'_>) -> Vec<Draft<'_>> {
    let has_path = draft.cells(Role::Path) > 0;
    let bangs = draft.any("!");
    let bangs_are_own = bangs.is_none() || draft.first(Role::DeadEnd).is_none();
    let trails = "o+".chars().filter(|&glyph| !has_path && draft.free(glyph) > 0);
    let mut drafts: Vec<Draft> = trails
        .map(Some)
        .chain(bangs.map(|_| None))
        .map(|trail| {
            let proviso = match trail {
                _ if !bangs_are_own => Proviso::Trail,
                None => Proviso::OnPath,
                Some(glyph) if glyph == draft.own_path() => Proviso::OnEndpoints,
                Some(_) => Proviso::Trail,
            };
            draft.clone().with(trail, Role::Path).with(bangs, Role::DeadEnd).provided(proviso)
        })
        .collect();
    drafts.push(draft);
    drafts
}
