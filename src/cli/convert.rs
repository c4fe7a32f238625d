//! `maze-lsp convert`

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::input::SetArgs;
use super::progress::with_spinner;
use super::{Status, output};
use crate::convert::{Converted, convert};
use crate::settings::Layout;

#[derive(clap::Args)]
pub struct Args {
    /// The maze; - is standard input
    file: PathBuf,
    #[arg(long, value_name = "LAYOUT", value_parser = layouts())]
    to: Layout,
    #[command(flatten)]
    settings: SetArgs,
}

pub fn layouts() -> impl TypedValueParser<Value = Layout> {
    let named = |name: String| Layout::ALL.into_iter().find(|layout| layout.name() == name);
    PossibleValuesParser::new(Layout::NAMES).map(move |name| named(name).unwrap_or_default())
}

pub fn run(Args { file, to, settings }: Args) -> Result<Status> {
    let (source, outcome) = with_spinner("converting", || {
        let (source, snapshot) = settings.loader().load_maze(&file)?;
        anyhow::Ok((source, convert(snapshot.reading(), snapshot.text(), to)))
    })?;
    match outcome {
        Ok(converted) => {
            output::print_file(&converted.text)?;
            print_notes(&converted);
            Ok(Status::Fine)
        }
        Err(refusal) => {
            output::error(&anyhow!("can't convert {} to {}: {refusal}", source.name(), to.name()));
            Ok(Status::Faulty)
        }
    }
}

pub fn print_notes(converted: &Converted) {
    converted.notes.iter().for_each(|note| output::note(&format!("note: {note}")));
}
