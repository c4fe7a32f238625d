//! Splits a line of an answer into numbers, words and brackets.

use std::iter::from_fn;

use crate::maze::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Number(i32),
    Word(&'a str),
    Open,
    Close,
}

impl Token<'_> {
    pub fn is_prose(self) -> bool {
        matches!(self, Self::Word(word) if direction(word).is_none())
    }

    /// An arrow to the right may be just what stands between two places.
    pub fn names_a_way(self) -> bool {
        matches!(self, Self::Word(word) if word != "→" && direction(word).is_some())
    }
}

const ARROWS: &str = "↑↗→↘↓↙←↖";

/// All other punctuation only parts tokens.
pub fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut at = 0;
    from_fn(move || {
        loop {
            let (before, rest) = line.split_at(at);
            let first = rest.chars().next()?;
            let mut take = |length: usize| {
                at += length;
                &rest[..length]
            };
            if digit(first).is_some() {
                let (number, length) = whole_number(rest);
                take(length);
                return Some(Token::Number(if ends_in_minus(before) { -number } else { number }));
            }
            if let Some((number, length)) = numpy_number(rest) {
                take(length);
                return Some(Token::Number(number));
            }
            if first.is_alphabetic() {
                return Some(Token::Word(take(word_length(rest))));
            }
            let glyph = take(first.len_utf8());
            match first {
                '(' | '[' | '{' | '（' | '【' | '<' => return Some(Token::Open),
                ')' | ']' | '}' | '）' | '】' | '>' => return Some(Token::Close),
                _ if !first.is_ascii() && ARROWS.contains(first) => {
                    return Some(Token::Word(glyph));
                }
                _ => {}
            }
        }
    })
}

/// The number that `text` begins with, and its bytes. Numeric libraries print 4 as `4.0e+00`.
fn whole_number(text: &str) -> (i32, usize) {
    let digits = text.find(|c| digit(c).is_none()).unwrap_or(text.len());
    if [".", "e+", "E+"].iter().any(|it| text[digits..].starts_with(it)) {
        let is_part = |byte: &u8| byte.is_ascii_digit() || b".eE+".contains(byte);
        let length = text.bytes().take(32).take_while(is_part).count();
        if let Some(whole) = text[..length].parse::<f64>().ok().filter(|it| it.fract() == 0.0) {
            return (whole as i32, length);
        }
    }
    let append = |sum: i32, digit| sum.saturating_mul(10).saturating_add(digit);
    (text[..digits].chars().filter_map(digit).fold(0, append), digits)
}

/// NumPy prints the 4 in a list as `np.int64(4)`.
fn numpy_number(text: &str) -> Option<(i32, usize)> {
    let call = text.strip_prefix("np.")?.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let argument = call.strip_prefix('(').filter(|it| it.starts_with(|c| digit(c).is_some()))?;
    let (number, length) = whole_number(argument);
    Some((number, text.len() - argument[length..].strip_prefix(')')?.len()))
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

/// `north-east` is one word, but `N-E` and `north-north` are two.
fn word_length(text: &str) -> usize {
    let letters = |text: &str| text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len());
    let first = letters(text);
    let both = text[first..].strip_prefix('-').map(|rest| first + 1 + letters(rest));
    both.filter(|&both| first > 1 && Direction::parse(&text[..both]).is_some()).unwrap_or(first)
}

/// The direction that a word such as `NE`, `north`, `up`, `U`, `↑` or `东南` names.
pub fn direction(word: &str) -> Option<Direction> {
    const NAMES: [&[&str]; 8] = [
        &["n", "north", "u", "up", "↑", "北", "上"],
        &["ne", "northeast", "north-east", "↗", "东北", "右上"],
        &["e", "east", "r", "right", "→", "东", "右"],
        &["se", "southeast", "south-east", "↘", "东南", "右下"],
        &["s", "south", "d", "down", "↓", "南", "下"],
        &["sw", "southwest", "south-west", "↙", "西南", "左下"],
        &["w", "west", "l", "left", "←", "西", "左"],
        &["nw", "northwest", "north-west", "↖", "西北", "左上"],
    ];
    let word = word.trim_end_matches('边');
    let is_named = |names: &&[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    NAMES.iter().position(is_named).map(|index| Direction::ALL[index])
}
