//! Finds the students, and each one's file for a maze.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use crate::cli::input::name_of;
use crate::cli::status::Result;
use crate::messages::msg;

/// Of several files with a maze's stem, these hold the output, the likeliest first.
const OUTPUT_EXTENSIONS: [&str; 4] = ["out", "txt", "ans", "stdout"];

pub struct Student {
    pub name: String,
    /// Sorted by their stems, in lower case.
    files: Result<Vec<(String, PathBuf)>>,
}

/// A student for each folder that is not hidden, by name.
pub fn students(answers: &Path) -> Result<Vec<Student>> {
    let folders = entries(answers).map_err(|reason| msg::cant_read(name_of(answers), reason))?;
    // macOS adds a folder of its own to a zip file.
    let is_student = |path: &&PathBuf| path.is_dir() && !path.ends_with("__MACOSX");
    let students: Vec<Student> =
        folders.iter().filter(is_student).map(|it| Student::new(it)).collect();
    if students.is_empty() {
        return Err(msg::folder_lacks_students(name_of(answers)));
    }
    Ok(students)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !text_of(path.file_name()).starts_with('.'));
    paths.sort_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
    Ok(paths)
}

pub fn text_of(part: Option<&OsStr>) -> String {
    part.unwrap_or_default().to_string_lossy().into_owned()
}

impl Student {
    fn new(folder: &Path) -> Self {
        let files = entries(folder).map(|paths| {
            // A shell loop often makes `a.maze.out` of `a.maze`.
            let stem = |path: &Path| {
                text_of(path.file_stem()).to_lowercase().trim_end_matches(".maze").to_owned()
            };
            let mut files: Vec<_> = paths.into_iter().map(|path| (stem(&path), path)).collect();
            files.sort_by(|one, other| one.0.cmp(&other.0));
            files
        });
        Self { name: text_of(folder.file_name()), files }
    }

    /// The answer to the maze with this stem, unless it is missing.
    pub fn file(&self, stem: &str) -> Result<Option<&Path>> {
        let files = self.files.as_ref().map_err(Clone::clone)?;
        let stem = stem.to_lowercase();
        let named = &files
            [files.partition_point(|it| it.0 < stem)..files.partition_point(|it| it.0 <= stem)];
        let with = |extension: &&str| {
            named
                .iter()
                .find(|it| it.1.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension)))
        };
        let (_, path) = match (OUTPUT_EXTENSIONS.iter().find_map(with), named) {
            (Some(file), _) | (None, [file]) => file,
            (None, []) => return Ok(None),
            (None, [one, other, ..]) => {
                let [one, other] = [one, other].map(|(_, path)| text_of(path.file_name()));
                return Err(msg::two_answer_files(one, other));
            }
        };
        // Reading a named pipe would never end.
        if path.is_file() { Ok(Some(path)) } else { Err(msg::not_a_regular_file()) }
    }
}
