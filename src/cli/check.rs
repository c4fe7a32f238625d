//! `maze-lsp check`

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::finding::Finding;
use super::input::{Loader, SetArgs, name_of};
use super::language::say;
use super::report::Format;
use super::status::{Result, Status};
use super::{output, walk};
use crate::ide::{Action, Snapshot};
use crate::lint::Diagnostic;
use crate::messages::msg;
use crate::settings::{ConfigFile, Level, RuleId};
use crate::text::apply;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "PATH", help = say(&msg::help_paths()))]
    paths: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[arg(long, help = say(&msg::help_fix()))]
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
    let files = walk::maze_files(&paths);
    let loader = settings.loader(files.iter().flatten().next());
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
    let fixed = checked().filter(|it| it.fixed == Ok(true)).count();
    let summary = msg::checked(checked().count(), errors, warnings)
        .and(fix.then(|| msg::fixed_files(fixed)))
        .and((failures > 0).then(|| msg::failed_files(failures)));
    output::tell(&say(&msg::sentence(summary)));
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
    let (source, mut mazes) = loader.load_all(path)?;
    let mut fixed = Ok(false);
    let plans = mazes
        .iter()
        .filter(|_| fix)
        .filter_map(|maze| Some((maze.place(), maze.plan(&Action::FixAll, &mut Vec::new()).ok()?)));
    let edits =
        mazes[0].document().confirm(mazes[0].text(), plans.collect()).unwrap_or_default().edits;
    if !edits.is_empty() {
        let text = apply(mazes[0].text(), &edits);
        fixed = source.write(text.as_str()).map(|()| true);
        if fixed.is_ok() {
            mazes =
                loader.pick(&Snapshot::new(Arc::new(text), mazes[0].reading().config.clone()))?;
        }
    }
    let (mut checked, mut bad_settings) =
        (Checked { entries: Vec::new(), levels: Vec::new(), fixed }, HashSet::new());
    for maze in &mazes {
        // A `maze.toml`'s faults are reported in that file, and those of a shared comment once.
        let is_own = |it: &&Diagnostic| {
            it.rule != RuleId::BadSetting
                || (!it.is_elsewhere && bad_settings.insert((it.span, it.message.clone())))
        };
        let own: Vec<&Diagnostic> = maze.diagnostics().iter().filter(is_own).collect();
        let shown: Vec<&Diagnostic> = own.iter().copied().filter(|it| it.level <= least).collect();
        checked.entries.extend(format.entries(&source.name(), maze, &shown));
        checked.levels.extend(own.iter().map(|it| it.level));
    }
    Ok(checked)
}

fn check_settings(loader: &Loader, file: &ConfigFile, format: Format) -> Result<Checked> {
    let here = std::env::current_dir()?;
    let name = name_of(file.path.strip_prefix(here).unwrap_or(&file.path));
    let (rule, (level, locale)) = (RuleId::BadSetting, file.fault_style(loader.base()));
    let faults = file.faults().into_iter().filter(|_| level != Level::Off);
    let entry = |(span, message)| {
        format.entry(Finding { file: &name, text: &file.text, rule, level, span, message, locale })
    };
    let entries: Vec<String> = faults.map(entry).collect();
    Ok(Checked { levels: vec![level; entries.len()], entries, fixed: Ok(false) })
}
