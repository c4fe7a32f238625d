//! `maze-lsp check`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::input::{Loader, SetArgs};
use super::report::Format;
use super::{Status, output, walk};
use crate::ide::{Action, Snapshot};
use crate::settings::Level;
use crate::text::{apply, count};

#[derive(clap::Args)]
pub struct Args {
    /// Files, or folders to search for *.maze; - is standard input [default: this folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Apply the safe fixes, which leave each maze as it reads
    #[arg(long)]
    fix: bool,
    #[command(flatten)]
    settings: SetArgs,
}

struct Checked {
    entries: Vec<String>,
    levels: Vec<Level>,
    fixed: Result<bool>,
}

pub fn run(Args { paths, format, fix, settings }: Args) -> Result<Status> {
    let loader = settings.loader();
    let files = walk::maze_files(&paths);
    // Among many files, hints would bury the faults.
    let least = if files.len() > 1 && format != Format::Json { Level::Info } else { Level::Hint };
    let results = walk::map_files(files, |path| check(&loader, path, (format, least), fix));
    let checked = || results.iter().flatten();
    output::write(|out| format.write(out, checked().flat_map(|it| &it.entries)))?;

    let failures =
        results.iter().filter_map(|it| it.as_ref().map_or_else(Some, |it| it.fixed.as_ref().err()));
    let failures = failures.inspect(|error| output::error(error)).count();
    let found = |level| checked().flat_map(|it| &it.levels).filter(|&&it| it == level).count();
    let (errors, warnings) = (found(Level::Error), found(Level::Warning));
    let mut summary = format!(
        "Checked {}: {}, {}",
        count(checked().count(), "file"),
        count(errors, "error"),
        count(warnings, "warning")
    );
    if fix {
        summary += &format!(
            "; fixed {}",
            count(checked().filter(|it| matches!(it.fixed, Ok(true))).count(), "file")
        );
    }
    if failures > 0 {
        summary += &format!("; failed on {}", count(failures, "file"));
    }
    output::note(&(summary + "."));
    Ok(match (failures, errors + warnings) {
        (0, 0) => Status::Fine,
        (0, _) => Status::Faulty,
        _ => Status::Failed,
    })
}

fn check(
    loader: &Loader,
    path: &Path,
    (format, least): (Format, Level),
    fix: bool,
) -> Result<Checked> {
    let (source, mut snapshot) = loader.load(path)?;
    let edits = if fix { snapshot.perform(&Action::FixAll)? } else { Vec::new() };
    let mut fixed = Ok(false);
    if !edits.is_empty() {
        let text = apply(snapshot.text(), &edits);
        fixed = source.write(text.as_str()).map(|()| true);
        if fixed.is_ok() {
            snapshot = Snapshot::new(Arc::new(text), snapshot.reading().config().clone());
        }
    }
    let levels = snapshot.diagnostics().iter().map(|it| it.level).collect();
    Ok(Checked { entries: format.entries(&source.name(), &snapshot, least)?, levels, fixed })
}
