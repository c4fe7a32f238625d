//! Which of the open glyphs mark the start and the exit.

use super::evidence::Evidence;
use super::role::Role;
use super::usual::{self, LONE_EXITS, LONE_STARTS, PAIRS};
use crate::maze::Walls;
use crate::notation::glyph::CROWDED;

// What speaks for a pair of glyphs.
const KNOWN_PAIR: u32 = 4;
const EACH_THAT_OCCURS_ONCE: u32 = 1;
/// Where exactly two glyphs occur once, they are nearly always the endpoints.
const THE_ONLY_TWO: u32 = 2;

/// Places in [`Evidence::glyphs`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ends {
    pub start: Option<usize>,
    pub exit: Option<usize>,
    /// Nothing but their order says which of the two is the start.
    pub is_direction_assumed: bool,
}

/// `open` are the glyphs that are no walls, and `floor` is the likeliest floor among them.
pub fn choose(
    evidence: &Evidence,
    open: &[usize],
    floor: Option<usize>,
    wall: Option<&str>,
) -> Ends {
    let glyphs = &evidence.glyphs;
    // In Pac-Man, dots are the goal however many there are, and `G` is a ghost.
    let is_pacman = wall == Some("%");
    let is_free = |it: &usize| {
        let seen = &glyphs[*it];
        let is_annotation = evidence.walls == Walls::Thin && usual::is_annotation(&seen.glyph);
        seen.declared.is_none()
            && ![" ", CROWDED].contains(&&*seen.glyph)
            && !is_annotation
            && (Some(*it) != floor || (is_pacman && seen.glyph == "."))
    };
    let free: Vec<usize> = open.iter().copied().filter(is_free).collect();
    let find = |wanted: &str, most: u32| {
        let is_it = |it: usize, glyph: &str| glyphs[it].glyph == glyph && glyphs[it].count <= most;
        wanted
            .split_inclusive(|_| true)
            .find_map(|glyph| free.iter().copied().find(|&it| is_it(it, glyph)))
    };
    let singles: Vec<usize> = free.iter().copied().filter(|&it| glyphs[it].count == 1).collect();
    let lone_start = || find(LONE_STARTS, u32::MAX).or(find("P", u32::MAX).filter(|_| is_pacman));
    let lone_at = find("@", 1)
        .filter(|_| floor.is_none_or(|it| usual::partner(&glyphs[it].glyph) != Some("@")));
    let goal = find("G", u32::MAX).filter(|_| evidence.walls == Walls::Thin);
    let lone_exit = || goal.or(find(LONE_EXITS, u32::MAX));
    if free.is_empty() && evidence.declared.is_empty() {
        return Ends::default();
    }

    let is_declared = |role| evidence.declared_as(role).is_some();
    if is_declared(Role::Start) || is_declared(Role::Exit) {
        let other = || {
            Some(*singles.first()?)
                .filter(|&it| singles.len() == 1 && !usual::INKS.contains(&&*glyphs[it].glyph))
        };
        let side = |role, usual: Option<usize>, is_named: bool| match is_declared(role) {
            true => evidence.with_role(role).next(),
            false => usual.or(other().filter(|_| !is_named)),
        };
        let start = side(Role::Start, lone_start().or(find("AP@", 1)), evidence.is_named[0]);
        let exit = side(Role::Exit, lone_exit().or(find("B", u32::MAX)), evidence.is_named[1]);
        return Ends { start, exit: exit.filter(|_| exit != start), is_direction_assumed: false };
    }

    let once = |it: usize| u32::from(glyphs[it].count == 1) * EACH_THAT_OCCURS_ONCE;
    let known = PAIRS.iter().filter_map(|pair| {
        let start = find(pair.starts, pair.most[0])?;
        let exits = if pair.exits.starts_with('.') && find("EFTeft", 1).is_some() {
            &pair.exits[1..]
        } else {
            pair.exits
        };
        let exit = goal.filter(|_| exits.contains('G')).or(find(exits, pair.most[1]))?;
        Some((
            KNOWN_PAIR + once(start) + once(exit),
            Ends { start: Some(start), exit: Some(exit), is_direction_assumed: false },
        ))
    });
    let only_two = <[usize; 2]>::try_from(&singles[..])
        .ok()
        .filter(|_| evidence.is_named != [true; 2])
        .map(|[first, second]| {
            let number = |it: usize| glyphs[it].glyph.parse::<f64>().ok();
            let (starts, exits) = (
                lone_start().or(lone_at).filter(|it| singles.contains(it)),
                lone_exit().filter(|it| singles.contains(it)),
            );
            let is_reversed = match (starts, exits) {
                (None, None) => {
                    number(first).zip(number(second)).is_some_and(|(first, second)| first > second)
                }
                _ => starts == Some(second) || exits == Some(first),
            };
            let (start, exit) = if is_reversed { (second, first) } else { (first, second) };
            let ends = Ends {
                start: Some(start),
                exit: Some(exit),
                is_direction_assumed: starts.or(exits).is_none(),
            };
            (THE_ONLY_TWO + once(start) + once(exit), ends)
        });
    let best = known.chain(only_two).min_by_key(|it| std::cmp::Reverse(it.0));
    best.map_or_else(
        || Ends { start: lone_start().or(lone_at), exit: lone_exit(), is_direction_assumed: false },
        |it| it.1,
    )
}
