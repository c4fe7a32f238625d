//! The formats in which `check` reports.

use std::io::{self, Write};

use serde::Serialize;

use super::finding::Finding;
use super::language::say;
use super::{excerpt, output};
use crate::ide::Snapshot;
use crate::lint::Diagnostic;
use crate::messages::msg;
use crate::settings::Level;
use crate::text::printable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[value(help = say(&msg::help_report_text()))]
    #[default]
    Text,
    Json,
    #[value(help = say(&msg::help_report_github()))]
    Github,
}

/// Lines and columns count characters, from 1; the end is exclusive.
#[derive(Serialize)]
struct Entry<'a> {
    file: &'a str,
    rule: &'a str,
    severity: &'a str,
    message: String,
    line: u32,
    column: usize,
    end_line: u32,
    end_column: usize,
}

impl<'a> Entry<'a> {
    fn new(finding: Finding<'a>) -> Self {
        let Finding { file, rule, level, span, message, locale, .. } = finding;
        Self {
            file,
            rule: rule.name(),
            severity: level.name(),
            message: locale.say(message),
            line: span.start.line + 1,
            column: finding.column(span.start),
            end_line: span.end.line + 1,
            end_column: finding.column(span.end),
        }
    }

    fn annotation(&self, level: Level) -> String {
        let Self { file, rule, message, line, column, end_line, end_column, .. } = self;
        let command = if level <= Level::Warning { level.name() } else { "notice" };
        let data = |text: &str| {
            printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A"))
        };
        // GitHub shows ten annotations. Of the others it logs the message alone.
        let message = format!("{file}:{line}:{column}: {rule}: {message}");
        let file = data(file).replace(':', "%3A").replace(',', "%2C");
        let place = format!("line={line},endLine={end_line},col={column},endColumn={end_column}");
        format!("::{command} title=maze-lsp ({rule}),file={file},{place}::{}", data(&message))
    }
}

impl Format {
    pub fn entries(
        self,
        file: &str,
        snapshot: &Snapshot,
        diagnostics: &[&Diagnostic],
    ) -> Vec<String> {
        let diagnostics = diagnostics.iter().copied();
        if self == Self::Text {
            return excerpt::render(file, snapshot, diagnostics, output::has_colour());
        }
        diagnostics.map(|it| self.entry(Finding::of(file, snapshot, it))).collect()
    }

    pub fn entry(self, finding: Finding) -> String {
        match self {
            Self::Text => excerpt::render_one(finding, output::has_colour()),
            Self::Github => Entry::new(finding).annotation(finding.level),
            Self::Json => output::json(&Entry::new(finding)),
        }
    }

    pub fn write<'a>(
        self,
        out: &mut dyn Write,
        mut entries: impl Iterator<Item = &'a String>,
    ) -> io::Result<()> {
        match self {
            Self::Text => entries.try_for_each(|entry| writeln!(out, "{entry}\n")),
            Self::Github => entries.try_for_each(|entry| writeln!(out, "{entry}")),
            Self::Json => {
                writeln!(out, "[{}]", entries.map(String::as_str).collect::<Vec<_>>().join(",\n "))
            }
        }
    }
}
