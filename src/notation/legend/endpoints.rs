//! Which glyphs mark the start and the exits.

use super::{Draft, Proviso, Role};
use crate::notation::glyph::EXITS;
use crate::settings::Layout;

/// More `o` and `*` than this are a drawing, not endpoints.
const FEW: u32 = 3;

pub fn choices(mut draft: Draft<'_>, layout: Layout) -> Vec<Draft<'_>> {
    if layout == Layout::MovingAi {
        return vec![draft];
    }
    let digits = two_digits(&draft);
    let (start, exit) = letters(&draft, layout, digits);
    draft.guesses_endpoints = digits.is_some_and(|(lower, _)| start == Some(lower));
    let has = |draft: &Draft, role| draft.first(role).is_some();
    let (start, exit) =
        (start.filter(|_| !has(&draft, Role::Start)), exit.filter(|_| !has(&draft, Role::Exit)));
    let draft = draft.with(start, Role::Start).with(exit, Role::Exit);
    if has(&draft, Role::Start) {
        return vec![draft];
    }

    let (rings, stars) = (draft.free('o'), draft.free('*'));
    let needs_exit = !has(&draft, Role::Exit);
    // Without any floor, `*` is the floor and `o` a path over it.
    let has_floor = draft.floor_cells() > 0 || draft.free('+') > 0 || rings + stars == 2;
    if needs_exit
        && has_floor
        && (1..=FEW).contains(&rings)
        && (1..=FEW).contains(&stars)
        && draft.free('@') != 1
    {
        return vec![draft.with(['o'], Role::Start).with(['*'], Role::Exit)];
    }
    if draft.free('@') != 1 {
        return vec![draft];
    }
    let from_at = draft.clone().with(['@'], Role::Start);
    match stars {
        1 if needs_exit => vec![from_at.with(['*'], Role::Exit)],
        // A solution with exactly one dead end has a lone `@` too.
        1.. if draft.free('!') == 0 => vec![draft.provided(Proviso::EndsPainted), from_at],
        _ => vec![from_at],
    }
}

/// A whole pair outranks half of one, so that a stray letter changes nothing.
fn letters(
    draft: &Draft,
    layout: Layout,
    digits: Option<(char, char)>,
) -> (Option<char>, Option<char>) {
    let start = draft.any("Ss");
    let exit = draft.any("G").filter(|_| layout == Layout::Thin).or_else(|| draft.any(EXITS));
    let is_pacman = draft.role('%') == Some(Role::Wall);
    let dots = draft.free('.');
    // In Pac-Man, `G` is a ghost.
    let dots_are_food = (is_pacman && exit.is_none_or(|it| it == 'G'))
        || dots <= draft.free(' ')
        || (dots == 1 && exit.is_none());
    let pair = start
        .zip(exit)
        .or_else(|| draft.any("A").zip(draft.any("B")))
        .or_else(|| draft.any("a").zip(draft.any("b")))
        .or_else(|| draft.any("Pp").zip(draft.any(".").filter(|_| dots_are_food).or(exit)))
        .or(digits);
    match pair {
        Some((start, exit)) => (Some(start), Some(exit)),
        None => (
            start.or_else(|| draft.any("P").filter(|_| is_pacman)),
            exit.filter(|&exit| exit == 'e' || exit.is_ascii_uppercase()),
        ),
    }
}

/// The two other digits of a 0/1 grid, lower first, if each occurs once.
fn two_digits(draft: &Draft) -> Option<(char, char)> {
    let is_binary = draft.first(Role::Wall).is_none_or(|wall| wall.is_ascii_digit());
    let mut digits = ('2'..='9').filter(|&digit| is_binary && draft.free(digit) > 0);
    let (lower, higher) = (digits.next()?, digits.next()?);
    (digits.next().is_none() && draft.free(lower) + draft.free(higher) == 2)
        .then_some((lower, higher))
}
