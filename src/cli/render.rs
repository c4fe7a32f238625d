//! `maze-lsp render`

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::input::{SetArgs, name_of};
use super::progress::with_spinner;
use super::replace::replace_file;
use super::solve::refuse_unsolvable;
use super::{Status, output};
use crate::ide::Solver;
use crate::render::{PictureFormat, Solution, picture};

#[derive(clap::Args)]
pub struct Args {
    /// The maze; - is standard input
    file: PathBuf,
    /// The picture to write: .svg, .png, or .gif for an animation of the search
    #[arg(long, value_name = "PICTURE")]
    out: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    solver: Solver,
    /// Draw only the walls, the start and the exits
    #[arg(long, conflicts_with = "solver")]
    no_solution: bool,
    #[command(flatten)]
    settings: SetArgs,
}

pub fn run(Args { file, out, solver, no_solution, settings }: Args) -> Result<Status> {
    let format = out.extension().and_then(|it| PictureFormat::from_extension(it.to_str()?));
    let format =
        format.with_context(|| format!("{} must end in .svg, .png or .gif", name_of(&out)))?;
    let (source, snapshot) = with_spinner("reading", || settings.loader().load_maze(&file))?;
    if !no_solution && let Some(status) = refuse_unsolvable(&source, &snapshot)? {
        output::note("no picture was written; --no-solution draws the maze as it is");
        return Ok(status);
    }
    let solution = match solver {
        _ if no_solution => Solution::Hidden,
        Solver::Stack => Solution::Stack,
        Solver::Shortest => Solution::Shortest,
    };
    with_spinner("drawing", || replace_file(&out, &picture(snapshot.maze(), format, solution)?))?;
    if no_solution || snapshot.has_path() {
        return Ok(Status::Fine);
    }
    output::note(&snapshot.verdict(solver));
    Ok(Status::Faulty)
}
