//! The peers from PyPI, in a throwaway environment under `target/`.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use crate::grids::Flat;

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed");

static PROGRAMS: LazyLock<Result<PathBuf>> = LazyLock::new(|| {
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers");
    let programs = home.join(if cfg!(windows) { "Scripts" } else { "bin" });
    let run = |command: &mut Command| {
        ensure!(command.stdout(std::io::stderr()).status()?.success(), "{command:?} failed");
        Ok(())
    };
    if !programs.exists() {
        run(Command::new("python3").args(["-m", "venv"]).arg(&home))?;
    }
    let install = ["install", "--quiet", "--disable-pip-version-check", "-r", "requirements.txt"];
    run(Command::new(programs.join("pip")).args(install).current_dir(SOURCES))?;
    Ok(programs)
});

/// A program in the environment, which is made on first use.
pub fn program(name: &str) -> Result<Command> {
    let programs = PROGRAMS.as_ref().map_err(|error| anyhow::anyhow!("{error:#}"));
    Ok(Command::new(programs.context("could not install the peers; they need python3")?.join(name)))
}

/// `peers.py`, running.
pub struct Python(Child);

impl Python {
    pub fn start() -> Result<Self> {
        let mut python = program("python")?;
        python.arg("peers.py").current_dir(SOURCES).stdin(Stdio::piped()).stdout(Stdio::piped());
        Ok(Self(python.spawn()?))
    }

    /// The time and the answer of one of its functions.
    pub fn run(&mut self, name: &str, maze: &Flat) -> Result<(f64, usize)> {
        let (input, output) =
            self.0.stdin.as_mut().zip(self.0.stdout.as_mut()).context("no pipe")?;
        let task = json!({"name": name, "side": maze.side, "start": maze.start, "exit": maze.exit});
        writeln!(input, "{task}")?;
        input.write_all(&maze.cells)?;
        let answer = BufReader::new(output).lines().next().context("peers.py stopped")??;
        Ok(serde_json::from_str(&answer)?)
    }
}

impl Drop for Python {
    fn drop(&mut self) {
        // This closes its input, which ends it.
        let _ = self.0.wait();
    }
}
