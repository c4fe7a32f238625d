//! Finds the files that paths stand for, and works through them in parallel.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;
use rayon::prelude::*;

use super::input::name_of;
use super::progress::with_bar;
use super::status::Result;
use crate::messages::{Message, msg};

/// A folder stands for its `*.maze` files, sorted, less those that are hidden or that `.gitignore`
/// names. With no path, that is the current folder.
pub fn maze_files(paths: &[PathBuf]) -> Vec<Result<PathBuf>> {
    let mut files = Vec::new();
    if paths.is_empty() {
        let bare = |path: PathBuf| path.strip_prefix(".").map_or(path.clone(), Path::to_owned);
        files.extend(search(Path::new(".")).map(|found| found.map(bare)));
    }
    for path in paths {
        match path.is_dir() {
            true => files.extend(search(path)),
            false => files.push(Ok(path.clone())),
        }
    }
    let mut seen = HashSet::new();
    files.retain(|file| file.as_ref().map_or(true, |path| seen.insert(path.clone())));
    files
}

fn search(folder: &Path) -> impl Iterator<Item = Result<PathBuf>> {
    let walk = WalkBuilder::new(folder).require_git(false).sort_by_file_name(Ord::cmp).build();
    walk.filter_map(move |entry| match entry {
        Ok(entry) => {
            let is_maze =
                entry.path().extension().is_some_and(|it| it.eq_ignore_ascii_case("maze"));
            let is_file =
                || entry.file_type().is_some_and(|it| it.is_file()) || entry.path().is_file();
            (is_maze && is_file()).then(|| Ok(entry.into_path()))
        }
        Err(error) => Some(Err(unreadable(folder, &error))),
    })
}

fn unreadable(folder: &Path, error: &ignore::Error) -> Message {
    let path = if let ignore::Error::WithPath { path, .. } = error { path } else { folder };
    let reason = match error.io_error() {
        // The library's own sentence names the path twice more.
        Some(error) => io::Error::from(error.kind()),
        None => io::Error::other(error.to_string()),
    };
    msg::cant_read(name_of(path), reason)
}

/// The results in the order of the files. One file needs no threads.
pub fn map_files<T: Send>(
    files: Vec<Result<PathBuf>>,
    work: impl Fn(&Path) -> Result<T> + Sync,
) -> Vec<Result<T>> {
    with_bar(msg::doing_reading(), files.len() as u64, |bar| {
        let work = |file: Result<PathBuf>| {
            let result = file.and_then(|file| work(&file));
            bar.inc(1);
            result
        };
        if files.len() > 1 {
            files.into_par_iter().map(work).collect()
        } else {
            files.into_iter().map(work).collect()
        }
    })
}
