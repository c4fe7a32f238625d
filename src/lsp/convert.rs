//! Between the protocol's types and ours.

use serde_json::{Value, json};
use tower_lsp::lsp_types as lsp;

use super::capabilities::{Capabilities, Encoding};
use crate::ide::{Completion, Hover, HoverFormat, Symbol, Token};
use crate::lint::Diagnostic;
use crate::messages::Locale;
use crate::notation::Role;
use crate::settings::{Level, RuleId};
use crate::text::{Edit, Lines, Pos, Span};

pub const SOURCE: &str = "maze-lsp";

/// Each role has a standard type, which every theme colours, and a modifier that names it.
const TOKENS: [(Role, &str, &str); 5] = [
    (Role::Wall, "comment", "wall"),
    (Role::Start, "function", "start"),
    (Role::Exit, "keyword", "exit"),
    (Role::Path, "string", "path"),
    (Role::DeadEnd, "number", "deadEnd"),
];

pub fn token_legend() -> lsp::SemanticTokensLegend {
    lsp::SemanticTokensLegend {
        token_types: TOKENS.map(|it| it.1.into()).to_vec(),
        token_modifiers: TOKENS.map(|it| it.2.into()).to_vec(),
    }
}

/// Converts for one text and one editor.
#[derive(Clone, Copy)]
pub struct Convert<'a> {
    pub text: &'a dyn Lines,
    pub client: Capabilities,
}

impl Convert<'_> {
    /// A position past the end stands at the end, and one inside a character before it.
    pub fn pos(self, lsp::Position { line, character }: lsp::Position) -> Pos {
        if line >= self.text.line_count() {
            return self.text.end();
        }
        let column = character as usize;
        let head = self.text.part(line, 0..column);
        if self.client.encoding == Encoding::Utf8 || (head.len() == column && head.is_ascii()) {
            return Pos::new(line, head.len());
        }
        let head = self.text.part(line, 0..column.saturating_mul(4));
        let mut units = 0;
        let past = head.char_indices().find(|&(at, glyph)| {
            units += self.client.encoding.units(&head[at..at + glyph.len_utf8()]);
            units > character
        });
        Pos::new(line, past.map_or(head.len(), |it| it.0))
    }

    /// A reversed range is put in order.
    pub fn span(self, range: lsp::Range) -> Span {
        let (start, end) = (self.pos(range.start), self.pos(range.end));
        Span { start: start.min(end), end: start.max(end) }
    }

    fn units(self, line: u32, from: u32, to: u32) -> u32 {
        match self.client.encoding {
            Encoding::Utf8 => to - from,
            encoding => encoding.units(&self.text.part(line, from as usize..to as usize)),
        }
    }

    /// For many spans, which stand side by side on their lines: each line is fetched once.
    pub fn ranges(self, spans: &[Span]) -> Vec<lsp::Range> {
        let mut ranges = Vec::with_capacity(spans.len());
        for spans in spans.chunk_by(|a, b| a.start.line == b.start.line) {
            let line = spans[0].start.line;
            let is_plain = self.text.line(line).is_ascii();
            let as_it_is = |pos: Pos| lsp::Position::new(pos.line, pos.byte);
            ranges.extend(spans.iter().map(|&span| match is_plain && span.end.line == line {
                true => lsp::Range::new(as_it_is(span.start), as_it_is(span.end)),
                false => self.range(span),
            }));
        }
        ranges
    }

    pub fn range(self, Span { start, end }: Span) -> lsp::Range {
        let first = self.units(start.line, 0, start.byte);
        let last = match start.line == end.line {
            true => first + self.units(end.line, start.byte, end.byte),
            false => self.units(end.line, 0, end.byte),
        };
        lsp::Range::new(lsp::Position::new(start.line, first), lsp::Position::new(end.line, last))
    }

    pub fn diagnostic(
        self,
        Diagnostic { rule, level, span, message, .. }: &Diagnostic,
        locale: Locale,
    ) -> lsp::Diagnostic {
        self.finding(*rule, *level, *span, locale.say(message))
    }

    pub fn finding(
        self,
        rule: RuleId,
        level: Level,
        span: Span,
        message: String,
    ) -> lsp::Diagnostic {
        let is_faded = self.client.fades_diagnostics && rule == RuleId::SealedRegion;
        lsp::Diagnostic {
            range: self.range(span),
            severity: Some(match level {
                Level::Error => lsp::DiagnosticSeverity::ERROR,
                Level::Warning => lsp::DiagnosticSeverity::WARNING,
                Level::Info => lsp::DiagnosticSeverity::INFORMATION,
                Level::Hint | Level::Off => lsp::DiagnosticSeverity::HINT,
            }),
            code: Some(lsp::NumberOrString::String(rule.name().to_owned())),
            source: Some(SOURCE.to_owned()),
            message,
            tags: is_faded.then(|| vec![lsp::DiagnosticTag::UNNECESSARY]),
            ..Default::default()
        }
    }

    pub fn hover(self, hover: &Hover) -> lsp::Hover {
        let kind = match self.client.hover_format {
            HoverFormat::PlainText => lsp::MarkupKind::PlainText,
            HoverFormat::Markdown | HoverFormat::Illustrated => lsp::MarkupKind::Markdown,
        };
        let value = hover.format(self.client.hover_format);
        lsp::Hover {
            contents: lsp::HoverContents::Markup(lsp::MarkupContent { kind, value }),
            range: Some(self.range(hover.span)),
        }
    }

    pub fn completion(self, completion: Completion) -> lsp::CompletionItem {
        lsp::CompletionItem {
            label: completion.label.to_owned(),
            kind: Some(if completion.is_key {
                lsp::CompletionItemKind::PROPERTY
            } else {
                lsp::CompletionItemKind::VALUE
            }),
            documentation: Some(lsp::Documentation::String(completion.doc)),
            text_edit: Some(
                lsp::TextEdit::new(self.range(completion.span), completion.text).into(),
            ),
            ..Default::default()
        }
    }

    #[expect(deprecated, reason = "lsp-types has no way to leave the field `deprecated` out")]
    pub fn symbols(self, uri: &str, symbols: Vec<Symbol>) -> lsp::DocumentSymbolResponse {
        let kind = lsp::SymbolKind::CONSTANT;
        let symbols = symbols.into_iter().map(|symbol| (symbol.name, self.range(symbol.span)));
        if self.client.nests_symbols {
            let nested = |(name, range)| lsp::DocumentSymbol {
                name,
                detail: None,
                kind,
                tags: None,
                deprecated: None,
                range,
                selection_range: range,
                children: None,
            };
            return symbols.map(nested).collect::<Vec<_>>().into();
        }
        let flat = |(name, range)| {
            Some(lsp::SymbolInformation {
                name,
                kind,
                tags: None,
                deprecated: None,
                location: lsp::Location::new(uri.parse().ok()?, range),
                container_name: None,
            })
        };
        symbols.filter_map(flat).collect::<Vec<_>>().into()
    }

    pub fn tokens(self, tokens: &[Token]) -> lsp::SemanticTokens {
        let mut data = Vec::with_capacity(tokens.len());
        let mut previous_line = 0;
        for tokens in tokens.chunk_by(|a, b| a.span.start.line == b.span.start.line) {
            let line = tokens[0].span.start.line;
            let content = self.text.line(line);
            let units = |from: u32, to: u32| {
                self.client.encoding.units(&content[from as usize..to as usize])
            };
            let mut previous_start = 0;
            for Token { span, role } in tokens {
                let kind = TOKENS.iter().position(|it| it.0 == *role).unwrap_or(0) as u32;
                data.push(lsp::SemanticToken {
                    delta_line: line - std::mem::replace(&mut previous_line, line),
                    delta_start: units(
                        std::mem::replace(&mut previous_start, span.start.byte),
                        span.start.byte,
                    ),
                    length: units(span.start.byte, span.end.byte),
                    token_type: kind,
                    token_modifiers_bitset: 1 << kind,
                });
            }
        }
        lsp::SemanticTokens { result_id: None, data }
    }

    /// As JSON, since lsp-types would escape the URI in its own way.
    pub fn workspace_edit(self, uri: &str, version: i32, mut edits: Vec<Edit>) -> Value {
        edits.sort_by_key(|edit| edit.span);
        let edit = |edit: Edit| {
            Value::from_iter([
                ("range", json!(self.range(edit.span))),
                ("newText", edit.text.into()),
            ])
        };
        let edits: Value = edits.into_iter().map(edit).collect();
        if !self.client.versions_edits {
            return Value::from_iter([("changes", Value::from_iter([(uri, edits)]))]);
        }
        let change = Value::from_iter([
            ("textDocument", json!({"uri": uri, "version": version})),
            ("edits", edits),
        ]);
        Value::from_iter([("documentChanges", vec![change])])
    }
}
