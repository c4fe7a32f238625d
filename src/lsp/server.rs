//! The protocol's methods.

use std::sync::Arc;

use serde_json::Value;
use tower_lsp::LanguageServer;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::*;

use super::capabilities::Capabilities;
use super::commands::{self, COMMAND, Call, SHOW};
use super::editor_settings::{EditorSettings, settings_in};
use super::sent_files::{SentFile, SentFiles};
use super::session::{Session, View};
use super::transport::Hooks;
use super::{convert, offer, tokens, watchdog};
use crate::ide::{Click, Lens, Snapshot, Solver};
use crate::messages::msg;

/// The client's own command, which opens its preview on one maze of a document.
const SHOW_PREVIEW: &str = "maze.showPreviewOf";
/// So many mazes of one file get lenses and symbols. An editor asks for all after each edit.
const MAX_MAZES_SHOWN: usize = 1000;

/// The text's own language server has the colours, symbols and highlights.
fn is_guest(snapshot: &Snapshot) -> bool {
    snapshot.reading().config.is_guest
}

pub struct Server(pub Arc<Session>);

impl Server {
    pub async fn take_file(&self, file: SentFile) {
        self.0.workspace().sent_files.get_or_insert_default().take(file);
        self.0.reconfigure();
    }
}

impl Hooks for Server {
    fn introduce(&self, params: &Value) {
        self.0.capabilities.get_or_init(|| Capabilities::read(&params["capabilities"]));
        self.0.workspace().editor_settings = EditorSettings::new(params);
        self.0.workspace().sent_files = self.0.capabilities().sends_files.then(SentFiles::default);
        if let Some(editor) = params["processId"].as_i64().and_then(|id| id.try_into().ok()) {
            watchdog::end_with_editor(editor);
        }
    }

    fn catch_up(&self) {
        self.0.publish_changed();
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Server {
    async fn initialize(&self, _: InitializeParams) -> Result<InitializeResult> {
        let info = ServerInfo {
            name: convert::SOURCE.to_owned(),
            version: Some(env!("CARGO_PKG_VERSION").to_owned()),
        };
        Ok(InitializeResult {
            capabilities: offer::to(self.0.capabilities()),
            server_info: Some(info),
        })
    }

    async fn initialized(&self, _: InitializedParams) {
        self.0.register_for_changes();
        self.0.fetch_settings();
        self.0.watch_settings_files();
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn did_open(
        &self,
        DidOpenTextDocumentParams { text_document: document }: DidOpenTextDocumentParams,
    ) {
        self.0.workspace().open(
            document.uri.into(),
            &document.text,
            document.version,
            document.language_id,
        );
    }

    async fn did_change(
        &self,
        DidChangeTextDocumentParams { text_document, content_changes }: DidChangeTextDocumentParams,
    ) {
        let (uri, mut workspace) = (text_document.uri.into(), self.0.workspace());
        if let Some(document) = workspace.documents.get_mut(&uri) {
            content_changes
                .iter()
                .for_each(|change| document.change(change, self.0.capabilities()));
            document.version = text_document.version;
            workspace.unpublished.insert(uri);
        }
    }

    async fn did_close(
        &self,
        DidCloseTextDocumentParams { text_document }: DidCloseTextDocumentParams,
    ) {
        let closed = self.0.workspace().documents.remove(&text_document.uri.into());
        if let Some(document) = closed.filter(|_| !self.0.capabilities().pulls_diagnostics) {
            self.0.publish(&document.uri, Vec::new(), None);
        }
    }

    async fn did_change_workspace_folders(
        &self,
        DidChangeWorkspaceFoldersParams { event }: DidChangeWorkspaceFoldersParams,
    ) {
        for folder in event.removed {
            self.0.workspace().editor_settings.remove_folder(&folder.uri.into());
        }
        for folder in event.added {
            self.0.workspace().editor_settings.add_folder(folder.uri.into());
        }
        self.0.fetch_settings();
    }

    async fn did_change_watched_files(&self, _: DidChangeWatchedFilesParams) {
        self.0.reconfigure();
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        let sent = settings_in(&params.settings);
        // What an editor sends says nothing of its folders.
        let is_whole = !sent.is_empty() && !self.0.workspace().editor_settings.has_folders();
        if !sent.is_empty() || !self.0.capabilities().gives_settings {
            self.0.workspace().editor_settings.take_sent(sent);
            self.0.reconfigure();
        }
        if !is_whole {
            self.0.fetch_settings();
        }
    }

    async fn diagnostic(
        &self,
        params: DocumentDiagnosticParams,
    ) -> Result<DocumentDiagnosticReportResult> {
        let snapshot = self
            .0
            .workspace()
            .documents
            .get_mut(&params.text_document.uri.into())
            .map(|it| it.snapshot());
        let items = snapshot.map(|it| self.0.diagnostics(&it)).unwrap_or_default();
        let full_document_diagnostic_report =
            FullDocumentDiagnosticReport { result_id: None, items };
        let report = RelatedFullDocumentDiagnosticReport {
            related_documents: None,
            full_document_diagnostic_report,
        };
        Ok(DocumentDiagnosticReport::Full(report).into())
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        let TextDocumentPositionParams { text_document, position } =
            params.text_document_position_params;
        let hover = move |View { snapshot, convert, .. }: View| {
            let pos = convert.pos(position);
            Some(convert.hover(&snapshot.at(pos).hover(pos)?))
        };
        Ok(self.0.view(&text_document.uri.into(), hover).await?.flatten())
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        let TextDocumentPositionParams { text_document, position } = params.text_document_position;
        let complete = move |View { snapshot, convert, .. }: View| {
            let completions = snapshot.completions(convert.pos(position));
            CompletionResponse::Array(
                completions.into_iter().map(|it| convert.completion(it)).collect(),
            )
        };
        self.0.view(&text_document.uri.into(), complete).await
    }

    async fn document_highlight(
        &self,
        params: DocumentHighlightParams,
    ) -> Result<Option<Vec<DocumentHighlight>>> {
        let TextDocumentPositionParams { text_document, position } =
            params.text_document_position_params;
        let highlight = move |View { snapshot, convert, .. }: View| {
            let pos = convert.pos(position);
            let spans =
                if is_guest(snapshot) { Vec::new() } else { snapshot.at(pos).highlights(pos) };
            spans
                .into_iter()
                .map(|span| DocumentHighlight { range: convert.range(span), kind: None })
                .collect()
        };
        self.0.view(&text_document.uri.into(), highlight).await
    }

    async fn document_symbol(
        &self,
        params: DocumentSymbolParams,
    ) -> Result<Option<DocumentSymbolResponse>> {
        let symbols = |View { uri, snapshot, convert, .. }: View| {
            let mazes = snapshot.mazes().filter(|it| !is_guest(it)).take(MAX_MAZES_SHOWN);
            convert.symbols(uri.as_str(), mazes.flat_map(|it| it.symbols()).collect())
        };
        self.0.view(&params.text_document.uri.into(), symbols).await
    }

    async fn semantic_tokens_full(
        &self,
        params: SemanticTokensParams,
    ) -> Result<Option<SemanticTokensResult>> {
        let tokens = |view: View| {
            Some(
                view.convert
                    .tokens(&tokens::all(view.snapshot).filter(|_| !is_guest(view.snapshot))?)
                    .into(),
            )
        };
        Ok(self.0.view(&params.text_document.uri.into(), tokens).await?.flatten())
    }

    async fn semantic_tokens_range(
        &self,
        params: SemanticTokensRangeParams,
    ) -> Result<Option<SemanticTokensRangeResult>> {
        let range = params.range;
        let tokens = move |View { snapshot, convert, .. }: View| {
            let span = convert.span(range);
            let end =
                span.end.line + u32::from(span.end.byte > 0 || span.start.line == span.end.line);
            let most = if is_guest(snapshot) { 0 } else { tokens::MAX_IN_RANGE };
            convert.tokens(&snapshot.tokens(span.start.line..end, most)).into()
        };
        self.0.view(&params.text_document.uri.into(), tokens).await
    }

    async fn code_lens(&self, params: CodeLensParams) -> Result<Option<Vec<CodeLens>>> {
        self.0
            .view(&params.text_document.uri.into(), |View { uri, snapshot, convert, .. }| {
                // A lens outlives the version that it was made for, and means the text that is there now.
                let lens = |maze: &Snapshot, Lens { span, title, click }| {
                    let command = match click {
                        Click::Perform(action) if convert.client.applies_edits => {
                            Call::new(uri, None, maze, action).command(title)
                        }
                        Click::Preview if convert.client.refreshes_previews => Command::new(
                            title,
                            SHOW_PREVIEW.to_owned(),
                            Some(vec![uri.as_str().into(), maze.place().into()]),
                        ),
                        Click::Explain => {
                            let explained =
                                msg::aside(maze.verdict(Solver::Stack), maze.assumptions());
                            let message = maze.headline(&msg::sentence(explained));
                            Command::new(title, SHOW.to_owned(), Some(vec![message.into()]))
                        }
                        _ => return None,
                    };
                    Some(CodeLens {
                        range: convert.range(span),
                        command: Some(command),
                        data: None,
                    })
                };
                let lenses = |maze: Snapshot| {
                    maze.lenses().into_iter().filter_map(|it| lens(&maze, it)).collect::<Vec<_>>()
                };
                snapshot.mazes().take(MAX_MAZES_SHOWN).flat_map(lenses).collect()
            })
            .await
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        self.0
            .view(&params.text_document.uri.clone().into(), move |view| {
                commands::list(&view, params)
            })
            .await
    }

    async fn code_action_resolve(&self, mut listed: CodeAction) -> Result<CodeAction> {
        if listed.data.is_some() {
            let call = Call::parse(listed.data.clone())?;
            let uri = call.uri.clone();
            let (edit, toml) = self
                .0
                .prepare_edit(&uri, call.version, move |view| call.perform(view, drop))
                .await?;
            if !toml.is_empty() {
                return Err(self.0.refuse(&uri, &msg::only_command_writes_toml()));
            }
            listed.edit = edit.and_then(|edit| serde_json::from_value(edit).ok());
        }
        Ok(listed)
    }

    async fn execute_command(&self, mut params: ExecuteCommandParams) -> Result<Option<Value>> {
        if let (SHOW, [Value::String(message)]) = (&*params.command, &params.arguments[..]) {
            self.0.show(MessageType::INFO, message.clone());
            return Ok(None);
        }
        if params.command != COMMAND {
            return Err(Error::invalid_params(format!("the commands are {COMMAND} and {SHOW}")));
        }
        let call = Call::parse(params.arguments.pop())?;
        let (session, locale) = (self.0.clone(), self.0.locale_of(&call.uri));
        let tell =
            move |note| session.show(MessageType::INFO, locale.say(&msg::converted_but(note)));
        // Editors show a message more kindly than a failed request.
        if let Err(refusal) = self
            .0
            .apply(&call.uri.clone(), call.version, move |view| call.perform(view, tell))
            .await
        {
            let reason = refusal.message.trim_end_matches(['.', '?', '。', '？']);
            self.0.show(MessageType::WARNING, locale.say(&msg::nothing_changed(reason)));
        }
        Ok(None)
    }
}
