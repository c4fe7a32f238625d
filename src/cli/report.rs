//! The formats in which `check` reports.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::{excerpt, output};
use crate::ide::Snapshot;
use crate::lint::Diagnostic;
use crate::settings::Level;
use crate::text::{Lines, Pos, printable};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Excerpts of the maze
    #[default]
    Text,
    Json,
    /// Annotations for GitHub Actions
    Github,
}

/// Lines and columns count characters, from 1; the end is exclusive.
#[derive(Serialize)]
struct Entry<'a> {
    file: &'a str,
    rule: &'a str,
    severity: &'a str,
    message: &'a str,
    line: u32,
    column: usize,
    end_line: u32,
    end_column: usize,
}

pub fn column(text: &dyn Lines, pos: Pos) -> usize {
    text.part(pos.line, 0..pos.byte as usize).chars().count() + 1
}

impl<'a> Entry<'a> {
    fn new(file: &'a str, text: &dyn Lines, diagnostic: &'a Diagnostic) -> Self {
        let Diagnostic { rule, level, span, message, .. } = diagnostic;
        Self {
            file,
            rule: rule.name,
            severity: level.name(),
            message,
            line: span.start.line + 1,
            column: column(text, span.start),
            end_line: span.end.line + 1,
            end_column: column(text, span.end),
        }
    }

    fn annotation(&self, level: Level) -> String {
        let Self { file, rule, message, line, column, end_line, end_column, .. } = self;
        let command = if level <= Level::Warning { level.name() } else { "notice" };
        let data = |text: &str| {
            printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A"))
        };
        let file = data(file).replace(':', "%3A").replace(',', "%2C");
        let place = format!("line={line},endLine={end_line},col={column},endColumn={end_column}");
        format!("::{command} title=maze-lsp ({rule}),file={file},{place}::{}", data(message))
    }
}

impl Format {
    /// One for each diagnostic that is at least as grave as `least`.
    pub fn entries(self, file: &str, snapshot: &Snapshot, least: Level) -> Result<Vec<String>> {
        let shown = snapshot.diagnostics().iter().filter(|it| it.level <= least);
        if self == Self::Text {
            return Ok(excerpt::render(file, snapshot, shown, output::has_colour()));
        }
        let entry = |diagnostic: &Diagnostic| {
            let entry = Entry::new(file, snapshot.text(), diagnostic);
            Ok(if self == Self::Json {
                let mut json = Vec::new();
                output::write_json(&mut json, &entry)?;
                String::from_utf8(json)?
            } else {
                entry.annotation(diagnostic.level)
            })
        };
        shown.map(entry).collect()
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
