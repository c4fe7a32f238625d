//! The open documents and the settings that apply to them.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::document::Document;
use super::editor_settings::EditorSettings;
use super::sent_files::SentFiles;
use super::uri::Uri;
use super::watch::Watched;
use crate::settings::{Config, ConfigFile, Finder, Host};

#[derive(Default)]
pub struct Workspace {
    pub documents: HashMap<Uri, Document>,
    /// The documents whose diagnostics the editor has yet to see.
    pub unpublished: HashSet<Uri>,
    pub editor_settings: EditorSettings,
    pub watched: Watched,
    /// `None` unless the editor sends them.
    pub sent_files: Option<SentFiles>,
    /// Each `maze.toml` with faults. It outstays its mazes, which may close as it is opened.
    faulty_files: HashSet<Uri>,
    /// Those whose faults the editor has yet to see, or to see go.
    pub unpublished_files: HashMap<Uri, Option<Arc<ConfigFile>>>,
}

impl Workspace {
    fn config_for(&mut self, uri: &Uri, language: &str, finder: &Finder) -> Config {
        let mut base = self.editor_settings.config_for(uri);
        let place = uri.place();
        let is_filed = uri.path().is_some() || self.sent_files.is_some() && !uri.is_untitled();
        base =
            if is_filed { base.in_file(&place) } else { Config { host: Host::of(&place), ..base } };
        // Editors without a language for mazes call a `.maze` file text, or nothing.
        let (by_language, is_maze_file) =
            (Host::named(language), base.file_name.is_some() && base.host == Host::Maze);
        base.is_guest = !is_maze_file
            && (language == "plaintext" || !matches!(by_language, Host::Maze | Host::Data));
        if base.is_guest {
            base.host = by_language;
        }
        let Some(file) = self.nearest_file(uri, finder) else { return base };
        if file.has_faults() && !base.is_guest {
            let file_uri = uri.of_settings(&file.path);
            if self.faulty_files.insert(file_uri.clone()) {
                self.unpublished_files.insert(file_uri, Some(file.clone()));
            }
        }
        file.config_for(&place, &base)
    }

    /// The `maze.toml` of a document.
    pub fn nearest_file(&mut self, uri: &Uri, finder: &Finder) -> Option<Arc<ConfigFile>> {
        let Some(path) = uri.path() else { return self.sent_files.as_ref()?.nearest(uri) };
        self.watched.add_settings_of(&path);
        finder.nearest(&path)
    }

    pub fn open(&mut self, uri: Uri, text: &str, version: i32, language: String) {
        let config = self.config_for(&uri, &language, &Finder::default());
        self.documents
            .insert(uri.clone(), Document::new(uri.clone(), text, version, language, config));
        self.unpublished.insert(uri);
    }

    /// Reads every `maze.toml` again, and says whether any document's settings changed.
    pub fn reconfigure(&mut self) -> bool {
        self.watched = Watched::default();
        self.faulty_files.retain(|uri| {
            let file = match uri.path() {
                Some(path) => {
                    self.watched.add_settings_of(&path);
                    ConfigFile::read(&path).map(Arc::new)
                }
                None => self.sent_files.as_ref().and_then(|files| files.get(uri)),
            };
            let file = file.filter(|file| file.has_faults());
            self.unpublished_files.insert(uri.clone(), file.clone());
            file.is_some()
        });
        let finder = Finder::default();
        let mut has_changed = false;
        for (uri, language) in self
            .documents
            .iter()
            .map(|(uri, it)| (uri.clone(), it.language.clone()))
            .collect::<Vec<_>>()
        {
            let config = self.config_for(&uri, &language, &finder);
            if self.documents.get_mut(&uri).is_some_and(|document| document.configure(config)) {
                self.unpublished.insert(uri);
                has_changed = true;
            }
        }
        has_changed
    }
}
