//! The settings that the editor holds: for all documents, and for each folder of its workspace.

use std::collections::HashMap;

use serde_json::{Map, Value};

use super::uri::Uri;
use crate::messages::{Locale, msg};
use crate::settings::{Config, KEYS, RuleId};

type Table = Map<String, Value>;

#[derive(Default)]
pub struct EditorSettings {
    locale: Locale,
    /// From `initialize`; all others are stronger.
    initial: Table,
    general: Table,
    was_general_fetched: bool,
    /// A folder's settings take the place of the general ones, which the editor has merged in.
    folders: HashMap<Uri, Option<Table>>,
}

/// The keys of `maze.settings`. Editors differ in how deep they wrap them, so any depth will do.
pub fn settings_in(value: &Value) -> Table {
    let section = value.get("maze").unwrap_or(value);
    let is_ours = |key: &str| KEYS.iter().any(|it| it.name == key) || RuleId::named(key).is_some();
    let bare = section.as_object().into_iter().flatten().filter(|it| is_ours(it.0));
    let wrapped = section["settings"].as_object().into_iter().flatten();
    bare.chain(wrapped).map(|(key, value)| (key.clone(), value.clone())).collect()
}

impl EditorSettings {
    /// From the parameters of `initialize`.
    pub fn new(params: &Value) -> Self {
        let folders = params["workspaceFolders"].as_array().into_iter().flatten();
        let folders = folders.filter_map(|folder| folder["uri"].as_str());
        Self {
            locale: Locale::of(params["locale"].as_str().unwrap_or_default()),
            initial: settings_in(&params["initializationOptions"]),
            folders: folders.map(|uri| (uri.to_owned().into(), None)).collect(),
            ..Self::default()
        }
    }

    pub fn config_for(&self, uri: &Uri) -> Config {
        let own = self
            .folders
            .iter()
            .filter_map(|(folder, table)| uri.depth_in(folder).zip(table.as_ref()));
        let table = own.min_by_key(|&(depth, _)| depth).map_or(&self.general, |(_, table)| table);
        self.config_with(table)
    }

    /// The language for what concerns no document.
    pub fn language(&self) -> Locale {
        self.config_with(&self.general).language()
    }

    fn config_with(&self, table: &Table) -> Config {
        let mut config = Config { locale: self.locale, ..Config::default() };
        config.read_table(msg::in_initialization_options, &self.initial);
        config.read_table(msg::in_editor_settings, table);
        config
    }

    pub fn add_folder(&mut self, folder: Uri) {
        self.folders.insert(folder, None);
    }

    pub fn remove_folder(&mut self, folder: &Uri) {
        self.folders.remove(folder);
    }

    pub fn has_folders(&self) -> bool {
        !self.folders.is_empty()
    }

    /// What to ask the editor about. `None` stands for the general settings.
    pub fn scopes(&self) -> Vec<Option<Uri>> {
        [None].into_iter().chain(self.folders.keys().cloned().map(Some)).collect()
    }

    pub fn take_sent(&mut self, settings: Table) {
        (self.general, self.was_general_fetched) = (settings, false);
    }

    /// Null withdraws what was fetched before, but leaves what the editor has sent unasked.
    pub fn take_fetched(&mut self, scope: Option<&Uri>, section: &Value) {
        if let Some(folder) = scope {
            if let Some(table) = self.folders.get_mut(folder) {
                *table = section.is_object().then(|| settings_in(section));
            }
        } else if section.is_object() || self.was_general_fetched {
            (self.general, self.was_general_fetched) = (settings_in(section), true);
        }
    }
}
