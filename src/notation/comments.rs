//! The `// maze:` comments of a file.

use std::ops::Range;

use crate::settings::{Config, SettingError, Settings, entries, settings_start};
use crate::text::{Edit, Lines, Pos, Span};

/// One `KEY=VALUE` of a comment.
#[derive(Clone, Debug)]
pub struct Pair {
    pub key: String,
    pub key_span: Span,
    pub value_span: Span,
    pub error: Option<SettingError>,
}

#[derive(Clone, Debug, Default)]
pub struct Comments {
    lines: Vec<u32>,
    pub pairs: Vec<Pair>,
}

impl Comments {
    /// Looks at the lines `new`, which replace `old`, and gives the settings of all sources.
    pub fn update(
        &mut self,
        text: &dyn Lines,
        old: &Range<u32>,
        new: &Range<u32>,
        config: &Config,
    ) -> Settings {
        let is_settings = |&line: &u32| {
            text.part(line, 0..64).contains(':') && settings_start(&text.line(line)).is_some()
        };
        let above = self.lines.iter().copied().filter(|&line| line < old.start);
        let below =
            self.lines.iter().filter(|&&line| line >= old.end).map(|line| line - old.end + new.end);
        self.lines = above.chain(new.clone().filter(is_settings)).chain(below).collect();

        let mut settings = Settings::default();
        self.pairs.clear();
        for &line in &self.lines {
            let comment = text.line(line);
            for entry in entries(&comment) {
                let value = entry.value.unwrap_or(entry.key.end..entry.key.end);
                let key = &comment[entry.key.clone()];
                self.pairs.push(Pair {
                    key: key.to_ascii_lowercase().replace('_', "-"),
                    error: settings.set(key, &comment[value.clone()]).err(),
                    key_span: Span::on_line(line, entry.key),
                    value_span: Span::on_line(line, value),
                });
            }
        }
        config.forced.clone().over(&settings).over(&config.defaults)
    }

    /// The pair that counts for `key`.
    pub fn pair(&self, key: &str) -> Option<&Pair> {
        self.pairs.iter().rfind(|pair| pair.key == key && pair.error.is_none())
    }

    /// Edits that give keys these values, in the comment that has them or else in the first one.
    /// A new comment starts with `opener`.
    pub fn set(&self, text: &dyn Lines, values: &[(&str, String)], opener: &str) -> Vec<Edit> {
        let mut edits = Vec::new();
        let mut added = String::new();
        for (key, value) in values {
            let value = value.replace(' ', "space");
            match self.pair(key) {
                Some(pair) => edits.push(Edit::replace(pair.value_span, value)),
                None => added += &format!(" {key}={value}"),
            }
        }
        if !added.is_empty() {
            let top = Pos::new(0, if text.part(0, 0..3) == "\u{feff}" { 3 } else { 0 });
            edits.push(match self.lines.first() {
                Some(&line) => {
                    let end = text.line(line).trim_end().trim_end_matches("*/").trim_end().len();
                    Edit::insert(Pos::new(line, end), added)
                }
                None => Edit::insert(top, format!("{opener} maze:{added}{}", text.newline())),
            });
        }
        edits
    }
}
