//! The release binary, and the texts and files that it is given.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};

use anyhow::{Result, ensure};
use maze_lsp::maze::Maze;

use crate::grids::Flat;
use crate::timing::best;

pub const SMALL_MAZE: &str = include_str!("../../examples/classic.maze");

/// `MAZE_LSP_BINARY` names another build to time, such as an earlier release.
pub fn maze_lsp() -> Command {
    Command::new(
        std::env::var_os("MAZE_LSP_BINARY").unwrap_or(env!("CARGO_BIN_EXE_maze-lsp").into()),
    )
}

/// A folder under `target/`.
pub fn scratch(name: &str) -> Result<PathBuf> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::create_dir_all(&folder)?;
    Ok(folder)
}

pub fn save(name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
    let path = scratch("mazes")?.join(name);
    std::fs::write(&path, contents)?;
    Ok(path)
}

/// In the packed layout, with its endpoints marked.
pub fn text_of(maze: &Maze) -> String {
    let Flat { mut cells, side, start, exit } = Flat::new(maze);
    (cells[start], cells[exit]) = (b'S', b'E');
    cells.chunks(side).map(|row| String::from_utf8_lossy(row) + "\n").collect()
}

pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// The time of a whole process on one thread, and how it ended.
pub fn time_process(command: &mut Command) -> Result<(f64, ExitStatus)> {
    command.env("RAYON_NUM_THREADS", "1").stdout(Stdio::null()).stderr(Stdio::null());
    let (time, status) = best(|| command.status());
    Ok((time, status?))
}
