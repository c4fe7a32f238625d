//! What the handlers share: the editor, its documents, and the way to work on them.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use serde::Serialize;
use serde_json::json;
use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::*;

use super::capabilities::Capabilities;
use super::convert::Convert;
use super::transport::Output;
use super::workspace::Workspace;
use crate::cancel::Token;
use crate::ide::Snapshot;
use crate::settings::FILE_NAME;

pub struct Session {
    pub client: Client,
    pub output: Arc<Output>,
    pub capabilities: OnceLock<Capabilities>,
    workspace: Mutex<Workspace>,
}

/// One version of a document, for a request to work on.
pub struct View<'a> {
    /// As the editor writes it.
    pub uri: &'a str,
    pub snapshot: &'a Snapshot,
    pub convert: Convert<'a>,
    pub version: i32,
}

/// The protocol's error for a valid request that can't be met.
pub fn request_failed(reason: impl ToString) -> Error {
    Error { code: ErrorCode::ServerError(-32803), message: reason.to_string().into(), data: None }
}

/// Runs `work` on another thread. Dropping the future, as `$/cancelRequest` does, stops it.
pub async fn off_loop<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    struct CancelOnDrop(Token);
    impl Drop for CancelOnDrop {
        fn drop(&mut self) {
            self.0.cancel();
        }
    }
    let guard = CancelOnDrop(Token::default());
    let token = guard.0.clone();
    tokio::task::spawn_blocking(move || token.run(work)).await.map_err(|_| Error::internal_error())
}

impl Session {
    pub fn new(client: Client, output: Arc<Output>) -> Arc<Self> {
        Arc::new(Self {
            client,
            output,
            capabilities: OnceLock::new(),
            workspace: Mutex::default(),
        })
    }

    pub fn capabilities(&self) -> Capabilities {
        self.capabilities.get().copied().unwrap_or_default()
    }

    pub fn workspace(&self) -> MutexGuard<'_, Workspace> {
        self.workspace.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `work` on a document's newest text, off the message loop unless the text is small.
    /// Gives `None` for a document that is not open.
    pub async fn view<T: Send + 'static>(
        &self,
        uri: &Url,
        work: impl FnOnce(View) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let found = self
            .workspace()
            .documents
            .get_mut(uri)
            .map(|it| (it.snapshot(), it.version, it.is_small()));
        let Some((snapshot, version, is_small)) = found else { return Ok(None) };
        let (client, uri) = (self.capabilities(), self.workspace().spelling(uri).to_owned());
        let work = move || {
            Some(work(View {
                uri: &uri,
                snapshot: &snapshot,
                convert: Convert { text: snapshot.text(), client },
                version,
            }))
        };
        if is_small { Ok(work()) } else { off_loop(work).await }
    }

    pub fn diagnostics(&self, snapshot: &Snapshot) -> Vec<Diagnostic> {
        let convert = Convert { text: snapshot.text(), client: self.capabilities() };
        snapshot.diagnostics().iter().map(|it| convert.diagnostic(it)).collect()
    }

    pub fn publish(&self, uri: &str, diagnostics: Vec<Diagnostic>, version: Option<i32>) {
        #[derive(Serialize)]
        struct Params<'a> {
            uri: &'a str,
            diagnostics: Vec<Diagnostic>,
            #[serde(skip_serializing_if = "Option::is_none")]
            version: Option<i32>,
        }
        if !self.capabilities().pulls_diagnostics {
            self.output
                .notify("textDocument/publishDiagnostics", Params { uri, diagnostics, version });
        }
    }

    pub fn show(&self, typ: MessageType, message: String) {
        self.output.notify("window/showMessage", ShowMessageParams { typ, message });
    }

    /// Analyses the newest text of each document that has changed.
    pub fn publish_changed(&self) {
        let mut workspace = self.workspace();
        while let Some(uri) = workspace.unpublished.pop_first() {
            if let Some(document) = workspace.documents.get_mut(&uri) {
                let (snapshot, version) = (document.snapshot(), document.version);
                if !self.capabilities().pulls_diagnostics {
                    self.publish(
                        workspace.spelling(&uri),
                        self.diagnostics(&snapshot),
                        Some(version),
                    );
                }
            }
        }
    }

    /// Reads `maze.toml` again, and has the editor ask anew for whatever that changes.
    pub fn reconfigure(&self) {
        if !self.workspace().reconfigure() {
            return;
        }
        self.publish_changed();
        let editor = self.capabilities();
        if editor.pulls_diagnostics && editor.refreshes_diagnostics {
            self.ask(async |client| client.workspace_diagnostic_refresh().await);
        }
        if editor.refreshes_tokens {
            self.ask(async |client| client.semantic_tokens_refresh().await);
        }
        if editor.refreshes_lenses {
            self.ask(async |client| client.code_lens_refresh().await);
        }
        if editor.refreshes_previews {
            self.output.notify("maze/refresh", json!({}));
        }
    }

    /// Makes a request from a task of its own. tower-lsp panics at the reply to a request whose
    /// future was dropped, as a cancelled handler's would be.
    pub fn ask<F: Future<Output: Send> + Send + 'static>(
        &self,
        request: impl FnOnce(Client) -> F,
    ) -> tokio::task::JoinHandle<F::Output> {
        tokio::spawn(request(self.client.clone()))
    }

    pub fn fetch_settings(self: &Arc<Self>) {
        let session = self.clone();
        if self.capabilities().gives_settings {
            self.ask(async move |client| {
                let item = ConfigurationItem { scope_uri: None, section: Some("maze".to_owned()) };
                if let Ok([section]) = client.configuration(vec![item]).await.as_deref() {
                    session.workspace().take_fetched(section);
                    session.reconfigure();
                }
            });
        }
    }

    pub fn register_for_changes(&self) {
        let editor = self.capabilities();
        let wishes = [
            (
                editor.watches_files,
                "workspace/didChangeWatchedFiles",
                json!({"watchers": [{"globPattern": format!("**/{FILE_NAME}")}]}),
            ),
            (
                editor.registers_settings,
                "workspace/didChangeConfiguration",
                json!({"section": "maze"}),
            ),
        ];
        for (_, method, options) in wishes.into_iter().filter(|it| it.0) {
            let registration = Registration {
                id: method.to_owned(),
                method: method.to_owned(),
                register_options: Some(options),
            };
            self.ask(async move |client| client.register_capability(vec![registration]).await);
        }
    }
}
