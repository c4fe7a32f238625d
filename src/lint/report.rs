//! What a rule reports, and the diagnostic that it becomes.

use std::fmt;

use crate::maze::Cell;
use crate::messages::Message;
use crate::settings::{Level, RuleId};
use crate::text::Span;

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
    pub findings: Vec<Finding>,
    /// How many findings this rule may still add.
    room: usize,
    pub omitted: u64,
}

impl Report {
    pub fn with_room(room: usize) -> Self {
        Self { findings: Vec::new(), room, omitted: 0 }
    }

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
