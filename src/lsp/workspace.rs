//! The open documents and the settings that apply to them.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Map, Value};
use tower_lsp::lsp_types::Url;

use super::document::Document;
use crate::settings::{Config, Finder, KEYS, RULE_NAMES};

#[derive(Default)]
pub struct Workspace {
    pub documents: HashMap<Url, Document>,
    /// The documents whose diagnostics the editor has yet to see.
    pub unpublished: BTreeSet<Url>,
    /// How the editor writes each URI, which is how it gets it back.
    pub spellings: HashMap<Url, String>,
    /// From `initialize`, and from the editor's settings since; the latter are stronger.
    pub initial_settings: Map<String, Value>,
    editor_settings: Map<String, Value>,
    were_fetched: bool,
}

/// The keys of `maze.settings`. Editors differ in how deep they wrap them, so any depth will do.
pub fn settings_in(value: &Value) -> Map<String, Value> {
    let section = value.get("maze").unwrap_or(value);
    let is_ours = |key: &str| KEYS.iter().any(|it| it.name == key) || RULE_NAMES.contains(&key);
    let bare = section.as_object().into_iter().flatten().filter(|it| is_ours(it.0));
    let wrapped = section["settings"].as_object().into_iter().flatten();
    bare.chain(wrapped).map(|(key, value)| (key.clone(), value.clone())).collect()
}

impl Workspace {
    fn config_for(&self, uri: &Url, finder: &Finder) -> Config {
        let mut config = Config::default();
        config.read_table("the initialization options", &self.initial_settings);
        config.read_table("the editor's settings", &self.editor_settings);
        match uri.to_file_path().ok().filter(|_| uri.scheme() == "file") {
            Some(path) => finder.config_for(&path, &config),
            None => config,
        }
    }

    pub fn take_sent(&mut self, settings: Map<String, Value>) {
        (self.editor_settings, self.were_fetched) = (settings, false);
    }

    /// Null withdraws what was fetched before, but leaves what the editor has sent unasked.
    pub fn take_fetched(&mut self, section: &Value) {
        if section.is_object() || self.were_fetched {
            (self.editor_settings, self.were_fetched) = (settings_in(section), true);
        }
    }

    pub fn note_spelling(&mut self, spelling: &str) {
        self.spellings.extend(Url::parse(spelling).ok().map(|uri| (uri, spelling.to_owned())));
    }

    pub fn spelling<'a>(&'a self, uri: &'a Url) -> &'a str {
        self.spellings.get(uri).map_or(uri.as_str(), String::as_str)
    }

    pub fn open(&mut self, uri: Url, text: &str, version: i32) {
        let config = self.config_for(&uri, &Finder::default());
        self.documents.insert(uri.clone(), Document::new(text, version, config));
        self.unpublished.insert(uri);
    }

    /// Reads every `maze.toml` again, and says whether any document's settings changed.
    pub fn reconfigure(&mut self) -> bool {
        let finder = Finder::default();
        let configs: Vec<(Url, Config)> =
            self.documents.keys().map(|uri| (uri.clone(), self.config_for(uri, &finder))).collect();
        let mut has_changed = false;
        for (uri, config) in configs {
            if self.documents.get_mut(&uri).is_some_and(|document| document.configure(config)) {
                self.unpublished.insert(uri);
                has_changed = true;
            }
        }
        has_changed
    }
}
