//! The brackets, cells and strings of a literal, in any of the usual languages.

use std::ops::Range;

pub enum Token {
    Open(u8),
    Close,
    /// A semicolon, which ends a row in MATLAB.
    Break,
    /// A word, a number or a quoted character, without its quotes.
    Cell(Range<usize>),
    /// A longer string, likewise: a packed row.
    Row(Range<usize>),
}

/// Calls `visit` with each token and all its bytes, skipping commas, spaces and comments.
#[inline]
pub fn tokens(code: &str, in_comment: &mut bool, visit: impl FnMut(Token, Range<usize>)) {
    split::<false>(code, in_comment, visit);
}

/// Like [`tokens`], but a run of numbers is one cell. That is enough to find where rows are.
pub fn coarse_tokens(code: &str, in_comment: &mut bool, visit: impl FnMut(Token, Range<usize>)) {
    split::<true>(code, in_comment, visit);
}

#[inline]
fn split<const COARSE: bool>(
    code: &str,
    in_comment: &mut bool,
    mut visit: impl FnMut(Token, Range<usize>),
) {
    let bytes = code.as_bytes();
    let after = |from: usize, end: &str| code[from..].find(end).map(|at| from + at + end.len());
    let mut at = 0;
    while at < bytes.len() {
        if *in_comment {
            let end = after(at, "*/");
            (*in_comment, at) = (end.is_none(), end.unwrap_or(bytes.len()));
            continue;
        }
        let start = at;
        at += 1;
        let token = match bytes[start..] {
            [b',' | b' ' | b'\t' | b'\r' | b'\n', ..] => continue,
            [open @ (b'{' | b'[' | b'('), ..] => Token::Open(open),
            [b'}' | b']' | b')', ..] => Token::Close,
            [b';', ..] => Token::Break,
            [quote @ (b'\'' | b'"'), glyph, end, ..]
                if end == quote && glyph != quote && glyph != b'\n' =>
            {
                at += 2;
                Token::Cell(start + 1..start + 2)
            }
            [quote @ (b'\'' | b'"'), ..] => {
                let len =
                    bytes[at..].iter().take_while(|&&byte| byte != quote && byte != b'\n').count();
                let content = code[at..at + len].trim_end_matches("\\n");
                let inner = at..at + content.len();
                at = bytes.len().min(at + len + 1);
                if content.chars().nth(1).is_some() {
                    Token::Row(inner)
                } else {
                    Token::Cell(inner)
                }
            }
            [b'/', b'*', ..] => {
                (*in_comment, at) = (true, at + 1);
                continue;
            }
            // MATLAB's mark that the line goes on.
            [b'.', b'.', b'.', b'\r' | b'\n', ..] | [b'.', b'.', b'.'] => {
                at += 2;
                continue;
            }
            // A `#` that fills its place is a wall without quotes.
            [b'#', b',' | b']' | b'}', ..] | [b'#'] => Token::Cell(start..at),
            [b'/', b'/', ..] | [b'#', ..] => {
                at = after(at, "\n").unwrap_or(bytes.len());
                continue;
            }
            _ => {
                at += if COARSE { run_of_numbers(&bytes[at..]) } else { 0 };
                at += bytes[at..].iter().take_while(|&&byte| !ends_word(byte)).count();
                Token::Cell(start..at)
            }
        };
        visit(token, start..at);
    }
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
        b',' | b' ' | b'\t' | b'\r' | b'\n' | b';' | b'/' | b'{' | b'}' | b'[' | b']' | b'(' | b')'
    )
}
