//! `maze-lsp verify`

use std::path::PathBuf;

use super::answers::{Marker, Ruling};
use super::input::{SetArgs, name_of};
use super::language::say;
use super::progress::with_spinner;
use super::status::{Result, Status};
use super::unsolvable::refuse_unsolvable;
use super::values::TextOrJson;
use super::{output, walk};
use crate::messages::msg;
use crate::verify::{Requirement, Verdict};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = say(&msg::help_maze()))]
    maze: PathBuf,
    #[arg(value_name = "ANSWER", required = true, help = say(&msg::help_outputs()))]
    answers: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    settings: SetArgs,
}

pub fn run(Args { maze, answers, format, settings }: Args) -> Result<Status> {
    let loader = settings.loader(Some(&maze));
    let (source, snapshot) = with_spinner(msg::doing_reading(), || loader.load(&maze))?;
    if refuse_unsolvable(&source, &snapshot)?.is_some() {
        // Status 1 would blame the answers.
        return Ok(Status::Failed);
    }
    let marker = with_spinner(msg::doing_solving(), || {
        Marker::new(&loader, &source, &snapshot, Requirement::Path)
    })?;
    let rulings = walk::map_files(answers.into_iter().map(Ok).collect(), |path| {
        Ok(Ruling::new(name_of(path), &marker, &marker.judge_file(path)))
    });
    let rulings = rulings.into_iter().collect::<Result<Vec<_>>>()?;

    match format {
        TextOrJson::Json => output::print_json(&rulings)?,
        TextOrJson::Text => output::write(|out| {
            rulings.iter().try_for_each(|ruling| writeln!(out, "{}", ruling.line))
        })?,
    }
    if rulings.len() > 1 {
        let with = |verdict| rulings.iter().filter(|ruling| ruling.verdict == verdict).count();
        let [valid, wrong, none] = [Verdict::Valid, Verdict::Wrong, Verdict::NoAnswer].map(with);
        output::tell(&snapshot.say(&msg::verified(rulings.len(), valid, wrong, none)));
    }
    Ok(rulings.iter().map(Ruling::status).max().unwrap_or_default())
}
