//! What the editor can do, as plain flags, and what the server offers it in turn.

use serde_json::Value;
use tower_lsp::lsp_types::*;

use super::commands::{COMMAND, SHOW};
use super::convert::{self, Encoding};
use crate::ide::Action;

#[derive(Clone, Copy, Debug, Default)]
pub struct Capabilities {
    pub encoding: Encoding,
    pub markdown_hover: bool,
    pub pulls_diagnostics: bool,
    pub fades_diagnostics: bool,
    pub applies_edits: bool,
    pub versions_edits: bool,
    pub action_literals: bool,
    pub prefers_actions: bool,
    pub resolves_action_edits: bool,
    pub nests_symbols: bool,
    pub gives_settings: bool,
    pub registers_settings: bool,
    pub watches_files: bool,
    pub refreshes_diagnostics: bool,
    pub refreshes_tokens: bool,
    pub refreshes_lenses: bool,
    pub refreshes_previews: bool,
}

impl Capabilities {
    pub fn read(client: &Value) -> Self {
        let at = |path: &str| client.pointer(path).unwrap_or(&Value::Null);
        let is_on = |path: &str| at(path) == true;
        let lists =
            |path: &str, item: Value| at(path).as_array().is_some_and(|it| it.contains(&item));
        let encodings = at("/general/positionEncodings").as_array().into_iter().flatten();
        Self {
            encoding: encodings
                .filter_map(|name| Encoding::named(name.as_str()?))
                .next()
                .unwrap_or_default(),
            markdown_hover: at("/textDocument/hover/contentFormat/0") == "markdown",
            pulls_diagnostics: at("/textDocument/diagnostic").is_object(),
            fades_diagnostics: lists(
                "/textDocument/publishDiagnostics/tagSupport/valueSet",
                1.into(),
            ),
            applies_edits: is_on("/workspace/applyEdit"),
            versions_edits: is_on("/workspace/workspaceEdit/documentChanges"),
            action_literals: at("/textDocument/codeAction/codeActionLiteralSupport").is_object(),
            prefers_actions: is_on("/textDocument/codeAction/isPreferredSupport"),
            resolves_action_edits: is_on("/textDocument/codeAction/dataSupport")
                && lists("/textDocument/codeAction/resolveSupport/properties", "edit".into()),
            nests_symbols: is_on("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
            gives_settings: is_on("/workspace/configuration"),
            registers_settings: is_on("/workspace/didChangeConfiguration/dynamicRegistration"),
            watches_files: is_on("/workspace/didChangeWatchedFiles/dynamicRegistration"),
            refreshes_diagnostics: is_on("/workspace/diagnostics/refreshSupport"),
            refreshes_tokens: is_on("/workspace/semanticTokens/refreshSupport"),
            refreshes_lenses: is_on("/workspace/codeLens/refreshSupport"),
            refreshes_previews: is_on("/experimental/mazeRefresh"),
        }
    }

    pub fn of_server(self) -> ServerCapabilities {
        let sync = TextDocumentSyncOptions {
            open_close: Some(true),
            change: Some(TextDocumentSyncKind::INCREMENTAL),
            save: Some(true.into()),
            ..Default::default()
        };
        let actions = CodeActionOptions {
            code_action_kinds: Some(Action::KINDS.map(CodeActionKind::new).to_vec()),
            resolve_provider: Some(self.resolves_action_edits && !self.applies_edits),
            ..Default::default()
        };
        let tokens = SemanticTokensOptions {
            legend: convert::token_legend(),
            range: Some(true),
            full: Some(SemanticTokensFullOptions::Bool(true)),
            ..Default::default()
        };
        let diagnostics = DiagnosticOptions {
            identifier: Some(convert::SOURCE.to_owned()),
            ..Default::default()
        };
        ServerCapabilities {
            position_encoding: Some(PositionEncodingKind::new(self.encoding.name())),
            text_document_sync: Some(sync.into()),
            hover_provider: Some(true.into()),
            completion_provider: Some(CompletionOptions {
                trigger_characters: Some(vec![":".to_owned(), "=".to_owned()]),
                ..Default::default()
            }),
            code_action_provider: Some(if self.action_literals {
                actions.into()
            } else {
                true.into()
            }),
            code_lens_provider: Some(CodeLensOptions { resolve_provider: Some(false) }),
            document_highlight_provider: Some(OneOf::Left(true)),
            document_symbol_provider: Some(OneOf::Left(true)),
            semantic_tokens_provider: Some(tokens.into()),
            execute_command_provider: Some(ExecuteCommandOptions {
                commands: [COMMAND, SHOW].map(String::from).to_vec(),
                ..Default::default()
            }),
            diagnostic_provider: self
                .pulls_diagnostics
                .then_some(DiagnosticServerCapabilities::Options(diagnostics)),
            ..Default::default()
        }
    }
}
