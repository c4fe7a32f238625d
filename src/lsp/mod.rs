//! The language server. Only this module knows tower-lsp, tokio and ropey.

mod capabilities;
mod commands;
mod convert;
mod document;
mod editor_settings;
mod framing;
mod inbox;
mod offer;
mod preview;
mod rope_text;
mod server;
mod session;
mod tokens;
mod transport;
mod uri;
mod watch;
mod watchdog;
mod workspace;

use std::process::ExitCode;
use std::sync::Arc;

use tower_lsp::LspService;

pub use framing::{Frame, read_frame};
use server::Server;
use session::Session;
use transport::Output;
pub use watchdog::end_with_editor;

/// Serves one editor on standard input and output, until it says `exit` or goes away.
pub fn serve() -> ExitCode {
    let output = Arc::new(Output::new(std::io::stdout()));
    let server = |client| Server(Session::new(client, output.clone()));
    let build = || preview::register(LspService::build(server)).finish();
    match transport::run(build, std::io::stdin(), output.clone()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: can't start the server: {error}");
            ExitCode::FAILURE
        }
    }
}
