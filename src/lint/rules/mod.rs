//! A file for each rule: its docs, its check, its messages and its fixes.

mod assumed_endpoint;
mod bad_setting;
mod blocked_endpoint;
mod broken_path;
mod duplicate_start;
mod loops;
mod missing_border;
mod missing_endpoint;
mod mouse_goal;
mod mouse_start;
mod not_a_maze;
mod ragged_row;
mod sealed_region;
mod size_mismatch;
mod unknown_glyph;
mod unreachable_exit;
mod unread_line;

use super::report::{Finding, Report};
use super::{Context, Diagnostic, Fix, Rule};
use crate::maze::Cell;
use crate::notation::{Role, Source};
use crate::settings::Level;

/// In the order of [`RULE_NAMES`](crate::settings::RULE_NAMES).
pub static RULES: &[&Rule] = &[
    &not_a_maze::RULE,
    &bad_setting::RULE,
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
    &broken_path::RULE,
    &loops::RULE,
    &mouse_start::RULE,
    &mouse_goal::RULE,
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
    /// The endpoints that there are. While a maze is being typed, only those that somebody wrote.
    fn ends(self) -> impl Iterator<Item = End<'a>> {
        let known = self.reading.endpoints();
        let ends = [
            (Role::Start, "start", known.start, self.maze.start.as_slice()),
            (Role::Exit, "exit", known.exit, &self.maze.exits[..]),
        ];
        ends.into_iter()
            .filter_map(|(role, name, source, cells)| {
                Some(End { role, name, source: source?, cells })
            })
            .filter(|end| !known.is_premature(end.role))
    }

    /// A glyph of this file's legend, in backticks.
    fn glyph(self, role: Role) -> String {
        crate::text::quoted(self.reading.legend().glyph(role).encode_utf8(&mut [0; 4]))
    }
}
