//! Completion and hover inside a `// maze:` comment.

use super::{Hover, Snapshot};
use crate::lint::{RULES, Rule};
use crate::messages::{Message, msg};
use crate::settings::{KEYS, LEVELS, RuleId, settings_start};
use crate::text::{Pos, Span};

pub struct Completion {
    pub label: &'static str,
    pub doc: String,
    pub is_key: bool,
    /// The word that it replaces.
    pub span: Span,
    pub text: String,
}

fn doc_and_choices(key: &str) -> Option<(Message, &'static [&'static str])> {
    let setting = KEYS.iter().find(|it| it.name == key).map(|it| ((it.doc)(), it.choices));
    setting.or_else(|| RuleId::named(key).map(|id| ((Rule::of(id).summary)(), &LEVELS[..])))
}

impl Snapshot {
    pub fn completions(&self, pos: Pos) -> Vec<Completion> {
        let line = self.text().part(pos.line, 0..pos.byte as usize + 64);
        let cursor = pos.byte as usize;
        let Some(from) = settings_start(&line[..cursor]) else { return Vec::new() };
        let is_word = |c: char| c.is_ascii_alphanumeric() || c == '-';
        let before = line[from..cursor].trim_end_matches(is_word);
        let after = line[cursor..].trim_start_matches(is_word);
        let span = Span::on_line(pos.line, from + before.len()..line.len() - after.len());

        if let Some(assigned) = before.trim_end().strip_suffix('=') {
            let key = assigned.trim_end().rsplit(|c| !is_word(c)).next().unwrap_or_default();
            let Some((doc, choices)) = doc_and_choices(key) else { return Vec::new() };
            let value = |&label: &&'static str| Completion {
                label,
                doc: self.say(&doc),
                is_key: false,
                span,
                text: label.to_owned(),
            };
            return choices.iter().map(value).collect();
        }
        if before.ends_with(|c: char| !c.is_whitespace()) {
            return Vec::new();
        }
        let (lead, equals) = (
            if before.is_empty() { " " } else { "" },
            if after.starts_with('=') { "" } else { "=" },
        );
        let keys = KEYS
            .iter()
            .map(|key| (key.name, key.doc))
            .chain(RULES.iter().map(|rule| (rule.id.name(), rule.summary)));
        keys.map(|(label, doc)| Completion {
            label,
            doc: self.say(&doc()),
            is_key: true,
            span,
            text: format!("{lead}{label}{equals}"),
        })
        .collect()
    }

    pub(super) fn setting_hover(&self, pos: Pos) -> Option<Hover> {
        let pair = self
            .reading()
            .comments
            .pairs
            .iter()
            .find(|it| it.key_span.to(it.value_span).touches(Span::empty(pos)))?;
        let (doc, choices) = doc_and_choices(&pair.key)?;
        let values = choices.iter().map(Message::code).reduce(msg::list);
        Some(Hover {
            span: pair.key_span.to(pair.value_span),
            title: pair.key.clone(),
            paragraphs: vec![self.say(&doc).replace(" *", " `*`")],
            picture: None,
            footnote: values.map(|it| self.say(&msg::setting_values(it))),
            locale: self.reading().locale(),
        })
    }
}
