//! A file for each rule: its docs, its check, its messages and its fixes.

mod ambiguous_reading;
mod assumed_endpoint;
mod bad_setting;
mod blocked_endpoint;
mod broken_path;
mod disputed_wall;
mod duplicate_start;
mod loops;
mod missing_border;
mod missing_endpoint;
mod mouse_design;
mod mouse_goal;
mod mouse_start;
mod not_a_maze;
mod ragged_row;
mod sealed_region;
mod size_mismatch;
mod unknown_glyph;
mod unreachable_exit;
mod unread_line;

pub use bad_setting::RULE as BAD_SETTING;
pub use sealed_region::RULE as SEALED_REGION;
pub use unreachable_exit::RULE as UNREACHABLE_EXIT;

use super::report::{Finding, Report};
use super::{Context, Diagnostic, Fix, Rule, titled};
use crate::maze::Cell;
use crate::notation::{Role, Source};
use crate::settings::Level;

/// In the order of [`RULE_NAMES`](crate::settings::RULE_NAMES).
pub static RULES: &[&Rule] = &[
    &not_a_maze::RULE,
    &bad_setting::RULE,
    &ambiguous_reading::RULE,
    &unknown_glyph::RULE,
    &missing_endpoint::START,
    &missing_endpoint::EXIT,
    &blocked_endpoint::RULE,
    &unreachable_exit::RULE,
    &duplicate_start::RULE,
    &missing_border::RULE,
    &ragged_row::RULE,
    &size_mismatch::RULE,
    &unread_line::RULE,
    &disputed_wall::RULE,
    &broken_path::RULE,
    &loops::RULE,
    &mouse_start::RULE,
    &mouse_goal::RULE,
    &mouse_design::ENTRANCES,
    &mouse_design::POST,
    &mouse_design::FOLLOWER,
    &assumed_endpoint::RULE,
    &sealed_region::RULE,
];

/// The start, or all the exits.
struct End<'a> {
    role: Role,
    /// Also the name of its setting.
    name: &'static str,
    source: Source,
    cells: &'a [Cell],
}

impl<'a> Context<'a> {
    /// The endpoints that there are.
    fn ends(self) -> impl Iterator<Item = End<'a>> {
        let known = &self.reading.endpoints;
        let ends = [
            (Role::Start, "start", known.start, self.maze.start.as_slice()),
            (Role::Exit, "exit", known.exit, &self.maze.exits[..]),
        ];
        ends.into_iter().filter_map(|(role, name, source, cells)| {
            Some(End { role, name, source: source?, cells })
        })
    }

    /// Fixes that put an endpoint somewhere: by its glyph if the maze can hold one, else by a setting.
    fn placing(self, title: String, role: Role, cells: Vec<Cell>) -> Vec<Fix<'a>> {
        let by_glyph = [Role::Start, Role::Exit].into_iter().all(|it| self.editor.can_mark(it));
        let stores = if by_glyph {
            vec![None]
        } else {
            self.editor.stores().into_iter().map(Some).collect()
        };
        let fix = |store: Option<crate::notation::Store>| {
            let cells = cells.clone();
            Fix::new(store.map_or(title.clone(), |it| titled(&title, it)), move || {
                self.editor.place(role, &cells, store)
            })
        };
        stores.into_iter().map(fix).collect()
    }

    /// A glyph of this file's legend, in backticks.
    fn glyph(self, role: Role) -> String {
        crate::text::quoted(self.reading.legend.glyph(role))
    }
}
