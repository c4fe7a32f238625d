//! Splits a line of an answer into numbers, words and punctuation.

use std::iter::from_fn;

use crate::maze::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Number(i32),
    /// A number that is not whole, such as a time.
    Fraction,
    /// Letters of one script, or an arrow such as `↓`.
    Word(&'a str),
    Open(char),
    Close,
    Comma,
    /// Ends a label: `:` or `=`, or the `.` or `)` after a line's number.
    Colon,
    /// `->` and its like.
    Link,
    Sign(char),
}

/// Clockwise from north, like [`Direction::ALL`].
pub const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];

pub fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let line = line.trim_start();
    let mut at = 0;
    from_fn(move || {
        at = line.len() - line[at..].trim_start().len();
        let (before, rest) = line.split_at(at);
        let (token, length) = first_token(before, rest)?;
        at += length;
        Some(token)
    })
}

/// The token that `rest` begins with, and its bytes.
fn first_token<'a>(before: &str, rest: &'a str) -> Option<(Token<'a>, usize)> {
    let first = rest.chars().next()?;
    if digit(first).is_some() {
        let (number, length) = number(rest);
        let signed = |number: i32| if ends_in_minus(before) { -number } else { number };
        return Some((number.map(signed).map_or(Token::Fraction, Token::Number), length));
    }
    if first.is_alphabetic() {
        let word = &rest[..word_length(rest)];
        let numpy = numpy_number(rest).map(|(number, length)| (Token::Number(number), length));
        return numpy.or(Some((Token::Word(word), word.len())));
    }
    if let [b'-' | b'=', b'>', ..] | [b'<', b'-' | b'=', ..] = rest.as_bytes() {
        return Some((Token::Link, 2));
    }
    let numbers_line = || !before.is_empty() && before.bytes().all(|byte| byte.is_ascii_digit());
    let token = match first {
        '.' | ')' | '、' if numbers_line() => Token::Colon,
        '(' | '[' | '{' | '（' | '【' | '<' => Token::Open(first),
        ')' | ']' | '}' | '）' | '】' | '>' => Token::Close,
        ',' | '，' | '、' => Token::Comma,
        ':' | '：' | '=' => Token::Colon,
        _ if ARROWS.contains(&first) => Token::Word(&rest[..first.len_utf8()]),
        _ => Token::Sign(first),
    };
    Some((token, first.len_utf8()))
}

/// The number that `text` begins with, if it is whole, and its bytes. Numeric libraries print 4 as
/// `4.0e+00`.
fn number(text: &str) -> (Option<i32>, usize) {
    /// Longer than any `f64` that a program prints.
    const LONGEST: usize = 32;
    let digits = text.find(|c| digit(c).is_none()).unwrap_or(text.len());
    if let [b'.', b'0'..=b'9', ..] | [b'e' | b'E', b'+', ..] = &text.as_bytes()[digits..] {
        let is_part = |byte: &u8| byte.is_ascii_digit() || b".eE+".contains(byte);
        let length = text.bytes().take(LONGEST).take_while(is_part).count();
        if let Ok(value) = text[..length].parse::<f64>() {
            return ((value.fract() == 0.0).then_some(value as i32), length);
        }
    }
    let append = |sum: i32, digit| sum.saturating_mul(10).saturating_add(digit);
    (Some(text[..digits].chars().filter_map(digit).fold(0, append)), digits)
}

/// NumPy prints the 4 in a list as `np.int64(4)`.
fn numpy_number(text: &str) -> Option<(i32, usize)> {
    let call = text.strip_prefix("np.")?.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let argument = call.strip_prefix('(').filter(|it| it.starts_with(|c| digit(c).is_some()))?;
    let (number, length) = number(argument);
    Some((number?, text.len() - argument[length..].strip_prefix(')')?.len()))
}

fn digit(c: char) -> Option<i32> {
    match c {
        '0'..='9' => Some(c as i32 - '0' as i32),
        '０'..='９' => Some(c as i32 - '０' as i32),
        _ => None,
    }
}

/// The dash in `1-2` or `--3` is no sign.
fn ends_in_minus(text: &str) -> bool {
    let is_link = |c: char| c == '-' || digit(c).is_some();
    text.strip_suffix('-').is_some_and(|before| !before.ends_with(is_link))
}

/// `north-east` and `can't` are one word each, but `N-E` and `路径RD` are two.
fn word_length(text: &str) -> usize {
    let is_han_word = text.starts_with(is_han);
    let is_letter = |c: char| c.is_alphabetic() && is_han(c) == is_han_word;
    let letters = |text: &str| text.find(|c| !is_letter(c)).unwrap_or(text.len());
    let first = letters(text);
    if let Some(rest) = ["'t", "’t"].iter().find_map(|end| text[first..].strip_prefix(end)) {
        return text.len() - rest.len();
    }
    let both = text[first..].strip_prefix('-').map(|rest| first + 1 + letters(rest));
    let is_compass_point = |word: &str| {
        word.len() > "ne-e".len() && Direction::parse(word).is_some_and(Direction::is_diagonal)
    };
    both.filter(|&both| is_compass_point(&text[..both])).unwrap_or(first)
}

/// Chinese has no spaces, so its words are looked for inside a token.
pub fn is_han(c: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&c)
}

pub fn words<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    tokens.iter().filter_map(|token| match token {
        Token::Word(word) => Some(*word),
        _ => None,
    })
}

pub fn numbers(tokens: &[Token]) -> impl Iterator<Item = i32> {
    tokens.iter().filter_map(|token| match token {
        Token::Number(number) => Some(*number),
        _ => None,
    })
}

/// Whether `word` is in `list`, in any case, or holds one of its Chinese entries.
pub fn is_among(word: &str, list: &[&str]) -> bool {
    if word.starts_with(is_han) {
        list.iter().any(|entry| !entry.is_ascii() && word.contains(entry))
    } else {
        list.iter().any(|entry| entry.eq_ignore_ascii_case(word))
    }
}

pub fn mentions(tokens: &[Token], list: &[&str]) -> bool {
    words(tokens).any(|word| is_among(word, list))
}
