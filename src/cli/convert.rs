//! `maze-lsp convert`

use std::collections::HashSet;
use std::path::PathBuf;

use super::input::SetArgs;
use super::language::say;
use super::output;
use super::progress::with_spinner;
use super::status::{Result, Status};
use super::values::layouts;
use crate::convert::convert;
use crate::messages::msg;
use crate::settings::Layout;
use crate::text::Lines;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = say(&msg::help_maze()))]
    file: PathBuf,
    #[arg(long, value_name = "LAYOUT", value_parser = layouts())]
    to: Layout,
    #[command(flatten)]
    settings: SetArgs,
}

pub fn run(Args { file, to, settings }: Args) -> Result<Status> {
    let loader = settings.loader(Some(&file));
    let (source, outcomes) = with_spinner(msg::doing_converting(), || {
        let (source, mazes) = loader.load_all(&file)?;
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
            all.iter()
                .flat_map(|it| &it.notes)
                .filter(|&note| told.insert(note))
                .for_each(output::note);
            Ok(Status::Fine)
        }
        Err(refusal) => {
            output::error(&msg::cant_convert(source.name(), to.name(), refusal));
            Ok(Status::Faulty)
        }
    }
}
