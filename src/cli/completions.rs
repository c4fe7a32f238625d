//! `maze-lsp completions`

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::{Generator, Shell};

use super::{Cli, Status, output};

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

pub fn run(Args { shell }: Args) -> Result<Status> {
    let mut command = Cli::command().bin_name(env!("CARGO_PKG_NAME"));
    command.build();
    output::write(|out| shell.try_generate(&command, out))?;
    Ok(Status::Fine)
}
