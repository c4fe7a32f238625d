//! `maze-lsp generate`

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use rayon::prelude::*;

use super::convert::{layouts, print_notes};
use super::input::name_of;
use super::progress::{with_bar, with_spinner};
use super::replace::replace_file;
use super::{Status, output};
use crate::convert::{Converted, walls_of, write};
use crate::generate::{Algorithm, Recipe, generate};
use crate::settings::Layout;
use crate::text::{count, printable};

#[derive(clap::Args)]
pub struct Args {
    /// Rows, the border included, so an odd number; with --layout thin, rows of rooms
    #[arg(long)]
    rows: u32,
    /// Columns, counted like the rows
    #[arg(long)]
    cols: u32,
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

pub fn run(args: Args) -> Result<Status> {
    let Args { rows, cols, algorithm, loops, layout, .. } = args;
    let seed = match args.seed {
        Some(seed) => seed,
        None => getrandom::u32().context("can't draw a seed; give one with --seed")?.into(),
    };
    let recipe = Recipe { rows, cols, walls: walls_of(layout), algorithm, seed, loops };
    let first = with_spinner("generating", || make(&recipe, layout))?;
    match &args.out {
        None => output::print(&first.text)?,
        Some(folder) => write_batch(&args, folder, &recipe, &first)?,
    }
    print_notes(&first);
    if args.seed.is_none() {
        output::note(&format!("seed: {seed}"));
    }
    Ok(Status::Fine)
}

fn make(recipe: &Recipe, layout: Layout) -> Result<Converted> {
    Ok(write(&generate(recipe)?, layout)?)
}

fn write_batch(args: &Args, folder: &Path, recipe: &Recipe, first: &Converted) -> Result<()> {
    let seed_of = |index: u32| recipe.seed.wrapping_add(index.into());
    let path_of = |index| folder.join(format!("maze-{}.maze", seed_of(index)));
    let is_taken = |path: &PathBuf| path.symlink_metadata().is_ok();
    if !args.force
        && let Some(taken) = (0..args.count).map(path_of).find(is_taken)
    {
        bail!("{} exists, so nothing was written; --force replaces it", name_of(&taken));
    }
    fs::create_dir_all(folder).with_context(|| format!("can't create {}", name_of(folder)))?;
    let save = |path: PathBuf, Converted { text, .. }: &Converted| {
        if args.force && is_taken(&path) {
            replace_file(&path, text.as_bytes())
        } else {
            create_file(&path, text).with_context(|| format!("can't write {}", name_of(&path)))
        }
    };
    with_bar("generating", args.count.into(), |bar| {
        (0..args.count).into_par_iter().try_for_each(|index| {
            let recipe = Recipe { seed: seed_of(index), ..*recipe };
            let saved = match index {
                0 => save(path_of(index), first),
                _ => save(path_of(index), &make(&recipe, args.layout)?),
            };
            bar.inc(1);
            saved
        })
    })?;
    output::note(&format!(
        "Wrote {} to {}.",
        count(args.count, "maze"),
        printable(&name_of(folder))
    ));
    Ok(())
}

/// Never replaces a file, and leaves no half of one.
fn create_file(path: &Path, text: &str) -> std::io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
