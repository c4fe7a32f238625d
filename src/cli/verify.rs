//! `maze-lsp verify`

use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

use super::answers::Marker;
use super::input::{SetArgs, name_of};
use super::progress::with_spinner;
use super::solve::{Format, refuse_unsolvable};
use super::{Status, output, walk};
use crate::text::{count, printable};
use crate::verify::{Judgement, Passage, Requirement, Verdict};

#[derive(clap::Args)]
pub struct Args {
    /// The maze; - is standard input
    maze: PathBuf,
    /// All that programs printed, with cells, moves or a drawing somewhere in it
    #[arg(value_name = "ANSWER", required = true)]
    answers: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    settings: SetArgs,
}

#[derive(Serialize)]
pub struct Entry {
    answer: String,
    verdict: Verdict,
    valid: bool,
    shortest: bool,
    matches_stack: bool,
    order: Option<String>,
    first_wrong_step: Option<usize>,
    message: String,
    read: Vec<Passage>,
}

impl Entry {
    pub fn new(answer: String, marker: &Marker, outcome: &Result<Judgement>) -> Self {
        let judgement = outcome.as_ref().ok();
        let verdict = judgement.map_or(Verdict::NoAnswer, Judgement::verdict);
        Self {
            answer,
            verdict,
            valid: verdict == Verdict::Valid,
            shortest: judgement.is_some_and(Judgement::is_shortest),
            matches_stack: judgement.is_some_and(Judgement::matches_stack),
            order: judgement.and_then(|it| it.order(marker.judge.maze())),
            first_wrong_step: judgement.and_then(Judgement::first_wrong_step),
            message: marker.message(outcome),
            read: judgement.map(|it| it.read.clone()).unwrap_or_default(),
        }
    }

    pub fn line(&self) -> String {
        let (answer, message) = (printable(&self.answer), &self.message);
        match self.verdict {
            Verdict::Valid => format!("{answer}: {message}"),
            Verdict::Wrong => format!("{answer}: wrong: {message}"),
            Verdict::NoAnswer => format!("{answer}: no-answer: {message}"),
        }
    }

    pub fn status(&self) -> Status {
        match self.verdict {
            Verdict::Valid => Status::Fine,
            Verdict::Wrong => Status::Faulty,
            Verdict::NoAnswer => Status::Failed,
        }
    }
}

pub fn run(Args { maze, answers, format, settings }: Args) -> Result<Status> {
    let loader = settings.loader();
    let (source, snapshot) = with_spinner("reading", || loader.load(&maze))?;
    if refuse_unsolvable(&source, &snapshot)?.is_some() {
        // Status 1 would blame the answers.
        return Ok(Status::Failed);
    }
    let marker =
        with_spinner("solving", || Marker::new(&loader, &source, &snapshot, Requirement::Path))?;
    let entries = walk::map_files(answers.into_iter().map(Ok).collect(), |path| {
        Ok(Entry::new(name_of(path), &marker, &marker.judge_file(path)))
    });
    let entries = entries.into_iter().collect::<Result<Vec<_>>>()?;

    match format {
        Format::Json => output::print_json(&entries)?,
        Format::Text => output::write(|out| {
            entries.iter().try_for_each(|entry| writeln!(out, "{}", entry.line()))
        })?,
    }
    if entries.len() > 1 {
        let with = |verdict| entries.iter().filter(|entry| entry.verdict == verdict).count();
        output::note(&format!(
            "Verified {}: {} valid, {} wrong, {} no-answer.",
            count(entries.len(), "answer"),
            with(Verdict::Valid),
            with(Verdict::Wrong),
            with(Verdict::NoAnswer)
        ));
    }
    Ok(entries.iter().map(Entry::status).max().unwrap_or_default())
}
