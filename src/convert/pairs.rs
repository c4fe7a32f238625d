//! The settings that a freshly written grid needs to read as the same maze.

use super::grid::shows_endpoints;
use crate::maze::{Cell, Corners, DiagonalCost, Maze, Moves};
use crate::notation::movingai_defaults;
use crate::settings::{Layout, Profile, Settings};

/// Each as `KEY=VALUE`. Of `kept`, only the layout, the profile and the rules' levels count.
pub fn needed(maze: &Maze, layout: Layout, kept: &Settings) -> Vec<String> {
    let usual = if layout == Layout::MovingAi { movingai_defaults() } else { Settings::default() };
    let (usual, moves) = (usual.moves(), &maze.moves);
    let usual_order = if moves.has_diagonals() { Moves::eight() } else { Moves::four() }.order;
    let order: Vec<_> = moves.order.iter().map(|way| way.letters()).collect();
    let corners = match moves.corners {
        Corners::Squeeze => "squeeze",
        Corners::Cut => "cut",
        Corners::Never => "never",
    };
    let cost = if moves.diagonal_cost == DiagonalCost::One { "1" } else { "sqrt2" };
    // A map's own rules for diagonals do no harm to a maze that has none.
    let matters = moves.has_diagonals() || layout != Layout::MovingAi;
    let places = |cells: &[Cell]| {
        let place = |&cell: &Cell| maze.label(cell).trim_matches(['(', ')']).to_owned();
        let is_needed = !cells.is_empty() && !shows_endpoints(maze, layout);
        is_needed.then(|| cells.iter().map(place).collect::<Vec<_>>().join(";"))
    };
    let profile = |profile| if profile == Profile::Perfect { "perfect" } else { "micromouse" };

    let pairs = [
        ("layout", kept.layout.map(|layout| layout.name().into())),
        ("moves", (order.len() != usual.order.len()).then(|| order.len().to_string())),
        ("order", (moves.order != usual_order).then(|| order.join(","))),
        ("corners", (matters && moves.corners != usual.corners).then(|| corners.into())),
        (
            "diagonal-cost",
            (matters && moves.diagonal_cost != usual.diagonal_cost).then(|| cost.into()),
        ),
        ("origin", (maze.origin != 0).then(|| maze.origin.to_string())),
        ("start", places(maze.start.as_slice())),
        ("exit", places(&maze.exits)),
        ("profile", kept.profile.map(|it| profile(it).into())),
    ];
    let levels = kept.levels.iter().map(|(&rule, level)| (rule, Some(level.name().to_owned())));
    let pairs = pairs.into_iter().chain(levels);
    pairs.filter_map(|(key, value)| Some(format!("{key}={}", value?))).collect()
}
