//! Runs the real binary.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_maze-lsp");

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Outcome {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// It speaks English, without colour, wherever the tests run.
pub fn command() -> Command {
    let mut command = Command::new(BINARY);
    command.env("LC_ALL", "C").env_remove("CLICOLOR_FORCE");
    command
}

pub fn run_in(folder: &Path, args: &[&str], input: &[u8]) -> Outcome {
    finish(command().args(args).current_dir(folder), input)
}

pub fn finish(command: &mut Command, input: &[u8]) -> Outcome {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that has no use for its input may end before it is written.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    Outcome {
        status: output.status.code().expect("no signal ends it"),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// In the project's folder.
pub fn run(args: &[&str], input: &str) -> Outcome {
    run_in(Path::new(env!("CARGO_MANIFEST_DIR")), args, input.as_bytes())
}
