//! Runs the rules, and keeps their findings to a number that a person can read.

use std::fmt;

use super::{Context, RULES};
use crate::maze::Cell;
use crate::messages::{Message, msg};
use crate::settings::{Level, RuleId};
use crate::text::Span;

pub const MAX_DIAGNOSTICS: usize = 200;
/// A noisy grid has hints without end, and each is sent again on every keystroke.
const MAX_HINTS_PER_RULE: usize = 20;

#[derive(Clone)]
pub struct Diagnostic {
    pub rule: RuleId,
    pub level: Level,
    pub span: Span,
    pub message: Message,
    /// The cells that it is about, in reading order.
    pub cells: Vec<Cell>,
    /// The fault is in `maze.toml` or the editor's settings, and not in this text.
    pub is_elsewhere: bool,
    pub(super) has_safe_fix: bool,
}

impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Span { start, end } = self.span;
        write!(f, "{}:{}-{}:{} ", start.line, start.byte, end.line, end.byte)?;
        write!(f, "{}[{}] {}", self.level.name(), self.rule.name(), self.message)
    }
}

/// What a rule says about one fault.
pub(super) struct Finding {
    pub span: Option<Span>,
    pub cells: Vec<Cell>,
    pub message: Message,
    /// Only for information, unless a setting gives the rule a level.
    pub is_minor: bool,
    pub is_elsewhere: bool,
    pub has_safe_fix: bool,
}

impl Finding {
    pub fn on(cells: impl Into<Vec<Cell>>, message: Message) -> Self {
        Self {
            span: None,
            cells: cells.into(),
            message,
            is_minor: false,
            is_elsewhere: false,
            has_safe_fix: false,
        }
    }

    pub fn at(span: Span, message: Message) -> Self {
        Self { span: Some(span), ..Self::on([], message) }
    }
}

pub(super) struct Report {
    findings: Vec<Finding>,
    /// How many findings this rule may still add.
    room: usize,
    omitted: u64,
}

impl Report {
    /// Past the limit, a finding is only counted.
    pub fn add(&mut self, finding: impl FnOnce() -> Finding) {
        if self.room == 0 {
            self.omitted += 1;
        } else {
            self.room -= 1;
            self.findings.push(finding());
        }
    }

    pub fn room(&self) -> usize {
        self.room
    }

    /// Counts findings that there is no room to look for.
    pub fn omit(&mut self, count: u64) {
        self.omitted += count;
    }
}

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
        let mut report = Report { findings: Vec::new(), room, omitted: 0 };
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
