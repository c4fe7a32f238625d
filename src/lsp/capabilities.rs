//! What the editor can do, as plain flags.

use serde_json::Value;

use crate::ide::HoverFormat;

/// The unit in which the editor counts columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    #[default]
    Utf16,
    Utf32,
}

impl Encoding {
    pub fn name(self) -> &'static str {
        ["utf-8", "utf-16", "utf-32"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Utf8, Self::Utf16, Self::Utf32].into_iter().find(|it| it.name() == name)
    }

    pub fn units(self, text: &str) -> u32 {
        (match self {
            _ if text.is_ascii() => text.len(),
            Self::Utf8 => text.len(),
            Self::Utf16 => text.encode_utf16().count(),
            Self::Utf32 => text.chars().count(),
        }) as u32
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Capabilities {
    pub encoding: Encoding,
    pub hover_format: HoverFormat,
    /// An editor that can't be told to pull again would keep stale ones, so it has them pushed.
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
    pub refreshes_tokens: bool,
    pub refreshes_lenses: bool,
    pub refreshes_previews: bool,
    pub sends_files: bool,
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
            hover_format: match at("/textDocument/hover/contentFormat/0").as_str() {
                Some("markdown") if is_on("/experimental/mazeHoverImage") => {
                    HoverFormat::Illustrated
                }
                Some("markdown") => HoverFormat::Markdown,
                _ => HoverFormat::PlainText,
            },
            pulls_diagnostics: at("/textDocument/diagnostic").is_object()
                && is_on("/workspace/diagnostics/refreshSupport"),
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
            refreshes_tokens: is_on("/workspace/semanticTokens/refreshSupport"),
            refreshes_lenses: is_on("/workspace/codeLens/refreshSupport"),
            refreshes_previews: is_on("/experimental/mazeRefresh"),
            sends_files: is_on("/experimental/mazeFiles"),
        }
    }
}
