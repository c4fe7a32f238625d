//! What the text of a `maze.toml` says, and where it is at fault.

use std::ops::Range;
use std::path::Path;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Settings;
use crate::messages::{Message, msg};

/// Past these, a file is something other than settings.
const MAX_FAULTS: usize = 50;

pub struct Fault {
    pub bytes: Range<usize>,
    pub message: Message,
}

impl Fault {
    fn new(bytes: Range<usize>, message: Message) -> Self {
        Self { bytes, message }
    }
}

/// The top of the file, or one override.
#[derive(Default)]
struct Table {
    /// `None` stands for every maze.
    files: Option<Gitignore>,
    /// The valid ones, as they would be typed.
    pairs: Vec<(String, String)>,
    faults: Vec<Fault>,
}

/// The weakest table first.
pub struct Contents(Vec<Table>);

impl Contents {
    pub fn unreadable(error: std::io::Error) -> Self {
        let fault = Fault::new(0..0, msg::settings_unreadable(error));
        Self(vec![Table::faulty(fault)])
    }

    pub fn parse(text: &str) -> Self {
        let mut top = match DeTable::parse(text) {
            Ok(top) => top.into_inner(),
            Err(error) => {
                let fault =
                    Fault::new(error.span().unwrap_or_default(), msg::bad_toml(error.message()));
                return Self(vec![Table::faulty(fault)]);
            }
        };
        let overrides = top.remove("overrides").map(items).unwrap_or_default();
        let overrides =
            overrides.into_iter().map(|it| read_override(it).unwrap_or_else(Table::faulty));
        Self([Table::read(top)].into_iter().chain(overrides).collect())
    }

    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.0.iter().flat_map(|table| &table.faults).take(MAX_FAULTS)
    }

    /// Takes in the tables that apply to the maze at the path `relative`, and gives their faults.
    pub fn apply(&self, relative: Option<&Path>, settings: &mut Settings) -> Vec<&Fault> {
        let is_listed = |files: &Gitignore| {
            relative.is_some_and(|path| files.matched_path_or_any_parents(path, false).is_ignore())
        };
        let mut faults = Vec::new();
        for table in self.0.iter().filter(|table| table.files.as_ref().is_none_or(is_listed)) {
            for (key, value) in &table.pairs {
                // `Table::read` kept only those that can be set.
                let _ = settings.set(key, value);
            }
            faults.extend(table.faults.iter().take(MAX_FAULTS - faults.len()));
        }
        faults
    }
}

impl Table {
    /// A table that can't be read may have been meant for any maze.
    fn faulty(fault: Fault) -> Self {
        Self { faults: vec![fault], ..Self::default() }
    }

    fn read(entries: DeTable) -> Self {
        let mut table = Self::default();
        for (key, value) in entries {
            match read_value(&key, value) {
                Ok(value) => table.pairs.push((key.into_inner().into_owned(), value)),
                Err(fault) => table.faults.push(fault),
            }
        }
        table.faults.sort_by_key(|fault| fault.bytes.start);
        table
    }
}

fn read_value(key: &Spanned<impl AsRef<str>>, value: Spanned<DeValue>) -> Result<String, Fault> {
    let (bytes, typed) = (value.span(), as_typed(value.get_ref()));
    Settings::default().set(key.get_ref().as_ref(), &typed).map_err(|error| {
        Fault::new(if error.in_key { key.span() } else { bytes }, error.message)
    })?;
    Ok(typed)
}

/// A value as one would type it after `KEY=`. No setting takes a table.
fn as_typed(value: &DeValue) -> String {
    match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| number.to_string(), |it| it.to_string()),
        DeValue::Float(number) => number.to_string(),
        DeValue::Boolean(truth) => truth.to_string(),
        DeValue::Datetime(time) => time.to_string(),
        DeValue::Array(items) => {
            items.iter().map(|it| as_typed(it.get_ref())).collect::<Vec<_>>().join(",")
        }
        DeValue::Table(_) => String::new(),
    }
}

/// A value that is no list is a list of one.
fn items(value: Spanned<DeValue>) -> Vec<Spanned<DeValue>> {
    match value.get_ref().as_array() {
        Some(items) => items.to_vec(),
        None => vec![value],
    }
}

fn read_override(value: Spanned<DeValue>) -> Result<Table, Fault> {
    let bytes = value.span();
    let DeValue::Table(mut entries) = value.into_inner() else {
        return Err(Fault::new(bytes, msg::override_is_no_table()));
    };
    let files =
        entries.remove("files").ok_or_else(|| Fault::new(bytes, msg::override_lacks_files()))?;
    Ok(Table { files: Some(globs(files)?), ..Table::read(entries) })
}

/// Each glob is a line of a `.gitignore`.
fn globs(files: Spanned<DeValue>) -> Result<Gitignore, Fault> {
    let bytes = files.span();
    let mut lines = GitignoreBuilder::new(".");
    lines.allow_unclosed_class(false);
    for glob in items(files) {
        let Some(pattern) = glob.get_ref().as_str() else {
            return Err(Fault::new(glob.span(), msg::files_takes_globs()));
        };
        // To git, `./` matches nothing and `#` starts a comment.
        let line = match pattern.strip_prefix("./") {
            Some(rest) => format!("/{rest}"),
            None if pattern.starts_with('#') => format!("\\{pattern}"),
            None => pattern.to_owned(),
        };
        lines
            .add_line(None, &line)
            .map_err(|error| Fault::new(glob.span(), msg::bad_glob(error.to_string())))?;
    }
    lines.build().map_err(|error| Fault::new(bytes, msg::bad_glob(error.to_string())))
}
