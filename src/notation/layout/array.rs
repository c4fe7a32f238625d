//! Array literals as pasted from C, Java, Python, JSON and their kin.

use std::borrow::Cow;
use std::ops::Range;

use super::Format;
use crate::notation::glyph::sole;
use crate::notation::size::{Number, SizeLine};
use crate::text::{Lines, Pos, Span};

enum Token {
    Open(u8),
    Close,
    /// A word, a number or a quoted character, without its quotes.
    Cell(Range<usize>),
    /// A longer string, likewise: a packed row.
    Row(Range<usize>),
}

/// Calls `visit` with each token and its first byte, skipping commas, spaces and comments.
#[inline]
fn tokens(code: &str, in_comment: &mut bool, mut visit: impl FnMut(Token, usize)) {
    let bytes = code.as_bytes();
    let after = |from: usize, end: &str| code[from..].find(end).map(|at| from + at + end.len());
    let mut at = 0;
    while at < bytes.len() {
        let start = at;
        if *in_comment {
            *in_comment = after(at, "*/").is_none();
            at = after(at, "*/").unwrap_or(bytes.len());
            continue;
        }
        at += 1;
        match bytes[start..] {
            [b',' | b' ' | b'\t' | b'\r' | b'\n' | b';', ..] => {}
            [open @ (b'{' | b'['), ..] => visit(Token::Open(open), start),
            [b'}' | b']', ..] => visit(Token::Close, start),
            [b'/', b'*', ..] => (*in_comment, at) = (true, at + 1),
            [b'/', b'/', ..] => at = after(at, "\n").unwrap_or(bytes.len()),
            [b'#', ..] if is_python_comment(&code[at..]) => {
                at = after(at, "\n").unwrap_or(bytes.len())
            }
            [quote @ (b'\'' | b'"'), ..] => {
                let end = bytes[at..].iter().position(|&byte| byte == quote || byte == b'\n');
                let inner = at..end.map_or(bytes.len(), |end| at + end);
                at = inner.end + 1;
                let is_row = inner.len() > 1 && code[inner.clone()].chars().nth(1).is_some();
                visit(if is_row { Token::Row(inner) } else { Token::Cell(inner) }, start);
            }
            _ => {
                at +=
                    bytes[at..].iter().take_while(|byte| !b", \t\r\n;{}[]/".contains(byte)).count();
                visit(Token::Cell(start..at), start);
            }
        }
    }
}

/// A `#` with words after it, as opposed to a wall without quotes.
fn is_python_comment(rest: &str) -> bool {
    let mut words = rest.trim_start_matches(' ').chars();
    words.next().is_some_and(char::is_alphanumeric)
        && words.next().is_some_and(|it| !",]} ".contains(it))
}

#[inline]
pub fn scan(row: &str, mut visit: impl FnMut(char, Range<usize>)) {
    tokens(row, &mut false, |token, _| {
        if let Token::Cell(slot) | Token::Row(slot) = token {
            visit(sole(&row[slot.clone()]), slot);
        }
    });
}

/// Where a literal begins, past its declaration, if the first `lines` of the text look like one.
pub fn detect(text: &dyn Lines, lines: &[u32]) -> Option<Pos> {
    let heads: Vec<_> = lines.iter().map(|&line| text.part(line, 0..200)).collect();
    let is_punctuated = |head: &&Cow<str>| head.contains(['{', '}', '[', ']', '"', '\'', ',']);
    let is_code =
        |from: usize| heads[from..].iter().filter(is_punctuated).count() * 2 >= heads.len() - from;
    heads.iter().zip(lines).enumerate().filter(|it| is_code(it.0)).find_map(
        |(place, (head, &line))| {
            let code = head.trim_start_matches([' ', '\t', '\u{feff}']);
            let opens = |code: &str| code.trim_start().starts_with(['{', '[']);
            let is_caption = code.starts_with('[')
                && code.matches(char::is_alphabetic).count() > 3
                && !code.contains([',', '"', '\'']);
            let is_string_row = code.starts_with('"')
                && code.matches('"').count() == 2
                && !code.contains(' ')
                && code.trim_end().ends_with("\",");
            if (opens(code) && !is_caption) || is_string_row {
                return Some(Pos::new(line, head.len() - code.len()));
            }
            let (declaration, value) = head.split_once('=')?;
            let next_opens =
                value.trim().is_empty() && heads.get(place + 1).is_some_and(|it| opens(it));
            (!declaration.contains(['"', '\'']) && (value.contains(['{', '[']) || next_opens))
                .then(|| Pos::new(line, declaration.len() + 1))
        },
    )
}

pub struct Literal {
    pub format: Format,
    pub rows: Vec<Span>,
    pub size: Option<SizeLine>,
    /// The first line below it.
    pub end: u32,
}

impl Literal {
    /// Rows are the innermost brackets, or the strings, from `from` up to line `end`.
    pub fn read(text: &dyn Lines, from: Pos, end: u32) -> Self {
        let declaration = text.part(from.line, 0..from.byte as usize);
        let size = dimensions(from.line, &declaration);
        let mut literal = Self { format: Format::Array, rows: Vec::new(), size, end };
        let (mut in_comment, mut depth, mut is_nested, mut is_over) =
            (false, 0_usize, false, false);
        // The innermost open bracket's first cell and last cell; none in `int[5]`.
        let mut group: Option<Option<Span>> = None;
        for line in from.line..end {
            crate::cancel::checkpoint();
            let skip = if line == from.line { from.byte as usize } else { 0 };
            let code = text.part(line, skip..usize::MAX);
            let span =
                |bytes: Range<usize>| Span::on_line(line, skip + bytes.start..skip + bytes.end);
            let mut index_end = usize::MAX;
            tokens(&code, &mut in_comment, |token, at| match token {
                _ if is_over => {}
                Token::Open(bracket) => {
                    let follows_name =
                        code[..at].ends_with(char::is_alphanumeric) || at == index_end;
                    is_nested |= depth > 0;
                    depth += 1;
                    group = (bracket == b'{' || !follows_name).then_some(None);
                }
                Token::Close => {
                    depth = depth.saturating_sub(1);
                    let closed = group.take();
                    index_end = if closed.flatten().is_none() { at + 1 } else { usize::MAX };
                    literal.rows.extend(closed.flatten());
                    let is_whole =
                        is_nested || declaration.contains('=') || literal.format == Format::Packed;
                    is_over = depth == 0 && is_whole && !literal.rows.is_empty();
                }
                Token::Cell(slot) => {
                    let quotes = slot.start - at;
                    let cell = span(at..(slot.end + quotes).min(code.len()));
                    group = group.map(|cells| Some(cells.unwrap_or(cell).to(cell)));
                }
                Token::Row(slot) if literal.rows.is_empty() || literal.format == Format::Packed => {
                    (literal.format, group) = (Format::Packed, None);
                    literal.rows.push(span(slot));
                }
                Token::Row(slot) => {
                    let cell = span(at..(slot.end + 1).min(code.len()));
                    group = group.map(|cells| Some(cells.unwrap_or(cell).to(cell)));
                }
            });
            if is_over {
                literal.end = line + 1;
                break;
            }
        }
        literal.rows.extend(group.flatten());
        if let (false, Format::Array, &[all]) = (is_nested, literal.format, &literal.rows[..]) {
            literal.rows =
                split_flat(text, all, literal.size.as_ref().map(|size| size.second.value));
        }
        literal
    }

    /// The row on a line that holds one whole row and nothing that reaches past it.
    pub fn lone_row(text: &dyn Lines, line: u32, format: Format) -> Option<Span> {
        let code = text.line(line);
        let row = code.trim().trim_end_matches(',');
        let (inner, banned): (_, &[char]) = match (format, row.as_bytes()) {
            (Format::Array, [b'{' | b'[', .., b'}' | b']']) => {
                (&row[1..row.len() - 1], &['{', '}', '[', ']', '/'])
            }
            (Format::Packed, [b'"', .., b'"']) => (&row[1..row.len() - 1], &['"']),
            _ => return None,
        };
        let found = Self::read(text, Pos::new(line, 0), line + 1);
        let mut closes = format == Format::Packed;
        tokens(&code, &mut false, |token, _| closes |= matches!(token, Token::Close));
        match found.rows[..] {
            [row] if closes && found.format == format && !inner.contains(banned) => Some(row),
            _ => None,
        }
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
        tokens(&code, &mut in_comment, |token, at| {
            let (Token::Cell(slot) | Token::Row(slot)) = token else { return };
            let end = (slot.end + slot.start - at).min(code.len());
            let cell = Span::on_line(line, skip + at..skip + end);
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
