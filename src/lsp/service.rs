//! Every handler, as one service for either transport.

use std::sync::Arc;

use tower_lsp::{ClientSocket, LspService};

use super::server::Server;
use super::session::Session;
use super::transport::Output;
use super::{preview, sent_files};

pub fn service(output: Arc<Output>) -> (LspService<Server>, ClientSocket) {
    let service = LspService::build(|client| Server(Session::new(client, output)));
    preview::register(service).custom_method(sent_files::METHOD, Server::take_file).finish()
}
