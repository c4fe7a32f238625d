//! The maps of the Moving AI benchmarks: a header, then packed rows in a fixed legend.

use std::sync::Arc;

use super::format::{EndsBy, Format, Kind};
use super::packed::Packed;
use super::sample::Sample;
use super::template::Template;
use crate::maze::{Corners, DiagonalCost, Maze};
use crate::messages::msg;
use crate::settings::{Layout, Settings};

pub static KIND: Kind = Kind {
    ends_by: EndsBy::Settings,
    is_strict: true,
    is_walled: false,
    with_defaults,
    ..Kind::new(Layout::MovingAi, msg::layout_movingai, detect, write)
};

fn detect(sample: &Sample) -> Option<Arc<dyn Format>> {
    let is_type = |caption: &String| {
        caption.trim_start_matches('\u{feff}').split_whitespace().eq(["type", "octile"])
    };
    (sample.is_chosen() || sample.header.captions.iter().any(is_type))
        .then(|| Arc::new(Packed(Layout::MovingAi)) as _)
}

/// The moves are those with which the benchmarks' costs were computed. No step leads between water
/// and land, so a path keeps to the one that it starts on.
fn with_defaults(mut own: Settings, at_start: Option<&str>) -> Settings {
    let (wall, floor) = if at_start == Some("W") { ("@OT.GS", "W") } else { ("@OTW", ".GS") };
    let singles = [&own.start_glyph, &own.exit_glyph, &own.path_glyph, &own.dead_end_glyph];
    let lists = [&own.wall, &own.floor].into_iter().flatten().flatten();
    let named: String = lists.chain(singles.into_iter().flatten()).cloned().collect();
    let [wall, floor] = [wall, floor].map(|it| it.replace(|glyph| named.contains(glyph), ""));
    own.floor.get_or_insert_default().insert(0, floor);
    own.over(&Settings {
        diagonals: Some(true),
        corners: Some(Corners::Never),
        diagonal_cost: Some(DiagonalCost::Sqrt2),
        wall: Some(vec![wall]),
        ..Settings::default()
    })
}

fn write(maze: &Maze, _: bool) -> String {
    let (rows, cols) = maze.size();
    let head = format!("type octile\nheight {rows}\nwidth {cols}\nmap\n");
    Template { wall: "@", floor: b'.', ..Template::PLAIN }.write(maze, false, head)
}
