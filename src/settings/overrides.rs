//! Adds settings for one file to the nearest `maze.toml`.

use std::path::{Path, PathBuf};

use super::file::{ConfigFile, FILE_NAME};
use super::values::spelt;
use crate::messages::{Message, msg};

/// The file to append to, and what. An override outranks all before it, so no byte that is there
/// changes. With no `maze.toml` above the maze, the file is a new one beside it.
pub fn new_override(
    nearest: Option<&ConfigFile>,
    maze_file: &Path,
    settings: &[(&str, String)],
) -> Result<(PathBuf, String), Message> {
    if nearest.is_some_and(|file| file.has_faults()) {
        return Err(msg::toml_has_fault());
    }
    let path =
        nearest.map_or_else(|| maze_file.with_file_name(FILE_NAME), |file| file.path.clone());
    let relative =
        path.parent().and_then(|folder| maze_file.strip_prefix(folder).ok()).unwrap_or(maze_file);
    let escaped = |part: &std::ffi::OsStr| {
        let escape =
            |it: char| if "*?[]{}\\ ".contains(it) { format!("\\{it}") } else { it.to_string() };
        format!("/{}", part.to_string_lossy().chars().map(escape).collect::<String>())
    };
    let string = |text: String| toml::Value::String(text).to_string();

    let old = nearest.map_or("", |file| file.text.as_str());
    let mut new =
        format!("[[overrides]]\nfiles = {}\n", string(relative.iter().map(escaped).collect()));
    new.extend(settings.iter().map(|(key, value)| format!("{key} = {}\n", string(spelt(value)))));
    new.insert_str(
        0,
        if old.is_empty() {
            ""
        } else if old.ends_with('\n') {
            "\n"
        } else {
            "\n\n"
        },
    );
    let new = if old.contains("\r\n") { new.replace('\n', "\r\n") } else { new };
    // An inline list of overrides can't be added to, and UTF-16 can't take UTF-8.
    let is_utf8 = nearest.is_none_or(|file| file.is_utf8);
    if !is_utf8 || format!("{old}{new}").parse::<toml::Table>().is_err() {
        return Err(msg::toml_takes_no_override());
    }
    Ok((path, new))
}
