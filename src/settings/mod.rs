//! One set of keys, read from comments, `maze.toml`, the editor and `--set`.

mod comment;
mod contents;
mod file;
mod host;
mod keys;
mod overrides;
mod rule_id;
mod schema;
mod values;

use std::collections::BTreeMap;

use encoding_rs::Encoding;

pub use comment::{Entry, entries, settings_start};
pub use file::{ConfigFile, FILE_NAME, Finder};
pub use host::{Host, Language};
pub use keys::{KEYS, Key, LEVELS, SettingError, nearest};
pub use overrides::new_override;
pub use rule_id::RuleId;
pub use schema::schema;
pub use values::{Layout, Level, Profile, spelt};

use crate::maze::{Coords, Corners, DiagonalCost, Direction, Moves};
use crate::messages::{Locale, Message};

/// What one source says, or several merged. `None` leaves a key to weaker sources.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub diagonals: Option<bool>,
    pub order: Option<Vec<Direction>>,
    pub corners: Option<Corners>,
    pub diagonal_cost: Option<DiagonalCost>,
    /// As typed: counted from `origin`.
    pub start: Option<Coords>,
    pub exits: Option<Vec<Coords>>,
    pub wall: Option<Vec<String>>,
    pub floor: Option<Vec<String>>,
    pub start_glyph: Option<String>,
    pub exit_glyph: Option<String>,
    pub path_glyph: Option<String>,
    pub dead_end_glyph: Option<String>,
    pub covered: Option<String>,
    pub covered_ends: Option<Vec<Coords>>,
    pub is_single: Option<bool>,
    pub layout: Option<Layout>,
    pub origin: Option<u32>,
    pub profile: Option<Profile>,
    pub encoding: Option<&'static Encoding>,
    pub no_path: Option<String>,
    pub language: Option<Locale>,
    pub levels: BTreeMap<RuleId, Level>,
}

impl Settings {
    /// These settings, with `weaker` filling in what they leave open.
    pub fn over(self, weaker: &Self) -> Self {
        let mut weaker = weaker.clone();
        // A source that says how it counts keeps its cells, however they are shown.
        if let Some((from, to)) = weaker.origin.zip(self.origin) {
            let recount = |index: u32| index.wrapping_sub(from).wrapping_add(to);
            let places = weaker.start.iter_mut().chain(weaker.exits.iter_mut().flatten());
            places.for_each(|place| *place = Coords(recount(place.0), recount(place.1)));
        }
        Self {
            diagonals: self.diagonals.or(weaker.diagonals),
            order: self.order.or(weaker.order),
            corners: self.corners.or(weaker.corners),
            diagonal_cost: self.diagonal_cost.or(weaker.diagonal_cost),
            start: self.start.or(weaker.start),
            exits: self.exits.or(weaker.exits),
            wall: self.wall.or(weaker.wall),
            floor: self.floor.or(weaker.floor),
            start_glyph: self.start_glyph.or(weaker.start_glyph),
            exit_glyph: self.exit_glyph.or(weaker.exit_glyph),
            path_glyph: self.path_glyph.or(weaker.path_glyph),
            dead_end_glyph: self.dead_end_glyph.or(weaker.dead_end_glyph),
            covered: self.covered.or(weaker.covered),
            covered_ends: self.covered_ends.or(weaker.covered_ends),
            is_single: self.is_single.or(weaker.is_single),
            layout: self.layout.or(weaker.layout),
            origin: self.origin.or(weaker.origin),
            profile: self.profile.or(weaker.profile),
            encoding: self.encoding.or(weaker.encoding),
            no_path: self.no_path.or(weaker.no_path),
            language: self.language.or(weaker.language),
            levels: weaker.levels.into_iter().chain(self.levels).collect(),
        }
    }

    /// Whether both give some key a value, and not the same one.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        self.clone().over(other) != other.clone().over(self)
    }

    /// `order` and `moves` may come from different sources, so the order gives way: it loses its
    /// diagonals, or gains them at its end.
    pub fn moves(&self) -> Moves {
        let given = self.order.as_deref().unwrap_or_default();
        let diagonals = self.diagonals.unwrap_or(given.len() == 8);
        let usual = if diagonals { Moves::eight() } else { Moves::four() }.order;
        let kept = given.iter().filter(|way| usual.contains(way));
        let added = usual.iter().filter(|way| !given.contains(way));
        Moves {
            order: kept.chain(added).copied().collect(),
            corners: self.corners.unwrap_or_default(),
            diagonal_cost: self.diagonal_cost.unwrap_or_default(),
        }
    }
}

/// The settings that come from outside a maze file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Config {
    /// The editor's and `maze.toml`'s: weaker than a comment in the file.
    pub defaults: Settings,
    /// `--set`: stronger than a comment.
    pub forced: Settings,
    /// What was wrong with those sources, each as a sentence that names its source.
    pub problems: Vec<Message>,
    /// The editor's or the system's language, which the setting `language` outranks.
    pub locale: Locale,
    pub host: Host,
    /// Unless the text is in no file.
    pub file_name: Option<String>,
    /// An editor shows the text as something else than a maze, so only what plainly is one counts.
    pub is_guest: bool,
}

impl Config {
    /// The same, for a text that is in this file.
    pub fn in_file(self, path: &std::path::Path) -> Self {
        Self {
            host: Host::of(path),
            file_name: path.file_name().map(|it| it.to_string_lossy().into_owned()),
            ..self
        }
    }

    /// The language of what is said about no maze in particular.
    pub fn language(&self) -> Locale {
        self.forced.language.or(self.defaults.language).unwrap_or(self.locale)
    }

    /// Takes in a JSON or TOML table of settings, over the defaults so far.
    pub fn read_table(
        &mut self,
        in_source: fn(Message) -> Message,
        table: &serde_json::Map<String, serde_json::Value>,
    ) {
        for (key, value) in table.iter().filter(|(_, value)| !value.is_null()) {
            if let Err(error) = self.defaults.set(key, &values::as_typed(value)) {
                self.problems.push(in_source(error.message));
            }
        }
    }
}
