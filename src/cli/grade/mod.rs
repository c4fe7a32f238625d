//! `maze-lsp grade`

mod class;
mod sheet;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use rayon::prelude::*;

use super::answers::Marker;
use super::input::{Loader, SetArgs, name_of};
use super::progress::with_bar;
use super::solve::refuse_unsolvable;
use super::{Status, output, walk};
use crate::verify::Requirement;
use class::{Student, students, text_of};
use sheet::{Grade, Mark, Sheet};

#[derive(clap::Args)]
pub struct Args {
    /// A folder of mazes, or one maze
    mazes: PathBuf,
    /// A folder with one for each student, which has a file of the same stem for each maze
    answers: PathBuf,
    /// What an answer must be to pass
    #[arg(long, value_enum, default_value_t)]
    require: Require,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    settings: SetArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Require {
    /// Any valid path
    #[default]
    Path,
    /// A shortest path
    Shortest,
    /// The stack solver's path, under the setting `order`
    Stack,
    /// The length of a shortest path, in steps or in cells
    Length,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// A table of students by mazes, and then the reasons
    #[default]
    Text,
    /// That table, for a spreadsheet
    Csv,
    /// An entry for each student and maze
    Json,
}

pub fn run(args: Args) -> Result<Status> {
    let require = match args.require {
        Require::Path => Requirement::Path,
        Require::Shortest => Requirement::Shortest,
        Require::Stack => Requirement::Stack,
        Require::Length => Requirement::Length,
    };
    let files = walk::maze_files(std::slice::from_ref(&args.mazes));
    ensure!(!files.is_empty(), "{} holds no *.maze file", name_of(&args.mazes));
    let students = students(&args.answers)?;
    let mut class =
        Class { loader: args.settings.loader(), students, require, stems: HashMap::new() };

    let mut status = Status::Fine;
    let mut mazes = Vec::new();
    for file in files {
        match file.and_then(|file| class.mark(&file)) {
            Ok(column) => mazes.push(column),
            Err(error) => {
                output::error(&error.context("a maze is left out"));
                status = Status::Failed;
            }
        }
    }
    let sheet = Sheet { students: class.students.into_iter().map(|it| it.name).collect(), mazes };
    match args.format {
        Format::Text => output::write(|out| sheet.write_text(out))?,
        Format::Csv => output::write(|out| sheet.write_csv(out))?,
        Format::Json => output::print_json(&sheet.records().collect::<Vec<_>>())?,
    }
    output::note(&sheet.summary());
    let all_pass = sheet.total(Grade::Pass) == sheet.records().count();
    Ok(status.max(if all_pass { Status::Fine } else { Status::Faulty }))
}

struct Class {
    loader: Loader,
    students: Vec<Student>,
    require: Requirement,
    /// The mazes so far, by the stems that their answers have.
    stems: HashMap<String, PathBuf>,
}

impl Class {
    /// A maze's stem, and every student's mark for it.
    fn mark(&mut self, maze: &Path) -> Result<(String, Vec<Mark>)> {
        let stem = text_of(maze.file_stem());
        if let Some(twin) = self.stems.insert(stem.to_lowercase(), maze.to_owned()) {
            bail!("{} has the same stem as {}", name_of(maze), name_of(&twin));
        }
        let (source, snapshot) = self.loader.load(maze)?;
        ensure!(
            refuse_unsolvable(&source, &snapshot)?.is_none(),
            "{} can't be solved",
            source.name()
        );
        let marker = Marker::new(&self.loader, &source, &snapshot, self.require)?;
        let mark = |student: &Student| {
            let Some(file) = student.file(&stem).transpose() else {
                return Mark {
                    grade: Grade::Missing,
                    message: "there is no file for this maze".into(),
                };
            };
            let outcome = file.and_then(|file| marker.judge_file(file));
            let grade =
                outcome.as_ref().map_or(Grade::NoAnswer, |it| Grade::new(it.verdict(), it.passed));
            Mark { grade, message: marker.message(&outcome) }
        };
        let marks = with_bar("grading", self.students.len() as u64, |bar| {
            self.students.par_iter().map(mark).inspect(|_| bar.inc(1)).collect()
        });
        Ok((stem, marks))
    }
}
