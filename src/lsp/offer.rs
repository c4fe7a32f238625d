//! What the server offers an editor.

use tower_lsp::lsp_types::*;

use super::capabilities::Capabilities;
use super::commands::{COMMAND, SHOW};
use super::convert;
use crate::ide::Action;

pub fn to(editor: Capabilities) -> ServerCapabilities {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::INCREMENTAL),
        ..Default::default()
    };
    let actions = CodeActionOptions {
        code_action_kinds: Some(Action::KINDS.map(CodeActionKind::new).to_vec()),
        resolve_provider: Some(editor.resolves_action_edits && !editor.applies_edits),
        ..Default::default()
    };
    let tokens = SemanticTokensOptions {
        legend: convert::token_legend(),
        range: Some(true),
        full: Some(SemanticTokensFullOptions::Bool(true)),
        ..Default::default()
    };
    let diagnostics =
        DiagnosticOptions { identifier: Some(convert::SOURCE.to_owned()), ..Default::default() };
    let folders = WorkspaceFoldersServerCapabilities {
        supported: Some(true),
        change_notifications: Some(OneOf::Left(true)),
    };
    ServerCapabilities {
        position_encoding: Some(PositionEncodingKind::new(editor.encoding.name())),
        text_document_sync: Some(sync.into()),
        hover_provider: Some(true.into()),
        completion_provider: Some(CompletionOptions {
            trigger_characters: Some(vec![":".to_owned(), "=".to_owned()]),
            ..Default::default()
        }),
        code_action_provider: Some(if editor.action_literals {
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
        diagnostic_provider: editor
            .pulls_diagnostics
            .then_some(DiagnosticServerCapabilities::Options(diagnostics)),
        workspace: Some(WorkspaceServerCapabilities {
            workspace_folders: Some(folders),
            file_operations: None,
        }),
        ..Default::default()
    }
}
