//! Whether a grid that stands among other things is plainly a maze.

use super::block::{Standing, speaks_of_mazes};
use super::legend::{Role, Term};
use super::reading::Reading;
use crate::maze::Walls;

// What speaks for it, and how much must.
const ENOUGH: i32 = 4;
const NAMED_A_MAZE: i32 = 4;
const NAMED_A_GRID: i32 = 1;
const NAMED_OTHERWISE: i32 = -6;
const IN_A_TEXT_ABOUT_MAZES: i32 = 3;
const WALLED_IN: i32 = 3;
const HAS_ENDPOINTS: i32 = 2;
const HANGS_TOGETHER: i32 = 1;
const SMALLEST_SIDE: u32 = 5;

const GRID_NAMES: [&str; 7] = ["map", "grid", "board", "graph", "level", "lab", "mg"];
/// What a solver keeps beside its maze.
const OTHER_NAMES: [&str; 12] = [
    "vis", "seen", "mark", "book", "dir", "move", "solution", "solved", "result", "expect", "dist",
    "adj",
];

impl Reading {
    /// `is_mentioned` says whether the text or its file's name speaks of mazes.
    pub(super) fn is_plainly_a_maze(&self, is_mentioned: bool) -> bool {
        if self.block.standing == Standing::Declared {
            return true;
        }
        let (maze, best, legend) = (self.maze(), &self.inference.best, &self.legend);
        if self.block.standing == Standing::Guest && !self.comments.own_lines().is_empty() {
            return true;
        }
        let name = self.header.name.as_deref().unwrap_or_default().to_lowercase();
        let is_named = |names: &[&str]| {
            self.block.literal.is_some() && names.iter().any(|it| name.contains(it))
        };
        let is_two_toned =
            self.not_a_maze.is_none() && legend.entries.len() > 1 && !best.walls.is_empty();
        if self.block.standing == Standing::Pasted {
            return is_two_toned && !is_named(&OTHER_NAMES);
        }
        let (rows, cols) = (maze.open.rows(), maze.open.cols());
        let ragged = self
            .grid
            .rows
            .iter()
            .take(64)
            .filter(|row| row.len != cols && row.filled != cols)
            .count() as u32;
        let is_grid = is_two_toned
            && rows >= 3
            && cols >= 3
            && ragged * 4 <= rows.min(64)
            && best.measure_of(Term::Leftovers) < 0.15
            && legend.unknown().count() <= 4;
        if !is_grid {
            return false;
        }
        let hangs_together =
            best.measure_of(Term::OneRegion) >= 0.7 || best.measure_of(Term::Endpoints) == 1.0;
        let wall = &self.inference.evidence.glyphs[best.walls[0]];
        let has_inner_walls = wall.count > 2 * (rows + cols) - 4;
        // A small table, or one of many values, has a border or two odd cells by chance.
        let (down, across) = maze.size();
        let shows_enough =
            down.min(across) >= SMALLEST_SIDE && legend.unknown().all(|it| it.role != Role::Wall);
        let is_walled_in = best.measure_of(Term::Border) > 0.55
            && hangs_together
            && has_inner_walls
            && (wall.as_wall > 0.0 || maze.walls == Walls::Thin);
        let has_endpoints =
            [Role::Start, Role::Exit].iter().all(|&role| self.endpoints.markers(role).len() == 1)
                && !best.ends.is_direction_assumed;
        let points = [
            (speaks_of_mazes(&name), NAMED_A_MAZE),
            (is_named(&GRID_NAMES), NAMED_A_GRID),
            (is_named(&OTHER_NAMES), NAMED_OTHERWISE),
            (is_mentioned, IN_A_TEXT_ABOUT_MAZES),
            (is_walled_in && shows_enough, WALLED_IN),
            (
                has_endpoints && (shows_enough || is_mentioned),
                HAS_ENDPOINTS * if wall.as_wall > 0.0 { 2 } else { 1 },
            ),
            (hangs_together, HANGS_TOGETHER),
        ];
        points.into_iter().filter(|it| it.0).map(|it| it.1).sum::<i32>() >= ENOUGH
    }
}
