//! Runs the rules, and keeps their findings to a number that a person can read.

use super::report::{Diagnostic, Report};
use super::{Context, RULES};
use crate::messages::msg;
use crate::settings::Level;

pub const MAX_DIAGNOSTICS: usize = 200;
/// A noisy grid has hints without end, and each is sent again on every keystroke.
const MAX_HINTS_PER_RULE: usize = 20;

pub(super) fn run(context: &Context) -> Vec<Diagnostic> {
    let settings = &context.reading.settings;
    let mut diagnostics = Vec::new();
    let mut omitted = 0;
    // Without a grid, only the first two rules have anything to look at.
    let applicable = if context.reading.not_a_maze.is_some() { &RULES[..2] } else { &RULES };
    for &rule in applicable {
        let level = rule.level_under(settings);
        if level == Level::Off {
            continue;
        }
        let room = if level == Level::Hint { MAX_HINTS_PER_RULE } else { MAX_DIAGNOSTICS };
        let mut report = Report::with_room(room);
        (rule.check)(context, &mut report);
        omitted += report.omitted;
        let minor = if context.reading.not_a_maze.is_some() { Level::Hint } else { Level::Info };
        diagnostics.extend(report.findings.into_iter().map(|finding| Diagnostic {
            rule: rule.id,
            level: if finding.is_minor && !settings.levels.contains_key(&rule.id) {
                minor
            } else {
                level
            },
            span: finding.span.unwrap_or_else(|| context.span(&finding.cells)),
            message: finding.message,
            cells: finding.cells,
            is_elsewhere: finding.is_elsewhere,
            has_safe_fix: finding.has_safe_fix,
        }));
    }
    diagnostics.sort_by_key(|it| (it.level, it.span.start));
    omitted += diagnostics.len().saturating_sub(MAX_DIAGNOSTICS) as u64;
    diagnostics.truncate(MAX_DIAGNOSTICS);
    if let Some(last) = diagnostics.last_mut().filter(|_| omitted > 0) {
        last.message = msg::more_not_shown(&last.message, omitted);
    }
    diagnostics
}
