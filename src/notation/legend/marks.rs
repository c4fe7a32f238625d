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
    drafts.into_iter().flat_map(with_own_marks).flat_map(with_trails).collect()
}

/// An `O` among many `0` is a typing error or a thing of the user's own, and not floor. Nor is it
/// where it stands beside spaces and nothing else is wall.
fn with_floor(draft: Draft<'_>) -> Draft<'_> {
    let all = u64::from(draft.floor_cells());
    let could_be_wall = draft.cells(Role::Wall) == 0 && draft.free(' ') + draft.free('.') > 1;
    let is_floor = |&glyph: &char| {
        let count = u64::from(draft.free(glyph));
        let is_common = count * 2 > all || (count > 2 && count * 10 > all);
        " .".contains(glyph) || (is_common && !could_be_wall)
    };
    let floors: Vec<char> = FLOORS.chars().filter(is_floor).collect();
    draft.with(floors, Role::Floor)
}

fn with_own_marks(draft: Draft<'_>) -> Vec<Draft<'_>> {
    // Without walls, a field of `@` would read as walls next time.
    let at_is_mark = draft.role('*').is_none() && draft.cells(Role::Wall) > 0;
    let dead_end = (at_is_mark && draft.first(Role::DeadEnd).is_none()).then_some('@');
    let path = draft.first(Role::Path).is_none().then_some('*');
    let draft = draft.with(path, Role::Path);
    let marked = draft.clone().with(dead_end, Role::DeadEnd);
    // A few scattered `@`, and no path, are the user's monsters and no solver's work.
    let is_doubtful =
        dead_end.is_some() && draft.cells(Role::Path) == 0 && (1..=8).contains(&draft.free('@'));
    if is_doubtful { vec![marked.provided(Proviso::Unscattered), draft] } else { vec![marked] }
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
