//! Notices changes to `maze.toml`. Editors watch only the folders that they have open, if any.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::settings::Finder;

/// Soon enough for a person who has just saved, at the cost of a few `stat` calls.
pub const INTERVAL: Duration = Duration::from_secs(1);

/// `None` for a file that is not there.
type Stamp = Option<(Option<SystemTime>, u64)>;

fn stamp(path: &Path) -> Stamp {
    path.metadata().ok().map(|file| (file.modified().ok(), file.len()))
}

/// The places where settings were looked for, and what stood there.
#[derive(Clone, Default)]
pub struct Watched(HashMap<PathBuf, Stamp>);

impl Watched {
    /// Call it before reading the settings of `file`, so that no change falls in between.
    pub fn add_settings_of(&mut self, file: &Path) {
        for path in Finder::candidates(file) {
            if self.0.entry(path).or_insert_with_key(|path| stamp(path)).is_some() {
                break;
            }
        }
    }

    pub fn has_changed(&self) -> bool {
        self.0.iter().any(|(path, then)| stamp(path) != *then)
    }
}
