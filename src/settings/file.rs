//! Finds and reads the nearest `maze.toml`.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::Config;
use crate::text::printable;

pub const FILE_NAME: &str = "maze.toml";

#[derive(Default, Deserialize)]
struct Contents {
    #[serde(default)]
    overrides: Vec<Override>,
    #[serde(flatten)]
    settings: Map<String, Value>,
}

#[derive(Deserialize)]
struct Override {
    #[serde(deserialize_with = "globs")]
    files: GlobSet,
    #[serde(flatten)]
    settings: Map<String, Value>,
}

/// As in `.gitignore`, a glob without a slash matches in every folder.
fn globs<'de, D: serde::Deserializer<'de>>(input: D) -> Result<GlobSet, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "`files` takes a glob or a list of globs")]
    enum Patterns {
        One(String),
        Many(Vec<String>),
    }
    let patterns = match Patterns::deserialize(input)? {
        Patterns::One(pattern) => vec![pattern],
        Patterns::Many(patterns) => patterns,
    };
    let mut set = GlobSetBuilder::new();
    for pattern in patterns {
        let anywhere = if pattern.contains('/') { "" } else { "**/" };
        let pattern = format!("{anywhere}{}", pattern.trim_start_matches("./"));
        let glob = GlobBuilder::new(&pattern).literal_separator(true).build();
        set.add(glob.map_err(serde::de::Error::custom)?);
    }
    set.build().map_err(serde::de::Error::custom)
}

struct ConfigFile {
    folder: PathBuf,
    contents: Result<Contents, String>,
}

impl ConfigFile {
    fn read(folder: &Path) -> Option<Self> {
        let contents = match std::fs::read(folder.join(FILE_NAME)) {
            Ok(bytes) => parse(&encoding_rs::UTF_8.decode(&bytes).0),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return None;
            }
            Err(error) => Err(error.to_string()),
        };
        Some(Self { folder: folder.to_owned(), contents })
    }
}

fn parse(text: &str) -> Result<Contents, String> {
    toml::from_str(text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        format!("line {}: {}", before.matches('\n').count() + 1, printable(error.message()))
    })
}

/// Remembers what it found for each folder; make a new one to see changes on disk.
#[derive(Default)]
pub struct Finder(Mutex<HashMap<PathBuf, Option<Arc<ConfigFile>>>>);

impl Finder {
    /// `base`, with what the nearest `maze.toml` says about `maze_file` over its defaults.
    pub fn config_for(&self, maze_file: &Path, base: &Config) -> Config {
        let mut config = base.clone();
        let path = absolute(maze_file);
        let Some(file) = path.parent().and_then(|folder| self.nearest(folder)) else {
            return config;
        };
        match &file.contents {
            Ok(contents) => {
                config.read_table(FILE_NAME, &contents.settings);
                let relative = path.strip_prefix(&file.folder).unwrap_or(&path);
                for special in contents.overrides.iter().filter(|it| it.files.is_match(relative)) {
                    config.read_table(FILE_NAME, &special.settings);
                }
            }
            Err(problem) => config.problems.push(format!("in {FILE_NAME}: {problem}")),
        }
        config
    }

    fn nearest(&self, folder: &Path) -> Option<Arc<ConfigFile>> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(file) = known.get(folder) {
            return file.clone();
        }
        let file = folder.ancestors().find_map(ConfigFile::read).map(Arc::new);
        known.insert(folder.to_owned(), file.clone());
        file
    }
}

/// Without `..`, which would lead the search through folders that don't hold the file.
fn absolute(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut clean = PathBuf::new();
    for part in path.components() {
        match part {
            std::path::Component::ParentDir => drop(clean.pop()),
            _ => clean.push(part),
        }
    }
    clean
}
