//! The brackets, values and strings of source code. It knows no grammar.

use std::ops::Range;

use crate::settings::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Open(u8),
    Close(u8),
    Comma,
    Semicolon,
    /// `=` or `:`, which name what follows.
    Naming,
    /// A name, a number or an operator.
    Word,
    /// The inside of a string or character that ends on the line where it began.
    Quoted(Range<usize>),
    /// One line's part of a longer string.
    Text {
        inside: Range<usize>,
        is_last: bool,
    },
}

/// What is left open at the end of a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Code,
    Comment,
    Text {
        closer: &'static str,
        has_escapes: bool,
    },
}

/// Without a language, it takes the comments and strings of all, as in a pasted array.
#[derive(Clone, Copy, Debug)]
pub struct Lexer {
    pub language: Option<Language>,
    pub mode: Mode,
    /// Whether a run of numbers may come as one word. That is enough to find where rows are.
    pub is_coarse: bool,
}

impl Lexer {
    /// Calls `visit` with each token and all its bytes. `code` is a line, or a row of several.
    #[inline]
    pub fn run(&mut self, code: &str, mut visit: impl FnMut(Token, Range<usize>)) {
        let bytes = code.as_bytes();
        let after = |from: usize, end: &str| code[from..].find(end).map(|at| from + at + end.len());
        let is_python = self.language == Some(Language::Python);
        let mut at = 0;
        if let Mode::Text { closer, has_escapes } = self.mode {
            let end = find_closer(code, 0, closer, has_escapes);
            at = end.map_or(bytes.len(), |end| end + closer.len());
            self.mode = if end.is_some() { Mode::Code } else { self.mode };
            visit(Token::Text { inside: 0..end.unwrap_or(at), is_last: end.is_some() }, 0..at);
        }
        while at < bytes.len() {
            if self.mode == Mode::Comment {
                let end = after(at, "*/");
                self.mode = if end.is_some() { Mode::Code } else { self.mode };
                at = end.unwrap_or(bytes.len());
                continue;
            }
            let start = at;
            at += 1;
            let token = match bytes[start..] {
                [b' ' | b'\t' | b'\r' | b'\n', ..] => continue,
                [b',', ..] => Token::Comma,
                [open @ (b'{' | b'[' | b'('), ..] => Token::Open(open),
                [close @ (b'}' | b']' | b')'), ..] => Token::Close(close),
                [b';', ..] => Token::Semicolon,
                [b'+', b'=', ..] | [b':', b':', ..] => {
                    at += 1;
                    Token::Word
                }
                [b'=' | b':', ..] => Token::Naming,
                [b'\'' | b'"' | b'`', ..] => {
                    let (token, end) = self.string(code, start);
                    at = end;
                    token
                }
                [b'/', b'*', ..] if !is_python => {
                    (self.mode, at) = (Mode::Comment, at + 1);
                    continue;
                }
                // MATLAB's mark that the line goes on.
                [b'.', b'.', b'.', b'\r' | b'\n', ..] | [b'.', b'.', b'.'] => {
                    at += 2;
                    continue;
                }
                // In a pasted array, a `#` that fills its place is a wall without quotes.
                [b'#', b',' | b']' | b'}', ..] | [b'#'] if self.language.is_none() => Token::Word,
                [b'/', b'/', ..] if !is_python => {
                    at = after(at, "\n").unwrap_or(bytes.len());
                    continue;
                }
                [b'#', ..] if is_python || self.language.is_none() => {
                    at = after(at, "\n").unwrap_or(bytes.len());
                    continue;
                }
                [first, ..] => {
                    if self.is_coarse && first.is_ascii_digit() {
                        at += run_of_numbers(&bytes[at..]);
                    }
                    at += bytes[at..].iter().take_while(|&&byte| !ends_word(byte)).count();
                    Token::Word
                }
                [] => break,
            };
            visit(token, start..at);
        }
    }

    /// The token of the quote at `start`, and where it ends.
    #[inline]
    fn string(&mut self, code: &str, start: usize) -> (Token, usize) {
        use Language::{CSharp, Go, JavaScript, Python, Rust};
        let (before, rest) = code.split_at(start);
        if let [quote, inner, end, ..] = *rest.as_bytes()
            && end == quote
            && inner != quote
            && inner != b'\\'
        {
            return (Token::Quoted(start + 1..start + 2), start + 3);
        }
        // What closes it, whether it has escapes, and whether it may go on past its line.
        let (closer, has_escapes, is_long) = match (self.language, rest.as_bytes()) {
            (_, [b'"', b'"', b'"', ..]) => ("\"\"\"", true, true),
            (None | Some(Python), [b'\'', b'\'', b'\'', ..]) => ("'''", true, true),
            (Some(Go | JavaScript), [b'`', ..]) => ("`", self.language != Some(Go), true),
            (None, [b'`', ..]) if before.contains('=') => ("`", false, true),
            (_, [b'`', ..]) => return (Token::Word, start + 1),
            (Some(Rust), [b'"', ..]) if before.ends_with("r#") => ("\"#", false, true),
            (Some(Rust), [b'"', ..]) => ("\"", !before.ends_with('r'), true),
            (Some(CSharp), [b'"', ..]) if before.ends_with('@') => ("\"", false, true),
            (_, [b'"', ..]) if before.ends_with('R') && rest.starts_with("\"(") => {
                (")\"", false, true)
            }
            (_, [b'"', ..]) => ("\"", true, rest.ends_with('\\')),
            _ => ("'", true, false),
        };
        let from = start + if closer == "\"#" { 1 } else { closer.len() };
        match find_closer(code, from, closer, has_escapes) {
            // A lifetime, and not a character.
            Some(end) if self.language == Some(Rust) && closer == "'" && end - from > 4 => {
                (Token::Word, from)
            }
            Some(end) => (Token::Quoted(from..end), end + closer.len()),
            None if is_long => {
                self.mode = Mode::Text { closer, has_escapes };
                (Token::Text { inside: from..code.len(), is_last: false }, code.len())
            }
            None if closer == "'" => (Token::Word, from),
            None => (Token::Quoted(from..code.len()), code.len()),
        }
    }
}

fn find_closer(code: &str, from: usize, closer: &str, has_escapes: bool) -> Option<usize> {
    let is_escaped =
        |at: usize| code[from..at].bytes().rev().take_while(|&it| it == b'\\').count() % 2 == 1;
    code[from..]
        .match_indices(closer)
        .map(|it| from + it.0)
        .find(|&at| !(has_escapes && is_escaped(at)))
}

/// The bytes up to the last digit before anything but digits, commas and spaces.
fn run_of_numbers(bytes: &[u8]) -> usize {
    let is_plain = |&byte: &u8| byte.is_ascii_digit() | (byte == b',') | (byte == b' ');
    let is_all_plain = |chunk: &&[u8; 32]| chunk.iter().fold(true, |all, it| all & is_plain(it));
    let whole = bytes.as_chunks().0.iter().take_while(is_all_plain).count() * 32;
    let run = whole + bytes[whole..].iter().take_while(|it| is_plain(it)).count();
    bytes[..run].iter().rposition(u8::is_ascii_digit).map_or(0, |last| last + 1)
}

fn ends_word(byte: u8) -> bool {
    matches!(
        byte,
        b',' | b' '
            | b'\t'
            | b'\r'
            | b'\n'
            | b';'
            | b'/'
            | b'='
            | b':'
            | b'"'
            | b'\''
            | b'`'
            | b'{'
            | b'}'
            | b'['
            | b']'
            | b'('
            | b')'
    )
}
