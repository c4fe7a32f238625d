//! Adds settings for one file to the nearest `maze.toml`.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::file::{FILE_NAME, Finder};
use super::values::spelt;
use crate::messages::{Message, msg};

/// Appends an override, which outranks all before it, and so changes no byte that is there. With
/// no `maze.toml` above the maze, it makes one beside it. Gives the file that it wrote to.
pub fn add_override(maze_file: &Path, settings: &[(&str, String)]) -> Result<PathBuf, Message> {
    let nearest = Finder::default().nearest(maze_file);
    if nearest.as_ref().is_some_and(|file| file.has_faults()) {
        return Err(msg::toml_has_fault());
    }
    let maze_file = std::path::absolute(maze_file)?;
    let path = nearest
        .as_ref()
        .map_or_else(|| maze_file.with_file_name(FILE_NAME), |file| file.path.clone());
    let relative =
        path.parent().and_then(|folder| maze_file.strip_prefix(folder).ok()).unwrap_or(&maze_file);
    let escaped = |part: &std::ffi::OsStr| {
        let escape =
            |it: char| if "*?[]{}\\ ".contains(it) { format!("\\{it}") } else { it.to_string() };
        format!("/{}", part.to_string_lossy().chars().map(escape).collect::<String>())
    };
    let string = |text: String| toml::Value::String(text).to_string();

    let old = nearest.as_ref().map_or("", |file| file.text.as_str());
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
    let is_utf8 = std::fs::read(&path).map_or(true, |bytes| str::from_utf8(&bytes).is_ok());
    if !is_utf8 || format!("{old}{new}").parse::<toml::Table>().is_err() {
        return Err(msg::toml_takes_no_override());
    }
    OpenOptions::new().create(true).append(true).open(&path)?.write_all(new.as_bytes())?;
    Ok(path)
}
