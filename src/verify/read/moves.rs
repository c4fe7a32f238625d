//! Reads moves: `RRDD`, `N NE E`, `2R 2D`, `go right`, `>>v`, on one line or many.

use std::cell::Cell;
use std::iter::repeat_n;
use std::ops::Range;

use super::piece::{Caption, Content, Piece, Topic};
use super::prose;
use super::tokens::{Token, is_among, words};
use super::ways::{direction, is_han_filler, is_string, letter, letters};
use crate::maze::{Direction, Maze};
use crate::verify::place::{Place, along, area, is_exit};

/// Fewer moves amid other words are prose: "turn right", "S and E".
const FEWEST_IN_PROSE: usize = 3;
/// Shorter strings of `nesw` may be English: "new", "sense".
const LONGEST_WORD: usize = 6;

/// Enough for thousands of paths in a small maze, and for each reading of one in the largest.
const COUNTED_MOVES: usize = 1_000_000;
const COUNTED_MOVES_PER_CELL: usize = 4;

#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "go", "move", "moved", "moving", "walk", "then", "and", "finally", "step", "steps", "times",
    "cell", "cells", "x",
];
const COUNTS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item<'a> {
    Word(&'a str),
    Count(i32),
}

/// The moves on one line.
pub struct Run<'a> {
    line: u32,
    items: Vec<Item<'a>>,
    label: Caption,
    /// The line holds nothing else, but for a label in words.
    pub fills_line: bool,
    is_plain: bool,
}

impl<'a> Run<'a> {
    pub fn find(line: u32, text: &'a str, tokens: &[Token<'a>]) -> Option<Self> {
        if let Some(carets) = Self::carets(line, text) {
            return Some(carets);
        }
        let span = longest_run(tokens)?;
        let (before, after) = (&tokens[..span.start], &tokens[span.end..]);
        let mut items: Vec<Item> = tokens[span].iter().filter_map(item).collect();
        // Between moves in words, an arrow is only a link.
        if items
            .iter()
            .any(|item| matches!(item, Item::Word(word) if word.starts_with(char::is_alphabetic)))
        {
            items.retain(|&item| item != Item::Word("→"));
        }
        let label = prose::caption(before);
        let is_numbering = matches!(before, [] | [Token::Number(_), Token::Colon])
            || matches!(before, [Token::Word(word), Token::Number(_), Token::Colon] if is_filler(word));
        let is_closed = words(after).all(|word| is_among(word, &["answer", "steps", "moves"]))
            && !after.iter().any(|token| matches!(token, Token::Sign('#' | '*' | '|')));
        let is_tagged = prose::final_answer(before).is_some();
        let is_plain = is_closed && (is_numbering || is_tagged || label.topic == Topic::Path);
        let has_numbers = |part: &[Token]| part.iter().any(|it| matches!(it, Token::Number(_)));
        let fills_line = is_closed && !has_numbers(after) && (is_numbering || !has_numbers(before));
        let is_labelled = is_plain || (fills_line && before.last() == Some(&Token::Colon));
        let moves: usize =
            spellings(&items).map(|word| direction(word).map_or(word.len(), |_| 1)).sum();
        let is_english = |word: &str| {
            word.len() <= LONGEST_WORD
                && word.len() > 1
                && word.bytes().all(|it| b"nesw".contains(&it))
        };
        let may_be_english = spellings(&items).all(is_english);
        ((fills_line && is_labelled) || (moves >= FEWEST_IN_PROSE && !may_be_english)).then_some(
            Self {
                line,
                items,
                label: if is_numbering { Caption::default() } else { label },
                fills_line: fills_line && is_labelled,
                is_plain: is_plain && !may_be_english,
            },
        )
    }

    fn carets(line: u32, text: &'a str) -> Option<Self> {
        let moves = text.rsplit_once(':').map_or(text, |(_, moves)| moves).trim();
        let is_carets = moves.bytes().all(|byte| b"^>v< ,".contains(&byte));
        (is_carets && moves.contains(|glyph| letter(glyph).is_some())).then(|| Self {
            line,
            items: vec![Item::Word(moves)],
            label: Caption::default(),
            fills_line: true,
            is_plain: true,
        })
    }
}

fn is_filler(word: &str) -> bool {
    is_among(word, FILLERS) || word.chars().all(is_han_filler)
}

fn item<'a>(token: &Token<'a>) -> Option<Item<'a>> {
    match *token {
        Token::Number(count) => Some(Item::Count(count)),
        Token::Word(word) if is_string(word) || direction(word).is_some() => Some(Item::Word(word)),
        Token::Word("once") => Some(Item::Count(1)),
        Token::Word("twice") => Some(Item::Count(2)),
        Token::Word(word) => {
            COUNTS.iter().position(|&it| it == word).map(|at| Item::Count(at as i32 + 1))
        }
        _ => None,
    }
}

fn spellings<'a>(items: &[Item<'a>]) -> impl Iterator<Item = &'a str> {
    items.iter().filter_map(|item| match item {
        Item::Word(word) => Some(*word),
        Item::Count(_) => None,
    })
}

/// The stretch of tokens with the most moves. Two numbers in a row are a cell, and no counts.
fn longest_run(tokens: &[Token]) -> Option<Range<usize>> {
    let (mut best, mut most) = (0..0, 0);
    let (mut from, mut bytes, mut has_count) = (0, 0, false);
    for (at, token) in tokens.iter().enumerate() {
        // In `R R D (3 steps)`, the number is the total.
        let is_total = matches!(&tokens[at..], [Token::Open(_), Token::Number(_), Token::Word(it), ..] if is_among(it, &["steps", "moves"]) && !has_counts(&tokens[from..at]));
        let goes_on = match (item(token), token) {
            (Some(Item::Word(word)), _) => {
                (bytes, has_count) = (bytes + word.len(), false);
                true
            }
            (Some(Item::Count(_)), _) => !std::mem::replace(&mut has_count, true),
            (_, Token::Word(word)) => is_filler(word),
            (_, Token::Sign(sign)) => "'\"`-.;*×。".contains(*sign),
            (_, Token::Open(_)) => !is_total,
            _ => matches!(token, Token::Close | Token::Comma | Token::Link),
        };
        if !goes_on {
            let is_cell = matches!(token, Token::Number(_));
            (from, bytes, has_count) = (at + 1, 0, is_cell);
        } else if bytes > 0 && (bytes > most || best.start == from) {
            (best, most) = (from..at + 1, bytes);
        }
    }
    (most > 0).then_some(best)
}

/// Whether the last few tokens have a number.
fn has_counts(tokens: &[Token]) -> bool {
    tokens.iter().rev().take(4).any(|token| matches!(token, Token::Number(_)))
}

/// Gathers runs on neighbouring lines into paths.
pub struct MoveReader<'a> {
    maze: &'a Maze,
    start: Place,
    runs: Vec<Run<'a>>,
    caption: Caption,
    /// How many more moves counts may stand for. `999R` is short, and memory is not endless.
    spare_moves: Cell<usize>,
}

impl<'a> MoveReader<'a> {
    pub fn new(maze: &'a Maze, start: Place) -> Self {
        let spare_moves = Cell::new(COUNTED_MOVES + COUNTED_MOVES_PER_CELL * area(maze) as usize);
        Self { maze, start, runs: Vec::new(), caption: Caption::default(), spare_moves }
    }

    pub fn add(&mut self, run: Run<'a>, above: Caption, pieces: &mut Vec<Piece>) {
        let goes_on = |first: &Run| {
            first.fills_line && run.fills_line && [0, first.label.style].contains(&run.label.style)
        };
        if !self.runs.first().is_some_and(goes_on) {
            self.finish(pieces);
            self.caption = if run.label.style == 0 { above } else { run.label };
        }
        self.runs.push(run);
    }

    /// All that was gathered is one path if that ends at an exit. Otherwise each string or each
    /// line is a path of its own, if it is long enough.
    pub fn finish(&mut self, pieces: &mut Vec<Piece>) {
        let runs = std::mem::take(&mut self.runs);
        let (Some(first), Some(last)) = (runs.first(), runs.last()) else { return };
        let is_plain = runs.iter().all(|run| run.is_plain);
        let piece = |lines, moves: Vec<Direction>| Piece {
            lines,
            caption: self.caption.with(1),
            is_plain: is_plain && !is_legend(&moves) && self.spare_moves.get() > 0,
            content: Content::Moves(moves),
        };
        let items: Vec<Item> = runs.iter().flat_map(|run| run.items.iter().copied()).collect();
        let whole = self.moves(&items);
        let is_long = |item: &Item| matches!(item, Item::Word(word) if direction(word).is_none());
        let size = if items.iter().all(is_long) { 1 } else { usize::MAX };
        let parts = || {
            runs.iter().flat_map(|run| run.items.chunks(size).map(|it| (run.line, self.moves(it))))
        };
        if self.arrives(&whole) || parts().any(|(_, moves)| moves.len() < FEWEST_IN_PROSE) {
            pieces.push(piece((first.line, last.line), whole));
        } else {
            pieces.extend(parts().map(|(line, moves)| piece((line, line), moves)));
        }
    }

    fn arrives(&self, moves: &[Direction]) -> bool {
        along(self.start, moves.iter().copied()).last().is_some_and(|end| is_exit(self.maze, end))
    }

    /// Numbers may count the next move or the last, or number the steps, or give the length.
    fn moves(&self, items: &[Item]) -> Vec<Direction> {
        let counts = || {
            items.iter().filter_map(|item| match item {
                Item::Count(count) => Some(*count),
                Item::Word(_) => None,
            })
        };
        let uncounted = self.counted(items, None);
        let is_numbering = counts().count() >= FEWEST_IN_PROSE
            && (counts().eq(1..=uncounted.len() as i32) || counts().eq(0..uncounted.len() as i32));
        let is_length = counts().count() == 1
            && uncounted.len() > FEWEST_IN_PROSE
            && spellings(items).count() == 1;
        let readings = [
            (is_numbering || is_length, None),
            (matches!(items.last(), Some(Item::Word(_))), Some(Side::Before)),
            (matches!(items.first(), Some(Item::Word(_))), Some(Side::After)),
        ];
        let possible = readings.into_iter().filter(|it| it.0 && counts().next().is_some());
        let mut readings: Vec<_> = possible.map(|(_, side)| self.counted(items, side)).collect();
        match readings.iter().position(|moves| self.arrives(moves)) {
            Some(at) => readings.swap_remove(at),
            None => readings.into_iter().next().unwrap_or(uncounted),
        }
    }

    fn counted(&self, items: &[Item], side: Option<Side>) -> Vec<Direction> {
        // `RD` is one move where diagonals are allowed, or where single letters stand beside it.
        let is_straight = |word| direction(word).is_some_and(|way| !way.is_diagonal());
        let is_spelt_out = spellings(items).all(|word| direction(word).is_some())
            && (self.maze.moves.has_diagonals()
                || (side.is_none() && spellings(items).any(is_straight)));
        let (rows, cols) = self.maze.size();
        let (mut moves, mut times) = (Vec::new(), 1);
        for item in items {
            match *item {
                Item::Count(_) if side.is_none() => {}
                Item::Count(count) => {
                    // A longer run has left the grid already.
                    times = count.unsigned_abs().min(rows.max(cols)) as usize;
                    times = times.min(self.spare_moves.get().max(1));
                    self.spare_moves.update(|spare| spare.saturating_sub(times));
                    if side == Some(Side::After)
                        && let Some(way) = moves.pop()
                    {
                        moves.extend(repeat_n(way, times));
                    }
                    times = if side == Some(Side::Before) { times } else { 1 };
                }
                Item::Word(word) => {
                    let named = direction(word).filter(|_| is_spelt_out || !is_string(word));
                    for way in named.into_iter().chain(letters(word).filter(|_| named.is_none())) {
                        moves.extend(repeat_n(way, std::mem::replace(&mut times, 1)));
                    }
                }
            }
        }
        moves
    }
}

/// Where a count stands: `2R` or `R2`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Before,
    After,
}

/// One direction over and over may be a wall or a prompt, and each one once a key.
fn is_legend(moves: &[Direction]) -> bool {
    let is_key = moves.len() == 4 && Direction::STRAIGHT.iter().all(|way| moves.contains(way));
    is_key || moves.len() < FEWEST_IN_PROSE || moves.iter().all(|&way| way == moves[0])
}
