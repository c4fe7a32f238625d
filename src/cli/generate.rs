//! `maze-lsp generate`

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use clap::builder::PossibleValue;
use rayon::prelude::*;

use super::convert::{layouts, print_notes};
use super::input::name_of;
use super::progress::{with_bar, with_spinner};
use super::replace::replace_file;
use super::{Status, output};
use crate::convert::{Converted, walls_of, write};
use crate::generate::{Algorithm, Recipe, generate, suite};
use crate::messages::Message;
use crate::settings::Layout;
use crate::text::{count, printable};

#[derive(clap::Args)]
pub struct Args {
    /// Rows, the border included; with --layout thin, rows of rooms
    #[arg(long, required_unless_present = "suite")]
    rows: Option<u32>,
    /// Columns, counted like the rows
    #[arg(long, required_unless_present = "suite")]
    cols: Option<u32>,
    /// Write nine mazes for `grade`, each named for the bug that it catches
    #[arg(long, requires = "out", conflicts_with_all = ["rows", "cols", "algorithm", "loops", "count"])]
    suite: bool,
    #[arg(long, value_enum, default_value_t)]
    algorithm: Algorithm,
    /// The same seed always gives the same maze [default: drawn at random, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The share of the removable walls to open, such as 0.1 or 10%
    #[arg(long, value_name = "P", default_value = "0", value_parser = parse_share)]
    loops: f64,
    #[arg(long, default_value = "packed", value_parser = layouts())]
    layout: Layout,
    /// How many mazes to write, with seeds that count up
    #[arg(long, value_name = "N", default_value = "1", requires = "out")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// Write to maze-SEED.maze in this folder, instead of printing
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long, requires = "out")]
    force: bool,
}

fn parse_share(text: &str) -> Result<f64> {
    Ok(match text.strip_suffix('%') {
        Some(percent) => percent.parse::<f64>()? / 100.0,
        None => text.parse()?,
    })
}

impl ValueEnum for Algorithm {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(self.summary()))
    }
}

pub fn run(args: Args) -> Result<Status> {
    let seed = match args.seed {
        Some(seed) => seed,
        None => getrandom::u32().context("can't draw a seed; give one with --seed")?.into(),
    };
    match (args.rows.zip(args.cols), &args.out) {
        (None, Some(folder)) => write_suite(&args, folder, seed)?,
        (size, _) => {
            let (rows, cols) = size.context("give --rows and --cols")?;
            let Args { algorithm, loops, layout, .. } = args;
            let recipe = Recipe { rows, cols, walls: walls_of(layout), algorithm, seed, loops };
            let first = with_spinner("generating", || make(&recipe, layout))?;
            match &args.out {
                None => output::print(&first.text)?,
                Some(folder) => write_batch(&args, folder, &recipe, &first)?,
            }
            print_notes(&first);
        }
    }
    if args.seed.is_none() {
        output::note(&format!("seed: {seed}"));
    }
    Ok(Status::Fine)
}

fn make(recipe: &Recipe, layout: Layout) -> Result<Converted> {
    Ok(write(&generate(recipe).map_err(Message::from)?, layout)?)
}

fn write_suite(args: &Args, folder: &Path, seed: u64) -> Result<()> {
    let cases = suite(seed, walls_of(args.layout));
    let mazes = cases.iter().map(|case| write(&case.maze, args.layout));
    let mazes = mazes.collect::<Result<Vec<_>, _>>()?;
    write_files(
        args,
        folder,
        cases.len(),
        |at| cases[at].name.into(),
        |at| Ok(mazes[at].text.as_str().into()),
    )?;
    for (case, maze) in cases.iter().zip(&mazes) {
        maze.notes.iter().for_each(|note| output::note(&format!("note: {}: {note}", case.name)));
    }
    Ok(())
}

fn write_batch(args: &Args, folder: &Path, recipe: &Recipe, first: &Converted) -> Result<()> {
    let seed_of = |index: usize| recipe.seed.wrapping_add(index as u64);
    let text_of = |index| match index {
        0 => Ok(first.text.as_str().into()),
        _ => Ok(make(&Recipe { seed: seed_of(index), ..*recipe }, args.layout)?.text.into()),
    };
    write_files(
        args,
        folder,
        args.count as usize,
        |index| format!("maze-{}", seed_of(index)),
        text_of,
    )
}

/// Writes each file whole or not at all, and none if one would be replaced unasked.
fn write_files<'a>(
    args: &Args,
    folder: &Path,
    total: usize,
    stem_of: impl Fn(usize) -> String + Sync,
    text_of: impl Fn(usize) -> Result<Cow<'a, str>> + Sync,
) -> Result<()> {
    let path_of = |index| folder.join(stem_of(index) + ".maze");
    if !args.force
        && let Some(taken) = (0..total).map(path_of).find(|path| path.symlink_metadata().is_ok())
    {
        bail!("{} exists, so nothing was written; --force replaces it", name_of(&taken));
    }
    fs::create_dir_all(folder).with_context(|| format!("can't create {}", name_of(folder)))?;
    with_bar("generating", total as u64, |bar| {
        (0..total).into_par_iter().try_for_each(|index| {
            let saved = replace_file(&path_of(index), text_of(index)?.as_bytes());
            bar.inc(1);
            saved
        })
    })?;
    output::note(&format!("Wrote {} to {}.", count(total, "maze"), printable(&name_of(folder))));
    Ok(())
}
