//! `maze-lsp render`

use std::path::PathBuf;

use super::answers::{Marker, Ruling};
use super::input::{SetArgs, name_of};
use super::language::say;
use super::output;
use super::progress::with_spinner;
use super::replace::replace_file;
use super::status::{Result, Status};
use super::unsolvable::refuse_unsolvable;
use crate::ide::Solver;
use crate::messages::msg;
use crate::render::{Contents, PictureFormat, Solution, picture};
use crate::verify::{Judgement, Requirement};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = say(&msg::help_maze()))]
    file: PathBuf,
    #[arg(long, value_name = "PICTURE", help = say(&msg::help_picture()))]
    out: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    solver: Solver,
    #[arg(long, conflicts_with = "solver", help = say(&msg::help_no_solution()))]
    no_solution: bool,
    #[arg(long, value_name = "FILE", help = say(&msg::help_answer()))]
    answer: Option<PathBuf>,
    #[arg(long, help = say(&msg::help_numbers()))]
    numbers: bool,
    #[command(flatten)]
    settings: SetArgs,
}

pub fn run(
    Args { file, out, solver, no_solution, answer, numbers, settings }: Args,
) -> Result<Status> {
    let loader = settings.loader(Some(&file));
    let format = out.extension().and_then(|it| PictureFormat::from_extension(it.to_str()?));
    let format = format.ok_or_else(|| msg::not_a_picture_name(name_of(&out)))?;
    let (source, snapshot) = with_spinner(msg::doing_reading(), || loader.load_maze(&file))?;
    if (!no_solution || answer.is_some())
        && let Some(status) = refuse_unsolvable(&source, &snapshot)?
    {
        output::tell(&snapshot.say(&msg::no_picture_written()));
        return Ok(status);
    }
    let solution = match solver {
        _ if no_solution => Solution::Hidden,
        Solver::Stack => Solution::Stack,
        Solver::Shortest => Solution::Shortest,
    };
    let draw = |answer: Option<&Judgement>| {
        let contents = Contents { solution, answer, numbers, locale: snapshot.reading().locale() };
        with_spinner(msg::doing_drawing(), || {
            replace_file(&out, &picture(snapshot.maze(), format, contents)?)
        })
    };
    if let Some(answer) = answer {
        let marker = Marker::new(&loader, &source, &snapshot, Requirement::Path)?;
        let judgement = marker
            .judge_file(&answer)
            .map_err(|reason| msg::cant_read(name_of(&answer), reason))?;
        draw(Some(&judgement))?;
        let ruling = Ruling::new(name_of(&answer), &marker, &Ok(judgement));
        output::tell(&ruling.line);
        return Ok(ruling.status());
    }
    draw(None)?;
    if no_solution || snapshot.has_path() {
        return Ok(Status::Fine);
    }
    output::tell(&snapshot.say(&snapshot.verdict(solver)));
    Ok(Status::Faulty)
}
