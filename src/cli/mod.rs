//! The command line: a file for each command.

mod animate;
mod answers;
mod check;
mod completions;
mod convert;
mod excerpt;
mod explain;
mod finding;
mod generate;
mod grade;
mod input;
mod language;
mod marked;
mod output;
mod progress;
mod render;
mod replace;
mod report;
mod solve;
mod stats;
mod status;
mod unsolvable;
mod usage;
mod values;
mod verify;
mod walk;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::messages::msg;
use language::say;
use status::Status;

#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(about = say(&msg::help_program()), after_help = say(&msg::help_exit_status()))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, help = say(&msg::help_stdio()))]
    stdio: bool,
    #[command(flatten)]
    server: ServerArgs,
}

#[derive(clap::Args)]
struct ServerArgs {
    #[arg(long = "clientProcessId", value_name = "PID", help = say(&msg::help_editor()))]
    editor: Option<i32>,
}

impl ServerArgs {
    fn serve(self) -> ExitCode {
        self.editor.into_iter().for_each(crate::lsp::end_with_editor);
        crate::lsp::serve()
    }
}

// Deferred, so that only one command's help is worded.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(about = say(&msg::help_check()))]
    Check(check::Args),
    #[command(about = say(&msg::help_solve()))]
    Solve(solve::Args),
    #[command(about = say(&msg::help_verify()))]
    Verify(verify::Args),
    #[command(about = say(&msg::help_grade()))]
    Grade(grade::Args),
    #[command(about = say(&msg::help_generate()))]
    Generate(generate::Args),
    #[command(about = say(&msg::help_convert()))]
    Convert(convert::Args),
    #[command(about = say(&msg::help_render()))]
    Render(render::Args),
    #[command(about = say(&msg::help_stats()))]
    Stats(stats::Args),
    #[command(about = say(&msg::help_explain()))]
    Explain(explain::Args),
    #[command(about = say(&msg::help_completions()))]
    Completions(completions::Args),
    #[command(about = say(&msg::help_serve()))]
    Serve {
        #[arg(long, help = say(&msg::help_serve_stdio()))]
        stdio: bool,
        #[command(flatten)]
        server: ServerArgs,
    },
}

pub fn run() -> ExitCode {
    // Editors start the server this way, and need not wait for a parser to be built.
    if std::env::args_os().skip(1).eq(["serve"]) {
        return crate::lsp::serve();
    }
    // Windows leaves it to each program to expand `*.maze`.
    let Cli { command, stdio, server } = match Cli::try_parse_from(wild::args_os()) {
        Ok(cli) => cli,
        Err(error) => return exit_code(usage::show(&error)),
    };
    let outcome = match command {
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Verify(args)) => verify::run(args),
        Some(Command::Grade(args)) => grade::run(args),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Convert(args)) => convert::run(args),
        Some(Command::Render(args)) => render::run(args),
        Some(Command::Stats(args)) => stats::run(args),
        Some(Command::Completions(args)) => completions::run(args, Cli::command()),
        Some(Command::Explain(args)) => explain::run(args),
        Some(Command::Serve { server, .. }) => return server.serve(),
        None if stdio || server.editor.is_some() => return server.serve(),
        None => {
            output::tell(usage::reworded(&Cli::command().render_help()).trim_end());
            Ok(Status::Failed)
        }
    };
    exit_code(outcome)
}

fn exit_code(outcome: status::Result<Status>) -> ExitCode {
    let status = outcome.unwrap_or_else(|error| {
        output::error(&error);
        Status::Failed
    });
    ExitCode::from(status as u8)
}
