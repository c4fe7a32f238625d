//! The ways to write a direction.

use super::tokens::{ARROWS, is_han};
use crate::maze::Direction;

/// They stand around a Chinese direction, as in `向右走` and `东边`.
const HAN_FILLERS: &str = "向往朝走移动動边邊方步格再然后後";

/// The direction that a word such as `NE`, `north`, `up`, `U`, `↑` or `东南` names.
pub fn direction(word: &str) -> Option<Direction> {
    if word.is_ascii() {
        return (word.len() <= "down-right".len()).then(|| Direction::parse(word))?;
    }
    let mut ways = word.trim_matches(is_han_filler).chars().map(letter);
    match (ways.next()??, ways.next(), ways.next()) {
        (way, None, _) => Some(way),
        (one, Some(Some(other)), None) => Direction::ALL.into_iter().find(|way| {
            way.components().is_some_and(|parts| parts == (one, other) || parts == (other, one))
        }),
        _ => None,
    }
}

/// Whether a word is moves of one letter each, in one alphabet: `EESS`, `rrdd` or `向右向下`.
pub fn is_string(word: &str) -> bool {
    if word.starts_with(is_han) {
        return letters(word).next().is_some()
            && word.chars().all(|c| is_han_filler(c) || letter(c).is_some());
    }
    let alphabets = [b"NESW", b"nesw", b"UDLR", b"udlr"];
    alphabets.iter().any(|alphabet| word.bytes().all(|byte| alphabet.contains(&byte)))
}

pub fn letters(word: &str) -> impl Iterator<Item = Direction> {
    word.chars().filter_map(letter)
}

pub fn letter(glyph: char) -> Option<Direction> {
    Some(match glyph.to_ascii_uppercase() {
        'N' | 'U' | '^' | '北' | '上' => Direction::N,
        'E' | 'R' | '>' | '东' | '東' | '右' => Direction::E,
        'S' | 'D' | 'V' | '南' | '下' => Direction::S,
        'W' | 'L' | '<' | '西' | '左' => Direction::W,
        _ => Direction::ALL[ARROWS.iter().position(|&arrow| arrow == glyph)?],
    })
}

pub fn is_han_filler(c: char) -> bool {
    !c.is_ascii() && HAN_FILLERS.contains(c)
}
