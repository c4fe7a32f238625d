//! `maze-lsp render`

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::answers::Marker;
use super::input::{SetArgs, name_of};
use super::progress::with_spinner;
use super::replace::replace_file;
use super::solve::refuse_unsolvable;
use super::verify::Entry;
use super::{Status, output};
use crate::ide::Solver;
use crate::render::{Contents, PictureFormat, Solution, picture};
use crate::verify::{Judgement, Requirement};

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
    /// Draw a program's answer beside the solver's path, with its first wrong step marked
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
    /// Add a grid, and number the rows and columns
    #[arg(long)]
    numbers: bool,
    #[command(flatten)]
    settings: SetArgs,
}

pub fn run(
    Args { file, out, solver, no_solution, answer, numbers, settings }: Args,
) -> Result<Status> {
    let format = out.extension().and_then(|it| PictureFormat::from_extension(it.to_str()?));
    let format =
        format.with_context(|| format!("{} must end in .svg, .png or .gif", name_of(&out)))?;
    let loader = settings.loader();
    let (source, snapshot) = with_spinner("reading", || loader.load_maze(&file))?;
    if (!no_solution || answer.is_some())
        && let Some(status) = refuse_unsolvable(&source, &snapshot)?
    {
        output::note("no picture was written; --no-solution draws the maze as it is");
        return Ok(status);
    }
    let solution = match solver {
        _ if no_solution => Solution::Hidden,
        Solver::Stack => Solution::Stack,
        Solver::Shortest => Solution::Shortest,
    };
    let draw = |answer: Option<&Judgement>| {
        let contents = Contents { solution, answer, numbers, locale: snapshot.reading().locale() };
        with_spinner("drawing", || replace_file(&out, &picture(snapshot.maze(), format, contents)?))
    };
    if let Some(answer) = answer {
        let marker = Marker::new(&loader, &source, &snapshot, Requirement::Path)?;
        let judgement = marker.judge_file(&answer)?;
        draw(Some(&judgement))?;
        let entry = Entry::new(name_of(&answer), &marker, &Ok(judgement));
        output::note(&entry.line());
        return Ok(entry.status());
    }
    draw(None)?;
    if no_solution || snapshot.has_path() {
        return Ok(Status::Fine);
    }
    output::note(&snapshot.say(&snapshot.verdict(solver)));
    Ok(Status::Faulty)
}
