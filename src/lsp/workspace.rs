//! The open documents and the settings that apply to them.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use super::document::Document;
use super::editor_settings::EditorSettings;
use super::uri::Uri;
use super::watch::Watched;
use crate::settings::{Config, ConfigFile, FILE_NAME, Finder, Host};

#[derive(Default)]
pub struct Workspace {
    pub documents: HashMap<Uri, Document>,
    /// The documents whose diagnostics the editor has yet to see.
    pub unpublished: HashSet<Uri>,
    pub editor_settings: EditorSettings,
    pub watched: Watched,
    /// Each `maze.toml` with faults. It outstays its mazes, which may close as it is opened.
    faulty_files: HashMap<PathBuf, Uri>,
    /// Those whose faults the editor has yet to see, or to see go.
    pub unpublished_files: HashMap<Uri, Option<Arc<ConfigFile>>>,
}

impl Workspace {
    fn config_for(&mut self, uri: &Uri, language: &str, finder: &Finder) -> Config {
        let mut base = self.editor_settings.config_for(uri);
        if let Some(path) = uri.path() {
            base = base.in_file(&path);
        }
        // Editors without a language for mazes call a `.maze` file text, or nothing.
        let (by_language, is_maze_file) =
            (Host::named(language), base.file_name.is_some() && base.host == Host::Maze);
        base.is_guest = !is_maze_file
            && (language == "plaintext" || !matches!(by_language, Host::Maze | Host::Data));
        if base.is_guest {
            base.host = by_language;
        }
        let Some(path) = uri.path() else { return base };
        self.watched.add_settings_of(&path);
        let Some(file) = finder.nearest(&path) else { return base };
        if file.has_faults() && !base.is_guest && !self.faulty_files.contains_key(&file.path) {
            let levels =
                Finder::candidates(&path).iter().take_while(|it| **it != file.path).count();
            let file_uri = uri.beside(levels, FILE_NAME);
            self.faulty_files.insert(file.path.clone(), file_uri.clone());
            self.unpublished_files.insert(file_uri, Some(file.clone()));
        }
        file.config_for(&path, &base)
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
        self.faulty_files.retain(|path, uri| {
            self.watched.add_settings_of(path);
            let file = ConfigFile::read(path).filter(ConfigFile::has_faults).map(Arc::new);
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
