//! Reads what a student's program printed, without looking at the maze.

use serde::Deserialize;
use thiserror::Error;

use super::places::{Place, places};
use super::tokens::{Token, direction, tokens};
use crate::maze::Direction;
use crate::text::count;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Places {
        places: Vec<Place>,
        /// Each place comes with the direction to leave it by, so the exit may be left out.
        directed: bool,
    },
    Moves(Vec<Direction>),
    NoPath,
}

impl Answer {
    /// More places than a caption would name.
    pub(super) fn is_long_list(&self) -> bool {
        matches!(self, Self::Places { places, .. } if places.len() > 2)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Unreadable {
    #[error("it is empty")]
    Empty,
    #[error("it is binary, or text in an encoding other than UTF-8")]
    Binary,
    #[error("it holds no coordinates, no moves and no drawing of this maze")]
    NoAnswer,
    #[error("line {line} has {}, where the other lines have {expected}", count(*found, "number"))]
    Ragged { line: u32, found: u32, expected: u32 },
    #[error("its numbers don't pair up into rows and columns")]
    Unpaired,
    #[error("it draws a maze of {}x{}, and this one is {}x{}", drawn.0, drawn.1, real.0, real.1)]
    OtherMaze { drawn: (u32, u32), real: (u32, u32) },
    #[error("its cells touch in too many places to tell their order; list them as they are walked")]
    Tangled,
}

/// A JSON object with a `path`, as `solve` prints.
#[derive(Deserialize)]
struct Solved {
    path: Vec<Place>,
}

/// With `diagonals`, an answer of just `SE` is one move and not two.
pub fn parse_answer(text: &str, diagonals: bool) -> Result<Answer, Unreadable> {
    if text.trim().is_empty() {
        return Err(Unreadable::Empty);
    }
    if text.contains('\0') {
        return Err(Unreadable::Binary);
    }
    if let Ok(Solved { path }) = serde_json::from_str(text) {
        let is_empty = path.is_empty();
        return Ok(if is_empty {
            Answer::NoPath
        } else {
            Answer::Places { places: path, directed: false }
        });
    }
    let listed = places(text);
    // A move string may follow a line such as "from (1,1) to (8,8)".
    if listed.as_ref().is_ok_and(Answer::is_long_list) {
        listed
    } else if let Some(moves) = moves(text, diagonals).or_else(|| carets(text)) {
        Ok(Answer::Moves(moves))
    } else if says_no_path(text) {
        Ok(Answer::NoPath)
    } else {
        listed
    }
}

/// Lines end at LF, CRLF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Reads the lines that hold nothing but moves, after a label such as `Path:`.
fn moves(text: &str, diagonals: bool) -> Option<Vec<Direction>> {
    let is_moves = |line: &&str| {
        tokens(line).all(|token| match token {
            Token::Word(word) => direction(word).is_some() || is_move_string(word) || is_verb(word),
            Token::Number(_) => false,
            Token::Open | Token::Close => true,
        })
    };
    let words = || {
        let unlabelled = lines(text).filter_map(|line| line.rsplit([':', '：', '=']).next());
        unlabelled.map(unnumbered).filter(is_moves).flat_map(tokens).filter_map(|token| match token
        {
            Token::Word(word) if !is_verb(word) => Some(word),
            _ => None,
        })
    };
    let mut moves = Vec::new();
    let spelled_out =
        words().all(|word| direction(word).is_some()) && (diagonals || words().nth(1).is_some());
    for word in words() {
        if spelled_out || !is_move_string(word) {
            moves.extend(direction(word));
        } else {
            moves.extend(word.split_inclusive(|_| true).filter_map(direction));
        }
    }
    (!moves.is_empty()).then_some(moves)
}

/// `1. right`, but not `3 right`, which may mean three moves.
fn unnumbered(line: &str) -> &str {
    let rest = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(['.', ')']).unwrap_or(line)
}

fn is_verb(word: &str) -> bool {
    ["go", "move", "walk"].iter().any(|verb| verb.eq_ignore_ascii_case(word))
}

/// `>>v<^`
fn carets(text: &str) -> Option<Vec<Direction>> {
    let glyphs = text.chars().filter(|glyph| !glyph.is_whitespace());
    glyphs.map(|glyph| Some(Direction::ALL["^>v<".find(glyph)? * 2])).collect()
}

fn is_move_string(word: &str) -> bool {
    let alphabets = ["NESW", "nesw", "UDLR", "udlr", "北东南西", "上下左右"];
    alphabets.iter().any(|letters| word.chars().all(|letter| letters.contains(letter)))
}

fn says_no_path(text: &str) -> bool {
    const PHRASES: [&str; 15] = [
        "no path",
        "no solution",
        "no route",
        "no way",
        "path not found",
        "solution not found",
        "cannot be solved",
        "can't be solved",
        "not solvable",
        "unsolvable",
        "unreachable",
        "impossible",
        "无解",
        "没有路",
        "没有通路",
    ];
    let text = text.to_lowercase();
    ["-1", "no", "none", "null", "false", "[]"].contains(&text.trim())
        || PHRASES.iter().any(|phrase| text.contains(phrase))
}
