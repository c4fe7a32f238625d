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
mod sent_files;
mod server;
mod service;
mod session;
mod tokens;
mod transport;
mod uri;
#[cfg(target_family = "wasm")]
mod wasm;
mod watch;
mod watchdog;
mod workspace;

use std::process::ExitCode;
use std::sync::Arc;

pub use framing::{Frame, read_frame};
use service::service;
use transport::Output;
pub use watchdog::end_with_editor;

/// Serves one editor on standard input and output, until it says `exit` or goes away.
pub fn serve() -> ExitCode {
    let output = Arc::new(Output::framed(std::io::stdout()));
    match transport::run(|| service(output.clone()), std::io::stdin(), output.clone()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: can't start the server: {error}");
            ExitCode::FAILURE
        }
    }
}
