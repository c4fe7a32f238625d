//! The settings that a freshly written grid needs to read as the same maze.

use crate::maze::{Corners, DiagonalCost, Maze, Moves};
use crate::messages::Locale;
use crate::notation::{Document, EndsBy, Role, Setting, kind};
use crate::settings::{Layout, Profile, Settings};

/// Whether the grid itself can show the start and the exits.
pub fn shows_endpoints(maze: &Maze, layout: Layout) -> bool {
    let are_open = maze.exits.iter().chain(&maze.start).all(|&cell| maze.open.get(cell));
    match kind(layout).ends_by {
        EndsBy::Glyphs => are_open && !maze.start.is_some_and(|start| maze.is_exit(start)),
        EndsBy::Numbers { .. } => are_open && maze.start.is_some() && maze.exits.len() == 1,
        EndsBy::Settings => false,
    }
}

/// Keys and values: those that are unusual, and those that `around` would get wrong. Of `kept`,
/// only the layout, the profile, the language and the rules' levels count.
pub fn needed(maze: &Maze, layout: Layout, kept: &Settings, around: &Settings) -> Vec<Setting> {
    let (usual, moves) =
        ((kind(layout).with_defaults)(Settings::default(), None).moves(), &maze.moves);
    let usual_order = if moves.has_diagonals() { Moves::eight() } else { Moves::four() }.order;
    let order: Vec<_> = moves.order.iter().map(|way| way.letters()).collect();
    let corners = match moves.corners {
        Corners::Squeeze => "squeeze",
        Corners::Cut => "cut",
        Corners::Never => "never",
    };
    let cost = if moves.diagonal_cost == DiagonalCost::One { "1" } else { "sqrt2" };
    // A map's own rules for diagonals do no harm to a maze that has none.
    let matters = moves.has_diagonals() || !usual.has_diagonals();
    let hides_endpoints = !shows_endpoints(maze, layout);
    let profile =
        kept.profile.map(|it| if it == Profile::Perfect { "perfect" } else { "micromouse" });

    let pairs = [
        ("layout", layout.name().into(), kept.layout.is_some()),
        ("moves", order.len().to_string(), order.len() != usual.order.len()),
        ("order", order.join(","), moves.order != usual_order),
        ("corners", corners.into(), matters && moves.corners != usual.corners),
        ("diagonal-cost", cost.into(), matters && moves.diagonal_cost != usual.diagonal_cost),
        // Coordinates say how they count, so that they stay right beside any `maze.toml`.
        ("origin", maze.origin.to_string(), maze.origin != 0 || hides_endpoints),
        ("start", maze.as_setting(maze.start.as_slice()), hides_endpoints),
        ("exit", maze.as_setting(&maze.exits), hides_endpoints),
        ("profile", profile.unwrap_or_default().into(), true),
        ("language", kept.language.map_or("", Locale::name).into(), true),
    ];
    let levels = kept.levels.iter().map(|(&rule, level)| (rule.name(), level.name().into(), true));
    let is_needed = |(key, value, is_unusual): &(&str, String, bool)| {
        let mut pair = Settings::default();
        pair.set(key, value).is_ok() && (*is_unusual || pair.conflicts_with(around))
    };
    let pairs = pairs.into_iter().chain(levels).filter(is_needed);
    pairs.map(|(key, value, _)| (key, value)).collect()
}

/// The glyphs of a new grid that `around` would take for something else.
pub fn glyphs(grid: &Document, around: &Settings) -> Vec<Setting> {
    let reading = grid.maze(0);
    let roles = [
        ("wall", Role::Wall),
        ("floor", Role::Floor),
        ("start-glyph", Role::Start),
        ("exit-glyph", Role::Exit),
    ];
    let is_written = |role| role != Role::Wall || reading.maze().stride() == 1;
    let pairs = roles
        .into_iter()
        .filter(|it| is_written(it.1))
        .map(|(key, role)| (key, reading.legend.glyph(role).to_owned()));
    pairs.filter(|pair| Settings::of(std::slice::from_ref(pair)).conflicts_with(around)).collect()
}
