//! `maze-lsp stats`

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::input::{Loader, SetArgs};
use super::language::say;
use super::status::{Result, Status};
use super::values::TextOrJson;
use super::{output, walk};
use crate::ide::{Obstacle, Snapshot};
use crate::messages::{Message, msg};
use crate::stats::Stats;
use crate::text::{left_aligned, printable, right_aligned};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "PATH", help = say(&msg::help_paths()))]
    paths: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    settings: SetArgs,
}

#[derive(Serialize)]
struct Entry {
    file: String,
    /// Its number from 1, in a file that holds several.
    #[serde(skip_serializing_if = "Option::is_none")]
    maze: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// What the figures rest on that may be wrong.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    guesses: Vec<String>,
    #[serde(flatten)]
    stats: Stats,
    /// The first file with the same fingerprint.
    duplicate_of: Option<String>,
}

const HEADINGS: [fn() -> Message; 11] = [
    msg::heading_size,
    msg::heading_solvable,
    msg::heading_shortest,
    msg::heading_stack,
    msg::heading_turns,
    msg::heading_unique,
    msg::heading_dead_ends,
    msg::heading_junctions,
    msg::heading_loops,
    msg::heading_regions,
    msg::heading_fingerprint,
];

pub fn run(Args { paths, format, settings }: Args) -> Result<Status> {
    let files = walk::maze_files(&paths);
    if files.is_empty() {
        return Err(msg::no_maze_files());
    }
    let loader = settings.loader(files.iter().flatten().next());
    let (mut entries, mut failures) = (Vec::new(), Vec::new());
    let mut firsts: HashMap<String, String> = HashMap::new();
    for outcome in walk::map_files(files, |path| measure(&loader, path)) {
        match outcome {
            Ok(measured) => {
                for entry in measured {
                    let duplicate_of = firsts.get(&entry.stats.fingerprint).cloned();
                    firsts.entry(entry.stats.fingerprint.clone()).or_insert_with(|| entry.label());
                    entries.push(Entry { duplicate_of, ..entry });
                }
            }
            Err(error) => failures.push(error),
        }
    }

    match (format, entries.as_slice()) {
        (TextOrJson::Json, _) => output::print_json(&entries)?,
        (TextOrJson::Text, []) => {}
        (TextOrJson::Text, [entry]) => output::write(|out| list(out, entry))?,
        (TextOrJson::Text, _) => output::write(|out| table(out, &entries))?,
    }
    for entry in entries.iter().filter(|it| !it.guesses.is_empty()) {
        let guesses = Message::join(entry.guesses.iter().map(Message::text), msg::clauses);
        output::note(msg::about(Message::text(entry.label()), guesses));
    }
    failures.iter().for_each(output::error);
    if entries.len() > 1 {
        let solvable = entries.iter().filter(|entry| entry.stats.solvable).count();
        let duplicates = entries.len() - firsts.len();
        output::tell(&say(&msg::measured(entries.len(), solvable, duplicates)));
    }
    Ok(if failures.is_empty() { Status::Fine } else { Status::Failed })
}

impl Entry {
    fn label(&self) -> String {
        self.maze.map_or_else(|| self.file.clone(), |number| format!("{}#{number}", self.file))
    }
}

fn measure(loader: &Loader, path: &Path) -> Result<Vec<Entry>> {
    let (source, mazes) = loader.load_all(path)?;
    let entry = |maze: &Snapshot| {
        // Walls can be measured without endpoints.
        match (maze.obstacle().filter(|it| !it.is_about_endpoints()), maze.errors().next()) {
            (Some(Obstacle::BadSetting), Some(error)) => {
                return Err(msg::at_line(source.name(), error.span.start.line + 1, &error.message));
            }
            (Some(obstacle), _) => return Err(source.refusal(obstacle)),
            (None, _) => {}
        }
        let number = (maze.mazes().len() > 1).then_some(maze.place() + 1);
        let name = number.and(maze.name()).map(str::to_owned);
        Ok(Entry {
            file: source.name(),
            maze: number,
            name,
            guesses: maze.guesses().iter().map(|it| maze.say(it)).collect(),
            stats: Stats::of(maze.maze()),
            duplicate_of: None,
        })
    };
    mazes.iter().map(entry).collect()
}

/// In the order of [`HEADINGS`].
fn figures(stats: &Stats) -> [String; 11] {
    let number = |it: Option<u64>| it.map_or("-".to_owned(), |it| it.to_string());
    let answer = |it: Option<bool>| it.map_or("-".to_owned(), |it| say(&msg::yes_or_no(it)));
    [
        format!("{}x{}", stats.rows, stats.cols),
        answer(Some(stats.solvable)),
        number(stats.shortest_steps),
        number(stats.stack_steps),
        number(stats.turns),
        answer(stats.unique),
        stats.dead_ends.to_string(),
        stats.junctions.to_string(),
        stats.loops.to_string(),
        stats.regions.to_string(),
        stats.fingerprint.clone(),
    ]
}

fn list(out: &mut dyn Write, entry: &Entry) -> io::Result<()> {
    let file = (msg::heading_file(), printable(&entry.label()));
    let figures = HEADINGS.map(|heading| heading()).into_iter().zip(figures(&entry.stats));
    [file].into_iter().chain(figures).try_for_each(|(heading, figure)| {
        writeln!(out, "{} {figure}", left_aligned(&say(&heading), 12))
    })
}

/// The name comes last, so that no name can shift a column.
fn table(out: &mut dyn Write, entries: &[Entry]) -> io::Result<()> {
    let rows = entries.iter().map(|entry| (figures(&entry.stats), printable(&entry.label())));
    let headings = (HEADINGS.map(|heading| say(&heading())), say(&msg::heading_file()));
    let rows: Vec<_> = [headings].into_iter().chain(rows).collect();
    let widths: [_; HEADINGS.len()] = std::array::from_fn(|at| {
        rows.iter().map(|(figures, _)| figures[at].width()).max().unwrap_or(0)
    });
    for (figures, file) in &rows {
        for (figure, width) in figures.iter().zip(widths) {
            write!(out, "{}  ", right_aligned(figure, width))?;
        }
        writeln!(out, "{file}")?;
    }
    let duplicates = entries.iter().filter_map(|it| Some((it.label(), it.duplicate_of.as_ref()?)));
    for (index, (copy, first)) in duplicates.enumerate() {
        let gap = if index == 0 { "\n" } else { "" };
        writeln!(out, "{gap}{}", say(&msg::duplicate_of(copy, first)))?;
    }
    Ok(())
}
