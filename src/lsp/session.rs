//! What the handlers share: the editor, its documents, and the way to work on them.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use serde::Serialize;
use serde_json::{Value, json};
use tokio::task::JoinHandle;
use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::*;
use tower_service::Service;

use super::capabilities::Capabilities;
use super::convert::Convert;
use super::transport::Output;
use super::uri::Uri;
use super::workspace::Workspace;
use super::{framing, watch};
use crate::cancel::Token;
use crate::ide::Snapshot;
use crate::messages::{Locale, Message, msg};
use crate::settings::{Config, ConfigFile, FILE_NAME, Level, RuleId};

/// VS Code lists no more problems for one file.
const MAX_PUBLISHED: usize = 1000;

pub struct Session {
    client: Client,
    pub output: Arc<Output>,
    pub capabilities: OnceLock<Capabilities>,
    workspace: Mutex<Workspace>,
}

/// One version of a document, for a request to work on.
pub struct View<'a> {
    pub uri: &'a Uri,
    pub snapshot: &'a Snapshot,
    pub convert: Convert<'a>,
    pub version: i32,
}

/// The protocol's error for a valid request that can't be met.
pub fn request_failed(reason: String) -> Error {
    Error { code: ErrorCode::ServerError(-32803), message: reason.into(), data: None }
}

/// Runs `work` on another thread. Dropping the future, as `$/cancelRequest` does, stops it.
pub async fn off_loop<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    // WebAssembly has one thread.
    if cfg!(target_family = "wasm") {
        return Ok(work());
    }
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

    /// The language of a document's first maze, or else the editor's.
    pub fn locale_of(&self, uri: &Uri) -> Locale {
        let mut workspace = self.workspace();
        let own = workspace.documents.get_mut(uri).map(|it| it.snapshot().reading().locale());
        own.unwrap_or_else(|| workspace.editor_settings.language())
    }

    /// The error for a request about a document.
    pub fn refuse(&self, uri: &Uri, reason: &Message) -> Error {
        request_failed(self.locale_of(uri).say(reason))
    }

    /// Runs `work` on a document's newest text, off the message loop unless the text is small.
    /// Gives `None` for a document that is not open.
    pub async fn view<T: Send + 'static>(
        &self,
        uri: &Uri,
        work: impl FnOnce(View) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let found = self
            .workspace()
            .documents
            .get_mut(uri)
            .map(|it| (it.snapshot(), it.uri.clone(), it.version, it.is_small()));
        let Some((snapshot, uri, version, is_small)) = found else { return Ok(None) };
        let client = self.capabilities();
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

    /// Like [`Self::view`], but it fails unless the document is open, and at `version` if that is given.
    pub async fn view_of<T: Send + 'static>(
        &self,
        uri: &Uri,
        version: Option<i32>,
        work: impl FnOnce(View) -> T + Send + 'static,
    ) -> Result<T> {
        let work =
            move |view: View| version.is_none_or(|it| it == view.version).then(|| work(view));
        let answer = self.view(uri, work).await?;
        answer
            .ok_or_else(|| self.refuse(uri, &msg::document_not_open()))?
            .ok_or_else(|| self.refuse(uri, &msg::text_has_changed()))
    }

    pub fn diagnostics(&self, snapshot: &Snapshot) -> Vec<Diagnostic> {
        let convert = Convert { text: snapshot.text(), client: self.capabilities() };
        let of_maze = |maze: Snapshot| {
            maze.diagnostics()
                .iter()
                .map(|it| convert.diagnostic(it, maze.reading().locale()))
                .collect::<Vec<_>>()
        };
        // A fault in a setting that mazes share is a fault of each.
        let mut seen = std::collections::HashSet::new();
        let is_new = |it: &Diagnostic| {
            snapshot.mazes().len() == 1
                || seen.insert((it.range.start.line, it.range.start.character, it.message.clone()))
        };
        snapshot
            .mazes()
            .filter(Snapshot::is_ours)
            .flat_map(of_maze)
            .filter(is_new)
            .take(MAX_PUBLISHED)
            .collect()
    }

    pub fn publish(&self, uri: &Uri, diagnostics: Vec<Diagnostic>, version: Option<i32>) {
        #[derive(Serialize)]
        struct Params<'a> {
            uri: &'a Uri,
            diagnostics: Vec<Diagnostic>,
            #[serde(skip_serializing_if = "Option::is_none")]
            version: Option<i32>,
        }
        self.output.notify("textDocument/publishDiagnostics", Params { uri, diagnostics, version });
    }

    fn faults_of(&self, file: &ConfigFile, base: &Config) -> Vec<Diagnostic> {
        let convert = Convert { text: &file.text, client: self.capabilities() };
        let (level, locale) = file.fault_style(base);
        let faults = file.faults().into_iter().filter(|_| level != Level::Off);
        faults
            .map(|(span, message)| {
                convert.finding(RuleId::BadSetting, level, span, locale.say(message))
            })
            .collect()
    }

    pub fn show(&self, typ: MessageType, message: String) {
        self.output.notify("window/showMessage", ShowMessageParams { typ, message });
    }

    /// Analyses the newest text of each document that has changed.
    pub fn publish_changed(&self) {
        let mut workspace = self.workspace();
        // No editor pulls the diagnostics of a file that is not ours.
        for (uri, file) in std::mem::take(&mut workspace.unpublished_files) {
            let base = workspace.editor_settings.config_for(&uri);
            let faults = file.map(|file| self.faults_of(&file, &base));
            self.publish(&uri, faults.unwrap_or_default(), None);
        }
        // One at a time, so that a panic in one document loses no other.
        while let Some(uri) = workspace.unpublished.iter().next().cloned() {
            workspace.unpublished.remove(&uri);
            if let Some(document) = workspace.documents.get_mut(&uri) {
                let snapshot = document.snapshot();
                if !self.capabilities().pulls_diagnostics {
                    self.publish(
                        &document.uri,
                        self.diagnostics(&snapshot),
                        Some(document.version),
                    );
                }
            }
        }
    }

    /// Reads `maze.toml` again, and has the editor ask anew for whatever that changes.
    pub fn reconfigure(&self) {
        let has_changed = self.workspace().reconfigure();
        self.publish_changed();
        if !has_changed {
            return;
        }
        let editor = self.capabilities();
        let refreshes = [
            (editor.pulls_diagnostics, "workspace/diagnostic/refresh"),
            (editor.refreshes_tokens, "workspace/semanticTokens/refresh"),
            (editor.refreshes_lenses, "workspace/codeLens/refresh"),
        ];
        for (_, method) in refreshes.into_iter().filter(|&(is_wanted, _)| is_wanted) {
            self.ask(method, None);
        }
        if editor.refreshes_previews {
            self.output.notify("maze/refresh", json!({}));
        }
    }

    /// Looks at the disk from a thread of its own, since a network drive may be slow to answer.
    pub fn watch_settings_files(self: &Arc<Self>) {
        // WebAssembly has no disk. The editor sends it the files.
        if cfg!(target_family = "wasm") {
            return;
        }
        let (session, runtime) = (self.clone(), tokio::runtime::Handle::current());
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(watch::INTERVAL);
                let watched = session.workspace().watched.clone();
                if watched.has_changed() {
                    let session = session.clone();
                    drop(runtime.block_on(runtime.spawn(async move { session.reconfigure() })));
                }
            }
        });
    }

    /// Gives the editor's answer, or logs why there is none.
    ///
    /// The request runs in a task of its own. tower-lsp panics at the reply to a request whose
    /// future was dropped, as a cancelled handler's would be.
    pub fn ask(
        &self,
        method: &'static str,
        params: impl Into<Option<Value>>,
    ) -> JoinHandle<Option<Value>> {
        let request = framing::request(method, Some(self.client.next_request_id()), params.into());
        let (reply, output) = (self.client.clone().call(request), self.output.clone());
        tokio::spawn(async move {
            let log = |error: &Error| {
                let message = format!("The editor failed to answer {method}: {}", error.message);
                output.notify(
                    "window/logMessage",
                    LogMessageParams { typ: MessageType::WARNING, message },
                );
            };
            reply.await.ok()??.into_parts().1.inspect_err(log).ok()
        })
    }

    pub fn fetch_settings(self: &Arc<Self>) {
        if !self.capabilities().gives_settings {
            return;
        }
        let scopes = self.workspace().editor_settings.scopes();
        let item = |scope: &Option<Uri>| match scope {
            Some(folder) => json!({"section": "maze", "scopeUri": folder}),
            None => json!({"section": "maze"}),
        };
        let items: Vec<Value> = scopes.iter().map(item).collect();
        let (reply, session) =
            (self.ask("workspace/configuration", json!({"items": items})), self.clone());
        tokio::spawn(async move {
            if let Ok(Some(Value::Array(sections))) = reply.await {
                for (scope, section) in scopes.iter().zip(&sections) {
                    session.workspace().editor_settings.take_fetched(scope.as_ref(), section);
                }
                session.reconfigure();
            }
        });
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
            let registration = json!({"id": method, "method": method, "registerOptions": options});
            self.ask("client/registerCapability", json!({"registrations": [registration]}));
        }
    }
}
