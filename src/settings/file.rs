//! Finds and reads the nearest `maze.toml`.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::contents::{Contents, Fault};
use super::{Config, Level, RuleId};
use crate::messages::{Locale, Message, msg};
use crate::text::{Lines, Pos, Span, Text};

pub const FILE_NAME: &str = "maze.toml";

/// Room for some ten thousand overrides.
const MAX_BYTES: u64 = 1 << 20;

/// One `maze.toml`, as it was when it was read.
pub struct ConfigFile {
    pub path: PathBuf,
    pub text: Text,
    pub(super) is_utf8: bool,
    contents: Contents,
}

impl ConfigFile {
    /// `None` if nothing is there. A file that can't be read has that as its fault.
    pub fn read(path: &Path) -> Option<Self> {
        let bytes = read_bytes(path);
        let kind = bytes.as_ref().err().map(io::Error::kind);
        let is_missing = matches!(kind, Some(ErrorKind::NotFound | ErrorKind::NotADirectory));
        (!is_missing).then(|| Self::of(path, bytes))
    }

    /// From what reading it gave.
    pub fn of(path: &Path, bytes: io::Result<Vec<u8>>) -> Self {
        let is_utf8 = bytes.as_ref().is_ok_and(|bytes| str::from_utf8(bytes).is_ok());
        let (text, contents) = match bytes.and_then(|bytes| decode(&bytes)) {
            Ok(text) => {
                let contents = Contents::parse(&text);
                (text, contents)
            }
            Err(error) => (String::new(), Contents::unreadable(error)),
        };
        Self { path: absolute(path), text: Text::new(text), is_utf8, contents }
    }

    pub fn has_faults(&self) -> bool {
        self.contents.faults().next().is_some()
    }

    /// All of them, whichever mazes they concern.
    pub fn faults(&self) -> Vec<(Span, &Message)> {
        self.contents.faults().map(|fault| (self.span(fault), &fault.message)).collect()
    }

    /// `base`, with what this file says about `maze_file` over its defaults.
    pub fn config_for(&self, maze_file: &Path, base: &Config) -> Config {
        let mut config = base.clone();
        let maze_file = absolute(maze_file);
        let relative = self.path.parent().and_then(|folder| maze_file.strip_prefix(folder).ok());
        let path = self.path.to_string_lossy();
        for fault in self.contents.apply(relative, &mut config.defaults) {
            let line = self.span(fault).start.line + 1;
            config.problems.push(msg::in_settings_file(&path, line, &fault.message));
        }
        config
    }

    /// The level and the language of its faults, as the settings outside its overrides give them.
    pub fn fault_style(&self, base: &Config) -> (Level, Locale) {
        let mut defaults = base.defaults.clone();
        self.contents.apply(None, &mut defaults);
        let settings = base.forced.clone().over(&defaults);
        let level = settings.levels.get(&RuleId::BadSetting).copied().unwrap_or(Level::Error);
        (level, settings.language.unwrap_or(base.locale))
    }

    fn span(&self, fault: &Fault) -> Span {
        let pos = |mut offset: usize| {
            for line in 0..self.text.line_count() {
                let len = self.text.line_len(line);
                match offset.checked_sub(len + self.text.line_end(line).len()) {
                    Some(rest) => offset = rest,
                    None => return Pos::new(line, self.text.part(line, 0..offset).len()),
                }
            }
            self.text.end()
        };
        Span { start: pos(fault.bytes.start), end: pos(fault.bytes.end) }
    }
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a FIFO would wait for a writer.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other(msg::not_a_regular_file()));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> io::Result<String> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other(msg::file_too_large(MAX_BYTES >> 20)));
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0.into_owned())
}

/// Remembers what it found at each place; make a new one to see changes on disk.
#[derive(Default)]
pub struct Finder(Mutex<HashMap<PathBuf, Option<Arc<ConfigFile>>>>);

impl Finder {
    /// Where the settings of `maze_file` may be, the nearest first.
    pub fn candidates(maze_file: &Path) -> Vec<PathBuf> {
        absolute(maze_file).ancestors().skip(1).map(|folder| folder.join(FILE_NAME)).collect()
    }

    pub fn nearest(&self, maze_file: &Path) -> Option<Arc<ConfigFile>> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let read = |path: &PathBuf| ConfigFile::read(path).map(Arc::new);
        Self::candidates(maze_file)
            .into_iter()
            .find_map(|path| known.entry(path).or_insert_with_key(read).clone())
    }

    /// `base`, with what the nearest `maze.toml` says about `maze_file` over its defaults.
    pub fn config_for(&self, maze_file: &Path, base: &Config) -> Config {
        let file = self.nearest(maze_file);
        file.map_or_else(|| base.clone(), |file| file.config_for(maze_file, base))
    }

    /// The files that were found so far, by path.
    pub fn found(&self) -> Vec<Arc<ConfigFile>> {
        let known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut files: Vec<_> = known.values().flatten().cloned().collect();
        files.sort_by(|a, b| a.path.cmp(&b.path));
        files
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
