//! A file for each rule: its example, its check and its fixes.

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

use super::report::{Finding, Report};
use super::{Context, Diagnostic, Fix, Remedy, Rule};
use crate::maze::Cell;
use crate::messages::{End, Message, msg};
use crate::notation::{Role, Source};
use crate::settings::{Level, RuleId};

/// In the order of [`RuleId::ALL`].
pub static RULES: [&Rule; RuleId::ALL.len()] = [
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
struct Endpoint<'a> {
    role: Role,
    name: End,
    source: Source,
    cells: &'a [Cell],
}

impl<'a> Context<'a> {
    /// The endpoints that there are.
    fn ends(self) -> impl Iterator<Item = Endpoint<'a>> {
        let known = &self.reading.endpoints;
        let ends = [
            (Role::Start, End::Start, known.start, self.maze.start.as_slice()),
            (Role::Exit, End::Exit, known.exit, &self.maze.exits[..]),
        ];
        ends.into_iter().filter_map(|(role, name, source, cells)| {
            Some(Endpoint { role, name, source: source?, cells })
        })
    }

    /// Fixes that put an endpoint somewhere: by its glyph if the maze can hold one, else by a setting.
    fn placing(self, remedy: Remedy, role: Role, cells: Vec<Cell>) -> Vec<Fix<'a>> {
        let by_glyph = [Role::Start, Role::Exit].into_iter().all(|it| self.editor.can_mark(it));
        let stores = if by_glyph {
            vec![None]
        } else {
            self.editor.stores().into_iter().map(Some).collect()
        };
        let fix = |store: Option<crate::notation::Store>| {
            let cells = cells.clone();
            Fix::new(remedy.clone(), move || self.editor.place(role, &cells, store))
                .stored_in(store)
        };
        stores.into_iter().map(fix).collect()
    }

    fn glyph(self, role: Role) -> &'a str {
        self.reading.legend.glyph(role)
    }
}

fn end_of(role: Role) -> End {
    if role == Role::Start { End::Start } else { End::Exit }
}
