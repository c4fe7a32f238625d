//! `maze-lsp completions`

use clap_complete::{Generator, Shell};

use super::output;
use super::status::{Result, Status};

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

pub fn run(Args { shell }: Args, command: clap::Command) -> Result<Status> {
    let mut command = command.bin_name(env!("CARGO_PKG_NAME"));
    command.build();
    output::write(|out| shell.try_generate(&command, out))?;
    Ok(Status::Fine)
}
