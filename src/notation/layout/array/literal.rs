//! Finds the rows of a literal: its innermost brackets, or its strings.

use std::ops::Range;

use super::tokens::{Token, coarse_tokens, tokens};
use crate::notation::layout::Format;
use crate::notation::size::{Number, SizeLine};
use crate::text::{Lines, Pos, Span};

pub struct Literal {
    pub format: Format,
    pub rows: Vec<Span>,
    pub size: Option<SizeLine>,
    /// The first line below it.
    pub end: u32,
}

/// What has been seen of a literal so far.
#[derive(Default)]
struct Reader {
    rows: Vec<Span>,
    has_strings: bool,
    is_declared: bool,
    is_nested: bool,
    is_over: bool,
    depth: usize,
    /// The innermost open bracket could be a row, as that of `int[5]` can't.
    is_in_row: bool,
    /// That bracket is a call's: a row in `listOf(0, 1)`, and no level of `array([0, 1])`.
    is_in_call: bool,
    cells: Option<Span>,
    /// Where a name ends, or an index after one.
    name_end: Option<Pos>,
}

impl Reader {
    /// `span` gives the place of bytes in `code`.
    fn take(
        &mut self,
        token: Token,
        code: &str,
        bytes: Range<usize>,
        span: impl Fn(Range<usize>) -> Span,
    ) {
        let whole = span(bytes.clone());
        match token {
            Token::Open(bracket) => {
                let follows_name = code[..bytes.start].ends_with(char::is_alphanumeric)
                    || self.name_end == Some(whole.start);
                self.is_nested |= self.is_in_row && !self.is_in_call;
                self.is_in_call = bracket == b'(' && follows_name;
                self.depth += 1;
                (self.is_in_row, self.cells) = (bracket != b'[' || !follows_name, None);
            }
            Token::Close => {
                self.depth = self.depth.saturating_sub(1);
                self.name_end = self.cells.is_none().then_some(whole.end);
                self.rows.extend(self.cells.take());
                self.is_in_row = false;
                // Rows without outer brackets go on to the end, as do those appended to `[]`.
                self.is_declared &= self.depth > 0 || !self.rows.is_empty();
                let is_whole = self.is_nested || self.is_declared || self.has_strings;
                self.is_over = self.depth == 0 && is_whole && !self.rows.is_empty();
            }
            Token::Break => self.rows.extend(self.cells.take()),
            Token::Row(inner) if self.rows.is_empty() || self.has_strings => {
                (self.has_strings, self.is_in_row, self.cells) = (true, false, None);
                self.rows.push(span(inner));
            }
            Token::Cell(_) | Token::Row(_) if self.is_in_row && !self.has_strings => {
                self.cells = Some(self.cells.unwrap_or(whole).to(whole))
            }
            Token::Cell(_) | Token::Row(_) => {}
        }
    }
}

impl Literal {
    /// Reads from `from`, up to line `end` at most.
    pub fn read(text: &dyn Lines, from: Pos, mut end: u32) -> Self {
        let declaration = text.part(from.line, 0..from.byte as usize);
        let size = dimensions(from.line, &declaration);
        let mut reader = Reader { is_declared: declaration.contains('='), ..Reader::default() };
        let mut in_comment = false;
        for line in from.line..end {
            crate::cancel::checkpoint();
            let skip = if line == from.line { from.byte as usize } else { 0 };
            let code = text.part(line, skip..usize::MAX);
            let span =
                |bytes: Range<usize>| Span::on_line(line, skip + bytes.start..skip + bytes.end);
            coarse_tokens(&code, &mut in_comment, |token, bytes| {
                if !reader.is_over {
                    reader.take(token, &code, bytes, span);
                }
            });
            if reader.is_over {
                end = line + 1;
                break;
            }
        }
        let Reader { mut rows, cells, has_strings, is_nested, .. } = reader;
        rows.extend(cells);
        if let (false, &[all]) = (is_nested || has_strings, &rows[..]) {
            rows = split_flat(text, all, size.map(|size| size.second.value));
        }
        Self { format: if has_strings { Format::Packed } else { Format::Array }, rows, size, end }
    }

    /// The row on a line that holds one whole row and nothing that reaches past it.
    pub fn lone_row(text: &dyn Lines, line: u32, format: Format) -> Option<Span> {
        let code = text.line(line);
        let mut found: Vec<(Token, Range<usize>)> = Vec::new();
        let (mut cells, mut in_comment) = (None::<Range<usize>>, false);
        coarse_tokens(&code, &mut in_comment, |token, bytes| match token {
            Token::Cell(_) if found.len() == 1 => {
                cells = Some(cells.as_ref().map_or(bytes.start, |it| it.start)..bytes.end)
            }
            _ => found.push((token, bytes)),
        });
        let row = match (format, &found[..], cells) {
            (Format::Array, [(Token::Open(_), _), (Token::Close, _)], Some(cells)) => cells,
            (Format::Packed, [(Token::Row(inner), _)], None) => inner.clone(),
            _ => return None,
        };
        (!in_comment && !code.contains("*/")).then(|| Span::on_line(line, row))
    }
}

/// The `[5][7]` of a declaration.
fn dimensions(line: u32, declaration: &str) -> Option<SizeLine> {
    let in_brackets = |number: &Number| {
        declaration[..number.span.start.byte as usize].ends_with('[')
            && declaration[number.span.end.byte as usize..].starts_with(']')
    };
    let mut numbers = Number::all(line, declaration).filter(in_brackets);
    Some(SizeLine::capacity(numbers.next()?, numbers.next()?))
}

/// Cuts one list of cells into rows: by the declared width, else by lines.
fn split_flat(text: &dyn Lines, all: Span, width: Option<u32>) -> Vec<Span> {
    let mut rows: Vec<Span> = Vec::new();
    let (mut in_comment, mut cells) = (false, 0_u32);
    for line in all.start.line..=all.end.line {
        let skip = if line == all.start.line { all.start.byte as usize } else { 0 };
        let end = if line == all.end.line { all.end.byte as usize } else { usize::MAX };
        let code = text.part(line, skip..end);
        tokens(&code, &mut in_comment, |_, bytes| {
            let cell = Span::on_line(line, skip + bytes.start..skip + bytes.end);
            let goes_on = |row: &&mut Span| match width {
                Some(width) => !cells.is_multiple_of(width),
                None => row.end.line == line,
            };
            match rows.last_mut().filter(goes_on) {
                Some(row) => row.end = cell.end,
                None => rows.push(cell),
            }
            cells += 1;
        });
    }
    rows
}
