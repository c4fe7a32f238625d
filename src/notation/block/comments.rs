//! The `// maze:` comments that apply to one maze.

use crate::settings::{Config, SettingError, Settings, entries};
use crate::text::{Lines, Span};

/// One `KEY=VALUE` of a comment.
#[derive(Clone, Debug, PartialEq)]
pub struct Pair {
    pub key: String,
    pub key_span: Span,
    pub value_span: Span,
    pub error: Option<SettingError>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Comments {
    /// Those that other mazes share come first.
    pub lines: Vec<u32>,
    /// How many of them other mazes share.
    pub shared: usize,
    pub pairs: Vec<Pair>,
    /// What they say.
    pub settings: Settings,
}

impl Comments {
    /// These comments, and then those on `lines`, which outrank them.
    pub fn and(&self, text: &dyn Lines, lines: &[u32]) -> Self {
        let (mut all, mut own) =
            (Self { shared: self.lines.len(), ..self.clone() }, Settings::default());
        all.lines.extend(lines);
        for &line in lines {
            let comment = text.line(line);
            for entry in entries(&comment) {
                let value = entry.value.unwrap_or(entry.key.end..entry.key.end);
                let key = &comment[entry.key.clone()];
                all.pairs.push(Pair {
                    key: key.to_ascii_lowercase().replace('_', "-"),
                    error: own.set(key, &comment[value.clone()]).err(),
                    key_span: Span::on_line(line, entry.key),
                    value_span: Span::on_line(line, value),
                });
            }
        }
        Self { settings: own.over(&self.settings), ..all }
    }

    /// What all sources say together.
    pub fn among(&self, config: &Config) -> Settings {
        config.forced.clone().over(&self.settings).over(&config.defaults)
    }

    /// The pair that counts for `key`.
    pub fn pair(&self, key: &str) -> Option<&Pair> {
        self.pairs.iter().rfind(|pair| pair.key == key && pair.error.is_none())
    }

    /// The lines that no other maze shares.
    pub fn own_lines(&self) -> &[u32] {
        &self.lines[self.shared..]
    }
}
