//! `maze-lsp check`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::finding::Finding;
use super::input::{Loader, SetArgs, name_of};
use super::report::Format;
use super::{Status, output, walk};
use crate::ide::{Action, Snapshot};
use crate::lint::Diagnostic;
use crate::settings::{ConfigFile, Level};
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

pub fn run(Args { mut paths, format, fix, settings }: Args) -> Result<Status> {
    if paths.is_empty() && settings.stdin_filename.is_some() {
        paths.push("-".into());
    }
    let loader = settings.loader();
    let files = walk::maze_files(&paths);
    // Among many files, hints would bury the faults.
    let least = if files.len() > 1 && format != Format::Json { Level::Info } else { Level::Hint };
    let mut results = walk::map_files(files, |path| check(&loader, path, (format, least), fix));
    let faulty_settings = loader.settings_files().into_iter().filter(|file| file.has_faults());
    results.splice(..0, faulty_settings.map(|file| check_settings(&loader, &file, format)));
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
    // The faults of a `maze.toml` are reported once, in that file.
    let is_own = |it: &&Diagnostic| !snapshot.reading().config().problems.contains(&it.message);
    let own = snapshot.diagnostics().iter().filter(is_own);
    let shown: Vec<&Diagnostic> = own.clone().filter(|it| it.level <= least).collect();
    let entries = format.entries(&source.name(), &snapshot, &shown)?;
    Ok(Checked { entries, levels: own.map(|it| it.level).collect(), fixed })
}

fn check_settings(loader: &Loader, file: &ConfigFile, format: Format) -> Result<Checked> {
    let here = std::env::current_dir()?;
    let name = name_of(file.path.strip_prefix(here).unwrap_or(&file.path));
    let (rule, level) = (ConfigFile::RULE, file.fault_level(loader.base()));
    let faults = file.faults().into_iter().filter(|_| level != Level::Off);
    let entry = |(span, message)| {
        format.entry(Finding { file: &name, text: &file.text, rule, level, span, message })
    };
    let entries: Vec<String> = faults.map(entry).collect::<Result<_>>()?;
    Ok(Checked { levels: vec![level; entries.len()], entries, fixed: Ok(false) })
}
