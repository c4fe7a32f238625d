//! A run of rows that may be a maze, and what its declaration says.

use std::ops::Range;

use super::lexer::{Lexer, Mode, Token};
use super::rows::{Form, Run};
use crate::notation::block::number::{Meaning, Number, SizeLine};
use crate::settings::Language;
use crate::text::{Lines, Span};

/// A declaration stands at most so many lines above the first row.
pub const DECLARATION_REACH: u32 = 3;
/// So many rows say whether a literal may be a maze.
pub const SAMPLE_ROWS: usize = 4;
const MOST_LETTERS: u32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Literal {
    pub form: Form,
    pub rows: Vec<Span>,
    /// The line on which its declaration begins.
    pub top: u32,
    pub name: Option<String>,
    /// Its dimensions, if they are numbers.
    pub size: Option<SizeLine>,
    /// Its type fixes its size, by numbers or by constants.
    pub is_sized: bool,
    /// Its rows were cut from one list.
    pub is_flat: bool,
    /// It is no pair of coordinates, table of directions or list of words.
    pub may_be_maze: bool,
}

impl Literal {
    pub fn of(text: &dyn Lines, language: Option<Language>, run: Run) -> Option<Self> {
        let Run { form, mut rows, opening } = run;
        if form == Form::Text {
            let is_filled = |row: &Span| !text.slice(*row).trim().is_empty();
            rows.truncate(rows.iter().rposition(is_filled)? + 1);
            rows.drain(..rows.iter().position(is_filled)?);
        }
        let first = *rows.first()?;
        // Code has strings and pairs of arguments everywhere.
        let is_short = first.start.line == first.end.line && first.end.byte - first.start.byte < 17;
        if rows.len() == 1 && language.is_some() && (form != Form::Lists || is_short) {
            return None;
        }
        let (top, declaration) = declaration(text, opening, first);
        let size = dimensions(top, &declaration, form);
        let is_flat = form == Form::Lists && rows.len() == 1;
        if is_flat {
            rows = cut_flat(text, first, size.map(|it| it.second.value), language);
        }
        let has_sized_types = !matches!(language, Some(Language::Python | Language::JavaScript));
        let has_bounds =
            declaration.split('[').skip(1).any(|it| it.contains(']') && !it.starts_with(']'));
        let is_sized = has_sized_types && (has_bounds || declaration.contains("array<"));
        let may_be_maze = may_be_maze(text, form, &rows, language);
        Some(Self {
            form,
            rows,
            top,
            name: name(&declaration),
            size,
            is_sized,
            is_flat,
            may_be_maze,
        })
    }

    pub fn lines(&self) -> Range<u32> {
        self.rows[0].start.line..self.rows[self.rows.len() - 1].end.line + 1
    }

    /// Follows lines that came or went above it.
    pub fn shift(&mut self, moved: impl Fn(u32) -> u32) {
        let numbers =
            self.size.iter_mut().flat_map(|size| [&mut size.first.span, &mut size.second.span]);
        for span in self.rows.iter_mut().chain(numbers) {
            (span.start.line, span.end.line) = (moved(span.start.line), moved(span.end.line));
        }
        self.top = moved(self.top);
    }
}

/// Looks at the first few rows only.
fn may_be_maze(text: &dyn Lines, form: Form, rows: &[Span], language: Option<Language>) -> bool {
    let head = |row: &Span| {
        let end = if row.start.line == row.end.line { row.end.byte } else { u32::MAX };
        text.part(row.start.line, row.start.byte as usize..end.min(row.start.byte + 200) as usize)
    };
    let heads: Vec<_> = rows.iter().take(SAMPLE_ROWS).map(head).collect();
    if form != Form::Lists {
        // Rows have few glyphs, and prose has many.
        let letters = heads.iter().flat_map(|it| it.chars()).filter(char::is_ascii_lowercase);
        return letters.fold(0_u32, |set, it| set | 1 << (it as u8 - b'a')).count_ones()
            < MOST_LETTERS;
    }
    let widest = heads
        .iter()
        .map(|it| it.split([',', ' ']).filter(|it| !it.is_empty()).count())
        .max()
        .unwrap_or(0);
    let is_narrow = widest <= 2 && rows[0].start.line == rows[0].end.line;
    let has_steps = (is_narrow || rows.len() <= 2) && heads.iter().any(|it| it.contains("-1"));
    !has_steps && !(is_narrow && (language.is_some() || rows.len() == 1))
}

/// The nearest line that names the literal or returns it, as far as the first row.
fn declaration(text: &dyn Lines, opening: u32, first: Span) -> (u32, String) {
    let before = |line: u32| {
        let end = if line == first.start.line { first.start.byte as usize } else { usize::MAX };
        // A whole file of JSON may stand on one line.
        text.part(line, 0..end.min(400)).into_owned()
    };
    let is_only_brackets = |code: &str| {
        let code = code
            .split("//")
            .next()
            .unwrap_or_default()
            .split(['#', '/'])
            .next()
            .unwrap_or_default();
        !code.contains(['=', ':', ']', '}', ';'])
            && !code.contains("return")
            && (code.contains(['[', '{', '(', '"', '\'']) || code.trim().is_empty())
    };
    let lines = (opening.saturating_sub(DECLARATION_REACH)..=opening).rev();
    let mut top = (opening, String::new());
    for (line, code) in lines.map(|line| (line, before(line))) {
        let is_bare = is_only_brackets(&code);
        if code.contains(['=', ':'])
            || code.contains("return")
            || (is_bare && code.contains(['[', '{', '(']))
        {
            top = (line, code);
        }
        if !is_bare {
            break;
        }
    }
    top
}

/// `maze` in `int maze[5][5] =`, `let maze: Grid =` and `"maze":`.
fn name(declaration: &str) -> Option<String> {
    let declaration = declaration.replace("::", " ");
    let left = match declaration.split_once('=') {
        Some((left, _)) => left.split(':').next()?,
        None => declaration.rsplit_once(':')?.0,
    };
    let mut left = left.trim_end();
    while let Some((rest, _)) = left.strip_suffix(']').and_then(|it| it.rsplit_once('[')) {
        left = rest.trim_end();
    }
    let is_name_part = |it: char| it.is_alphanumeric() || it == '_';
    left.rsplit(|it| !is_name_part(it)).find(|word| !word.is_empty()).map(str::to_owned)
}

/// The `[5][7]` of a declaration.
fn dimensions(line: u32, declaration: &str, form: Form) -> Option<SizeLine> {
    let in_brackets = |number: &Number| {
        declaration[..number.span.start.byte as usize].ends_with('[')
            && declaration[number.span.end.byte as usize..].starts_with(']')
    };
    let mut numbers = Number::all(line, declaration).filter(in_brackets);
    let meaning = Meaning::Capacity { spare: u32::from(form != Form::Lists) };
    Some(SizeLine { first: numbers.next()?, second: numbers.next()?, meaning })
}

/// Cuts one list into rows: by the declared width, else by lines, else into a square.
fn cut_flat(
    text: &dyn Lines,
    all: Span,
    width: Option<u32>,
    language: Option<Language>,
) -> Vec<Span> {
    let mut lexer = Lexer { language, mode: Mode::Code, is_coarse: false };
    let mut each_cell = |visit: &mut dyn FnMut(Span)| {
        for line in all.start.line..=all.end.line {
            let skip = if line == all.start.line { all.start.byte as usize } else { 0 };
            let end = if line == all.end.line { all.end.byte as usize } else { usize::MAX };
            lexer.run(&text.part(line, skip..end), |token, bytes| {
                if token != Token::Comma {
                    visit(Span::on_line(line, skip + bytes.start..skip + bytes.end));
                }
            });
        }
    };
    let width = width.or_else(|| {
        let mut cells = 0_u32;
        (language.is_some() && all.start.line == all.end.line)
            .then(|| each_cell(&mut |_| cells += 1))?;
        Some(cells.isqrt()).filter(|side| side * side == cells)
    });
    let (mut rows, mut cells) = (Vec::<Span>::new(), 0_u32);
    each_cell(&mut |cell| {
        let goes_on = |row: &&mut Span| match width {
            Some(width) => !cells.is_multiple_of(width),
            None => row.end.line == cell.start.line,
        };
        match rows.last_mut().filter(goes_on) {
            Some(row) => row.end = cell.end,
            None => rows.push(cell),
        }
        cells += 1;
    });
    rows
}
