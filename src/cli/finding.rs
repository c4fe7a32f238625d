//! A fault at a place in a file, which may be a maze or a `maze.toml`.

use crate::ide::Snapshot;
use crate::lint::Diagnostic;
use crate::messages::{Locale, Message};
use crate::settings::{Level, RuleId};
use crate::text::{Lines, Pos, Span};

#[derive(Clone, Copy)]
pub struct Finding<'a> {
    pub file: &'a str,
    pub text: &'a dyn Lines,
    pub rule: RuleId,
    pub level: Level,
    pub span: Span,
    pub message: &'a Message,
    pub locale: Locale,
}

impl<'a> Finding<'a> {
    pub fn of(file: &'a str, maze: &'a Snapshot, diagnostic: &'a Diagnostic) -> Self {
        let Diagnostic { rule, level, span, message, .. } = diagnostic;
        let (text, locale) = (maze.text(), maze.reading().locale());
        Self { file, text, locale, rule: *rule, level: *level, span: *span, message }
    }

    /// In characters, from 1.
    pub fn column(&self, pos: Pos) -> usize {
        self.text.part(pos.line, 0..pos.byte as usize).chars().count() + 1
    }
}
