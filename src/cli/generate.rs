//! `maze-lsp generate`

use std::borrow::Cow;
use std::fs;
use std::num::ParseFloatError;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use clap::builder::PossibleValue;
use rayon::prelude::*;

use super::input::name_of;
use super::language::say;
use super::output;
use super::progress::{with_bar, with_spinner};
use super::replace::replace_file;
use super::status::{Result, Status};
use super::values::layouts;
use crate::convert::{Converted, walls_of, write};
use crate::generate::{Algorithm, Recipe, generate, suite};
use crate::messages::{Fixed, Message, msg};
use crate::settings::Layout;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, required_unless_present = "suite", help = say(&msg::help_rows()))]
    rows: Option<u32>,
    #[arg(long, required_unless_present = "suite", help = say(&msg::help_cols()))]
    cols: Option<u32>,
    #[arg(long, requires = "out", conflicts_with_all = ["rows", "cols", "algorithm", "loops", "count"])]
    #[arg(help = say(&msg::help_suite()))]
    suite: bool,
    #[arg(long, value_enum, default_value_t)]
    algorithm: Algorithm,
    #[arg(long, value_name = "N", help = say(&msg::help_seed()))]
    seed: Option<u64>,
    #[arg(long, value_name = "P", default_value = "0", value_parser = parse_share)]
    #[arg(help = say(&msg::help_loops()))]
    loops: f64,
    #[arg(long, default_value = "packed", value_parser = layouts())]
    layout: Layout,
    #[arg(long, value_name = "N", default_value = "1", requires = "out")]
    #[arg(help = say(&msg::help_count()))]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    #[arg(long, value_name = "DIR", help = say(&msg::help_out_folder()))]
    out: Option<PathBuf>,
    #[arg(long, requires = "out", help = say(&msg::help_force()))]
    force: bool,
}

fn parse_share(text: &str) -> Result<f64, ParseFloatError> {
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
        Some(PossibleValue::new(self.name()).help(say(&self.summary())))
    }
}

pub fn run(args: Args) -> Result<Status> {
    let seed = match args.seed {
        Some(seed) => seed,
        None => getrandom::u32()
            .map_err(|error| msg::no_seed(error.to_string()).and([msg::give_a_seed()]))?
            .into(),
    };
    match (args.rows.zip(args.cols), &args.out) {
        (None, Some(folder)) => write_suite(&args, folder, seed)?,
        (size, _) => {
            let (rows, cols) = size.ok_or_else(msg::give_a_size)?;
            let Args { algorithm, loops, layout, .. } = args;
            let recipe = Recipe { rows, cols, walls: walls_of(layout), algorithm, seed, loops };
            let first = with_spinner(msg::doing_generating(), || make(&recipe, layout))?;
            match &args.out {
                None => output::print(&first.text)?,
                Some(folder) => write_batch(&args, folder, &recipe, &first)?,
            }
            first.notes.iter().for_each(output::note);
        }
    }
    if args.seed.is_none() {
        output::tell(&say(&msg::seed_drawn(seed)));
    }
    Ok(Status::Fine)
}

fn make(recipe: &Recipe, layout: Layout) -> Result<Converted> {
    write(&generate(recipe).map_err(Message::from)?, layout)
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
        maze.notes.iter().for_each(|note| output::note(msg::about(Fixed(case.name), note)));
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
        return Err(msg::file_exists(name_of(&taken)));
    }
    fs::create_dir_all(folder).map_err(|reason| msg::cant_create(name_of(folder), reason))?;
    with_bar(msg::doing_generating(), total as u64, |bar| {
        (0..total).into_par_iter().try_for_each(|index| {
            let saved = replace_file(&path_of(index), text_of(index)?.as_bytes());
            bar.inc(1);
            saved
        })
    })?;
    output::tell(&say(&msg::wrote_mazes(total, name_of(folder))));
    Ok(())
}
