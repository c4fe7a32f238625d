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
mod marked;
mod output;
mod progress;
mod render;
mod replace;
mod report;
mod solve;
mod stats;
mod verify;
mod walk;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// A language server, linter and solver for text mazes
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXIT_STATUS)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The same as `serve`
    #[arg(long)]
    stdio: bool,
    #[command(flatten)]
    server: ServerArgs,
}

#[derive(clap::Args)]
struct ServerArgs {
    /// End the server when this process, its editor, ends
    #[arg(long = "clientProcessId", value_name = "PID")]
    editor: Option<i32>,
}

impl ServerArgs {
    fn serve(self) -> ExitCode {
        self.editor.into_iter().for_each(crate::lsp::end_with_editor);
        crate::lsp::serve()
    }
}

const EXIT_STATUS: &str = "Exit status: 0 for fine; 1 for an error or warning found, no path, or a \
                           wrong answer; 2 for wrong usage or unreadable input.";

#[derive(Subcommand)]
enum Command {
    /// Report the faults of mazes
    Check(check::Args),
    /// Print a maze with its path and dead ends
    Solve(solve::Args),
    /// Judge the paths that programs printed for a maze
    Verify(verify::Args),
    /// Mark a class: every student's answers to a folder of mazes
    Grade(grade::Args),
    /// Make a maze, or a suite of them to grade with
    Generate(generate::Args),
    /// Print a maze in another layout
    Convert(convert::Args),
    /// Draw a maze as SVG or PNG, or its search as an animated GIF
    Render(render::Args),
    /// Measure mazes, and find duplicates
    Stats(stats::Args),
    /// Describe a rule, list them all, or show how a file was read
    Explain(explain::Args),
    /// Print a shell's completion script
    Completions(completions::Args),
    /// Run the language server on standard input and output
    Serve {
        /// Accepted because editors pass it; there is no other transport
        #[arg(long)]
        stdio: bool,
        #[command(flatten)]
        server: ServerArgs,
    },
}

/// How a command went; its number is the exit status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    #[default]
    Fine,
    /// An error or a warning, no path, or a wrong answer.
    Faulty,
    /// Wrong usage or unreadable input.
    Failed,
}

pub fn run() -> ExitCode {
    // Editors start the server this way, and need not wait for a parser to be built.
    if std::env::args_os().skip(1).eq(["serve"]) {
        return crate::lsp::serve();
    }
    // Windows leaves it to each program to expand `*.maze`.
    let Cli { command, stdio, server } = Cli::parse_from(wild::args_os());
    let outcome = match command {
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Verify(args)) => verify::run(args),
        Some(Command::Grade(args)) => grade::run(args),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Convert(args)) => convert::run(args),
        Some(Command::Render(args)) => render::run(args),
        Some(Command::Stats(args)) => stats::run(args),
        Some(Command::Completions(args)) => completions::run(args),
        Some(Command::Explain(args)) => explain::run(args),
        Some(Command::Serve { server, .. }) => return server.serve(),
        None if stdio || server.editor.is_some() => return server.serve(),
        None => {
            anstream::eprint!("{}", Cli::command().render_help().ansi());
            Ok(Status::Failed)
        }
    };
    let status = outcome.unwrap_or_else(|error| {
        output::error(&error);
        Status::Failed
    });
    ExitCode::from(status as u8)
}
