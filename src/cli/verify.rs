//! `maze-lsp verify`

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Serialize;

use super::input::{SetArgs, name_of};
use super::progress::with_spinner;
use super::solve::{Format, refuse_unsolvable};
use super::{Status, output, walk};
use crate::text::{count, printable};
use crate::verify::{Judge, Verdict};

#[derive(clap::Args)]
pub struct Args {
    /// The maze; - is standard input
    maze: PathBuf,
    /// What programs printed: coordinates, moves, or the maze with a path drawn in
    #[arg(value_name = "ANSWER", required = true)]
    answers: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    settings: SetArgs,
}

#[derive(Serialize)]
struct Entry {
    answer: String,
    #[serde(flatten)]
    verdict: Verdict,
    #[serde(skip)]
    status: Status,
}

impl Entry {
    fn new(answer: String, outcome: Result<Verdict>) -> Self {
        match outcome {
            Ok(verdict) if verdict.valid => Self { answer, verdict, status: Status::Fine },
            Ok(verdict) => Self { answer, verdict, status: Status::Faulty },
            Err(error) => {
                let message = format!("unreadable: {}", error.root_cause());
                Self {
                    answer,
                    verdict: Verdict { message, ..Verdict::default() },
                    status: Status::Failed,
                }
            }
        }
    }
}

pub fn run(Args { maze, answers, format, settings }: Args) -> Result<Status> {
    let loader = settings.loader();
    let (source, snapshot) = with_spinner("reading", || loader.load(&maze))?;
    let encoding = snapshot.reading().settings().encoding;
    if refuse_unsolvable(&source, &snapshot)?.is_some() {
        // Status 1 would blame the answers.
        return Ok(Status::Failed);
    }
    let judge =
        with_spinner("solving", || Judge::new(snapshot.reading())).context(source.name())?;
    let outcomes = walk::map_files(answers.iter().cloned().map(Ok).collect(), |path| {
        Ok(judge.judge(&loader.load_text(path, encoding)?.text)?)
    });
    let entries: Vec<_> =
        answers.iter().zip(outcomes).map(|(path, it)| Entry::new(name_of(path), it)).collect();

    match format {
        Format::Json => output::print_json(&entries)?,
        Format::Text => output::write(|out| {
            entries.iter().try_for_each(|Entry { answer, verdict, status }| {
                let word = if *status == Status::Faulty { "wrong: " } else { "" };
                writeln!(out, "{}: {word}{}", printable(answer), verdict.message)
            })
        })?,
    }
    if entries.len() > 1 {
        let with = |status| entries.iter().filter(|entry| entry.status == status).count();
        output::note(&format!(
            "Verified {}: {} valid, {} wrong, {} unreadable.",
            count(entries.len(), "answer"),
            with(Status::Fine),
            with(Status::Faulty),
            with(Status::Failed)
        ));
    }
    Ok(entries.iter().map(|entry| entry.status).max().unwrap_or_default())
}
