//! The language of help, errors and summaries. What is said about one maze is in that maze's.

use std::env;
use std::path::Path;
use std::sync::{LazyLock, OnceLock};

use crate::messages::{Locale, Message};
use crate::settings::{Config, Finder};

static OF_FIRST_MAZE: OnceLock<Locale> = OnceLock::new();

/// The help is worded before clap has parsed anything, and wrong usage after it has failed to.
static OF_THIS_FOLDER: LazyLock<Locale> = LazyLock::new(|| {
    let mut config = Config { locale: of_system(), ..Config::default() };
    let words: Vec<String> = env::args_os().map(|it| it.to_string_lossy().into_owned()).collect();
    let pairs = words.array_windows().filter_map(|[before, word]| {
        if before == "--set" { Some(word.as_str()) } else { word.strip_prefix("--set=") }
    });
    for (key, value) in pairs.filter_map(|pair| pair.split_once('=')) {
        // clap reports one that is not valid.
        let _ = config.forced.set(key, value);
    }
    Finder::default().config_for(Path::new("-"), &config).language()
});

/// Scripts rely on `LC_ALL=C`. The library ranks it below `LANGUAGE`, and on macOS and Windows
/// reads neither.
pub fn of_system() -> Locale {
    let forced = env::var("LC_ALL").ok().filter(|tag| !tag.is_empty());
    Locale::of(&forced.or_else(sys_locale::get_locale).unwrap_or_default())
}

/// From here on, the settings around the first maze choose the language.
pub fn follow(first_maze: &Config) {
    OF_FIRST_MAZE.get_or_init(|| first_maze.language());
}

pub fn current() -> Locale {
    *OF_FIRST_MAZE.get().unwrap_or_else(|| &OF_THIS_FOLDER)
}

pub fn say(message: &Message) -> String {
    current().say(message)
}
