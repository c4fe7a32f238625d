//! The commands, through the real binary.

#[path = "../support/mod.rs"]
mod support;

mod check;
mod encodings;
#[cfg(unix)]
mod examples;
mod language;
mod settings;
mod solve;
mod tools;
mod writing;

use std::path::PathBuf;

use support::command::{Outcome, run_in};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    fn run(&self, args: &[&str]) -> Outcome {
        run_in(self.0.path(), args, b"")
    }
}
