//! Cuts an output into pieces, before any of them is judged.

mod cells;
mod drawing;
mod lines;
mod moves;
mod no_path;
mod piece;
mod prose;
mod row;
mod tokens;
mod ways;

use serde::Deserialize;

pub use cells::CAPTION_CELLS;
pub use drawing::Key;
pub use lines::visible;
pub use piece::{CellList, Content, Drawing, Piece, Topic};

use super::place::Place;
use crate::maze::Maze;
use cells::CellReader;
use lines::Line;
use moves::{MoveReader, Run};
use piece::Caption;
use row::{Axes, Row};
use tokens::{Token, tokens, words};

pub struct Output {
    /// In the order of their first lines.
    pub pieces: Vec<Piece>,
    /// The line that announces a final answer, or 0.
    pub final_from: u32,
}

pub fn cut(text: &str, key: &Key, start: Place, no_path: Option<&str>) -> Output {
    if let Some(piece) = as_json(text) {
        return Output { pieces: vec![piece], final_from: 0 };
    }
    let text = lines::visible(text);
    let lines = lines::split(&text, key.maze);
    let mut cutter = Cutter::new(key.maze, start, no_path);
    let mut next = 0;
    for found in key.drawings(&lines) {
        lines[next..found.lines.start].iter().for_each(|line| cutter.read(*line));
        // So few walls may fall into place by chance, and the lines be something else.
        next = if found.is_certain { found.lines.end } else { found.lines.start };
        cutter.add_drawing(found.piece, found.is_certain);
    }
    lines[next..].iter().for_each(|line| cutter.read(*line));
    cutter.finish()
}

/// An object with a `path`, as `solve` prints. JSON counts from 0, whatever the origin.
fn as_json(text: &str) -> Option<Piece> {
    #[derive(Deserialize)]
    struct Solved {
        path: Vec<Place>,
    }
    let object = Some(text).filter(|text| text.trim_start().starts_with('{'))?;
    let Solved { path: places } = serde_json::from_str(object).ok()?;
    let list = CellList { places, implies_ends: false, either_way: false, is_followed: false };
    let content = if list.places.is_empty() { Content::NoPath } else { Content::Cells(list) };
    let caption = Caption { style: 0, topic: Topic::Path };
    Some(Piece { lines: (1, text.lines().count() as u32), content, caption, is_plain: true })
}

/// Reads the lines between drawings.
struct Cutter<'a> {
    no_path: Option<&'a str>,
    pieces: Vec<Piece>,
    cells: CellReader<'a>,
    moves: MoveReader<'a>,
    tokens: Vec<Token<'a>>,
    /// What the last line of prose said, unless a piece has come since.
    above: (Caption, Axes),
    /// The last line, if it is a bare number or a bare "no": that is an answer only at the end.
    last_word: Option<Piece>,
    /// The lines with something to say. Prompts and titles that end in a colon have nothing.
    remarks: usize,
    /// The last line that reports a find.
    success: u32,
    final_from: u32,
}

impl<'a> Cutter<'a> {
    fn new(maze: &'a Maze, start: Place, no_path: Option<&'a str>) -> Self {
        Self {
            no_path,
            pieces: Vec::new(),
            cells: CellReader::new(maze),
            moves: MoveReader::new(maze, start),
            tokens: Vec::new(),
            above: Default::default(),
            last_word: None,
            remarks: 0,
            success: 0,
            final_from: 0,
        }
    }

    fn add_drawing(&mut self, mut piece: Piece, is_certain: bool) {
        piece.caption = self.above.0.with(piece.caption.style);
        self.remarks += usize::from(is_certain && !matches!(piece.content, Content::Echo));
        if is_certain {
            self.interrupt();
            (self.above, self.last_word) = Default::default();
        }
        self.pieces.push(piece);
    }

    fn interrupt(&mut self) {
        self.moves.finish(&mut self.pieces);
        self.cells.interrupt();
    }

    fn read(&mut self, line: Line<'a>) {
        let mut buffer = std::mem::take(&mut self.tokens);
        buffer.clear();
        buffer.extend(tokens(line.text));
        if !buffer.is_empty() {
            self.read_tokens(line, &buffer);
        }
        self.tokens = buffer;
    }

    fn read_tokens(&mut self, Line { number, text }: Line<'a>, mut tokens: &[Token<'a>]) {
        let has_words = words(tokens).next().is_some();
        self.last_word = None;
        self.remarks += usize::from(tokens.last() != Some(&Token::Colon));
        if let Some(at) = prose::final_answer(tokens) {
            tokens = &tokens[at..];
            self.final_from = number;
            self.interrupt();
            self.cells.finish(&mut self.pieces);
        }
        if self.no_path.is_some_and(|phrase| no_path::is_phrase(text, phrase))
            || (has_words && no_path::is_stated(text, tokens))
        {
            self.interrupt();
            return self.pieces.push(Piece::on_line(number, Content::NoPath));
        }
        if has_words && prose::reports_success(tokens) {
            self.success = number;
        }

        let run = Run::find(number, text, tokens);
        let is_moves = run.as_ref().is_some_and(|run| run.fills_line);
        let row = if is_moves { None } else { Row::find(number, tokens) };
        let is_list = row.as_ref().is_some_and(|row| row.tuples.len() > CAPTION_CELLS);
        let is_data = is_moves || is_list || row.as_ref().is_some_and(|row| row.is_step);
        match run.filter(|_| !is_list) {
            Some(run) => self.moves.add(run, self.above.0, &mut self.pieces),
            None => self.moves.finish(&mut self.pieces),
        }
        match row {
            Some(row) => self.cells.add(row, self.above, &mut self.pieces),
            None => self.cells.interrupt(),
        }
        if is_data {
            self.above = Default::default();
        } else {
            self.read_prose(number, tokens);
        }
    }

    fn read_prose(&mut self, line: u32, tokens: &[Token]) {
        // A prompt that is answered from a file has no line end of its own.
        let after_prompt = tokens.rsplit(|&token| token == Token::Colon).next().unwrap_or(tokens);
        let is_prompted = prose::is_prompt(tokens);
        let said = if is_prompted { after_prompt } else { tokens };
        self.last_word = match said {
            _ if no_path::is_hinted(said) => Some(Content::NoPath),
            // A row of packed digits overflows.
            &[Token::Number(length)] if length < i32::MAX => {
                length.try_into().ok().map(Content::Length)
            }
            _ => None,
        }
        .map(|content| Piece::on_line(line, content));
        if words(tokens).next().is_none() {
            return;
        }
        match prose::length(tokens) {
            Some(length) => self.pieces.push(Piece::on_line(line, Content::Length(length))),
            None if prose::reports_crash(tokens) => {
                self.pieces.push(Piece::on_line(line, Content::Crash));
            }
            None => self.above = (prose::caption(tokens), Axes::named_in(tokens)),
        }
    }

    fn finish(mut self) -> Output {
        self.moves.finish(&mut self.pieces);
        self.cells.finish(&mut self.pieces);
        let is_alone = self.remarks == 1;
        self.pieces.extend(self.last_word.map(|piece| Piece { is_plain: is_alone, ..piece }));
        self.pieces.sort_by_key(|piece| piece.lines.0);
        for piece in &mut self.pieces {
            match &mut piece.content {
                Content::Cells(list) => {
                    list.is_followed = self.cells.has_cells_below(piece.lines.1)
                }
                // It was said of a branch, if the search went on to find something.
                Content::NoPath if piece.lines.0 < self.success => piece.content = Content::Search,
                _ => {}
            }
        }
        Output { pieces: self.pieces, final_from: self.final_from }
    }
}
