//! A fault at a place in a file, which may be a maze or a `maze.toml`.

use crate::lint::Diagnostic;
use crate::settings::Level;
use crate::text::{Lines, Pos, Span};

#[derive(Clone, Copy)]
pub struct Finding<'a> {
    pub file: &'a str,
    pub text: &'a dyn Lines,
    pub rule: &'a str,
    pub level: Level,
    pub span: Span,
    pub message: &'a str,
}

impl<'a> Finding<'a> {
    pub fn of(file: &'a str, text: &'a dyn Lines, diagnostic: &'a Diagnostic) -> Self {
        let Diagnostic { rule, level, span, message, .. } = diagnostic;
        Self { file, text, rule: rule.name, level: *level, span: *span, message }
    }

    /// In characters, from 1.
    pub fn column(&self, pos: Pos) -> usize {
        self.text.part(pos.line, 0..pos.byte as usize).chars().count() + 1
    }
}
