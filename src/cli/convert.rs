//! `maze-lsp convert`

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::input::SetArgs;
use super::progress::with_spinner;
use super::{Status, output};
use crate::convert::{Converted, convert};
use crate::settings::Layout;
use crate::text::Lines;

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
    let (source, outcomes) = with_spinner("converting", || {
        let (source, mazes) = settings.loader().load_all(&file)?;
        if let [only] = &mazes[..]
            && let Some(reason) = only.reading().not_a_maze
        {
            return Err(source.refusal(reason));
        }
        Ok((
            source,
            mazes.iter().map(|maze| convert(maze.editor(), to)).collect::<Result<Vec<_>, _>>(),
        ))
    })?;
    match outcomes {
        Ok(mut all) => {
            let mut text = std::mem::take(&mut all[0].text);
            all[1..].iter().for_each(|next| text.extend([source.text.newline(), &next.text]));
            output::print_file(&text)?;
            let mut told = HashSet::new();
            let notes = all
                .into_iter()
                .flat_map(|it| it.notes)
                .filter(|note| told.insert(note.clone()))
                .collect();
            print_notes(&Converted { text, notes });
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
