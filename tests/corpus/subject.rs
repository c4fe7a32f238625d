//! A shared file under the command line.

use std::path::PathBuf;

use serde_json::Value;

use crate::support::command::{Outcome, run};

pub struct Subject<'a> {
    pub path: PathBuf,
    pub settings: &'a str,
}

impl Subject<'_> {
    pub fn run(&self, command: &[&str]) -> Outcome {
        let mut args = [command, &[self.path.to_str().unwrap()]].concat();
        args.extend(self.settings.split_whitespace().flat_map(|pair| ["--set", pair]));
        run(&args, "")
    }

    /// An entry for each maze.
    pub fn stats(&self) -> Value {
        self.run(&["stats", "--format", "json"]).json()
    }

    /// The rules that give an error or a warning.
    pub fn faults(&self) -> Vec<String> {
        let found = self.run(&["check", "--format", "json"]).json();
        let is_fault = |it: &&Value| it["severity"] == "error" || it["severity"] == "warning";
        let faults = found.as_array().unwrap().iter().filter(is_fault);
        faults.map(|it| it["rule"].as_str().unwrap().to_owned()).collect()
    }

    /// A copy's bytes after each command in turn.
    pub fn written<const N: usize>(&self, commands: [&[&str]; N]) -> [Vec<u8>; N] {
        let folder = tempfile::tempdir().unwrap();
        let copy = Subject { path: folder.path().join(self.path.file_name().unwrap()), ..*self };
        std::fs::write(&copy.path, std::fs::read(&self.path).unwrap()).unwrap();
        commands.map(|command| {
            copy.run(&[command, &["--write"]].concat());
            std::fs::read(&copy.path).unwrap()
        })
    }
}

/// A number of steps as the tables write it.
pub fn steps(value: &Value) -> String {
    value.as_u64().map_or("none".to_owned(), |it| it.to_string())
}
