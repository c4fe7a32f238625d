//! `maze-lsp grade`

mod class;
mod sheet;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::answers::Marker;
use super::input::{Loader, SetArgs, name_of};
use super::language::say;
use super::progress::with_bar;
use super::status::{Result, Status};
use super::unsolvable::refuse_unsolvable;
use super::{output, walk};
use crate::messages::msg;
use crate::verify::Requirement;
use class::{Student, students, text_of};
use sheet::{Grade, Mark, Sheet};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = say(&msg::help_mazes()))]
    mazes: PathBuf,
    #[arg(help = say(&msg::help_class()))]
    answers: PathBuf,
    #[arg(long, value_enum, default_value_t, help = say(&msg::help_require()))]
    require: Require,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    settings: SetArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Require {
    #[value(help = say(&msg::help_require_path()))]
    #[default]
    Path,
    #[value(help = say(&msg::help_require_shortest()))]
    Shortest,
    #[value(help = say(&msg::help_require_stack()))]
    Stack,
    #[value(help = say(&msg::help_require_length()))]
    Length,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[value(help = say(&msg::help_sheet_text()))]
    #[default]
    Text,
    #[value(help = say(&msg::help_sheet_csv()))]
    Csv,
    #[value(help = say(&msg::help_sheet_json()))]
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
    if files.is_empty() {
        return Err(msg::folder_lacks_mazes(name_of(&args.mazes)));
    }
    let loader = args.settings.loader(files.iter().flatten().next());
    let students = students(&args.answers)?;
    let mut class = Class { loader, students, require, stems: HashMap::new() };

    let mut status = Status::Fine;
    let mut mazes = Vec::new();
    for file in files {
        match file.and_then(|file| class.mark(&file)) {
            Ok(column) => mazes.push(column),
            Err(error) => {
                output::error(&msg::maze_left_out(error));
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
    output::tell(&say(&sheet.summary()));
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
            return Err(msg::same_stem(name_of(maze), name_of(&twin)));
        }
        let (source, snapshot) = self.loader.load(maze)?;
        if refuse_unsolvable(&source, &snapshot)?.is_some() {
            return Err(msg::cant_be_solved(source.name()));
        }
        let marker = Marker::new(&self.loader, &source, &snapshot, self.require)?;
        let mark = |student: &Student| {
            let Some(file) = student.file(&stem).transpose() else {
                return Mark {
                    grade: Grade::Missing,
                    message: snapshot.say(&msg::no_file_for_maze()),
                };
            };
            let outcome = file.and_then(|file| marker.judge_file(file));
            let grade =
                outcome.as_ref().map_or(Grade::NoAnswer, |it| Grade::new(it.verdict(), it.passed));
            Mark { grade, message: snapshot.say(&marker.message(&outcome)) }
        };
        let marks = with_bar(msg::doing_grading(), self.students.len() as u64, |bar| {
            self.students.par_iter().map(mark).inspect(|_| bar.inc(1)).collect()
        });
        Ok((stem, marks))
    }
}
