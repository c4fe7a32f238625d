//! The values of settings, and how they are spelled.

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::maze::{Coords, Direction};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    #[default]
    Packed,
    Separated,
    Array,
    Thin,
    MovingAi,
    Doubled,
    Box,
    Underscore,
    Codes,
    Num,
    Judge,
}

impl Layout {
    pub const ALL: [Self; 11] = [
        Self::Packed,
        Self::Separated,
        Self::Array,
        Self::Thin,
        Self::MovingAi,
        Self::Doubled,
        Self::Box,
        Self::Underscore,
        Self::Codes,
        Self::Num,
        Self::Judge,
    ];
    pub const NAMES: [&str; Self::ALL.len()] = [
        "packed",
        "separated",
        "array",
        "thin",
        "movingai",
        "doubled",
        "box",
        "underscore",
        "codes",
        "num",
        "judge",
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    Micromouse,
    Perfect,
}

/// How much a rule matters; the gravest sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Error,
    Warning,
    Info,
    Hint,
    Off,
}

impl Level {
    pub(super) const ALL: [Self; 5] =
        [Self::Error, Self::Warning, Self::Info, Self::Hint, Self::Off];

    pub fn name(self) -> &'static str {
        super::LEVELS[self as usize]
    }
}

/// `1,1`, `(1, 1)`, or several such as `1,1;2,2`.
pub(super) fn coords(value: &str) -> Option<Vec<Coords>> {
    let numbers = value.split([',', ';', ' ', '(', ')']).filter(|number| !number.is_empty());
    let numbers: Vec<u32> = numbers.map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    (!pairs.is_empty()).then(|| pairs.iter().map(|&[row, col]| Coords(row, col)).collect())
}

/// `S,E,N,W`, `SENW` or `D,R,U,L`: the four straight directions or all eight, each once.
pub(super) fn order(value: &str) -> Option<Vec<Direction>> {
    let words: Vec<&str> = match value.len() {
        4 => value.split_inclusive(|_| true).collect(),
        _ => value.split([',', ' ']).filter(|word| !word.is_empty()).collect(),
    };
    let order: Vec<Direction> = words.into_iter().map(Direction::parse).collect::<Option<_>>()?;
    let has_all = |ways: &[Direction]| {
        order.len() == ways.len() && ways.iter().all(|way| order.contains(way))
    };
    (has_all(&Direction::STRAIGHT) || has_all(&Direction::ALL)).then_some(order)
}

/// `#X`, `#,X`, `space` or `-1,200`. Only a grid can tell whether a word is one value or a list.
pub(super) fn glyphs(value: &str) -> Option<Vec<String>> {
    let words = value.split(',').filter(|word| !word.is_empty());
    let words: Vec<&str> = if value == "," { vec![value] } else { words.collect() };
    let glyph = |word: &str| match word {
        "tab" => Some("\t".to_owned()),
        "empty" => Some(String::new()),
        _ => Some(word.replace("space", " ")).filter(|it| !it.contains(char::is_control)),
    };
    words.into_iter().map(glyph).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
}

/// A value with words for what can't be typed into a setting.
pub fn spelt(value: &str) -> String {
    match value {
        "" => "empty".to_owned(),
        _ => value.replace(' ', "space").replace('\t', "tab"),
    }
}

pub(super) fn encoding(label: &str) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
}

pub(super) fn phrase(value: &str) -> Option<String> {
    Some(value.trim().to_owned()).filter(|phrase| !phrase.is_empty())
}

pub(super) fn only<T>(mut values: Vec<T>) -> Option<T> {
    values.pop().filter(|_| values.is_empty())
}

/// A JSON or TOML value as one would type it after `KEY=`.
pub(super) fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}
