//! Gathers tokens into rows, and rows that follow each other into runs.
//!
//! A row is an innermost list of plain values, a string, or a line of a long string.

use std::ops::Range;

use super::lexer::{Lexer, Mode, Token};
use crate::notation::glyph;
use crate::settings::Language;
use crate::text::{Lines, Pos, Span};

/// More tokens than this between two rows, and they belong to different things.
const MOST_GLUE: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Each row is a list of cells.
    Lists,
    Strings,
    /// The lines of one string.
    Text,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub form: Form,
    pub rows: Vec<Span>,
    /// The line on which its first row's bracket or string opens.
    pub opening: u32,
}

/// An open bracket that has held only plain values so far.
struct List {
    bracket: u8,
    line: u32,
    cells: Option<Span>,
    is_call: bool,
    has_several: bool,
    wants_comma: bool,
}

pub struct Gatherer {
    lexer: Lexer,
    list: Option<List>,
    run: Option<Run>,
    /// How deep in square and curly brackets we are, counted from the run's rows.
    depth: i32,
    glue: u32,
    /// Where the last word or bracket ended, to tell an index or a call from a list.
    name_end: Option<Pos>,
    /// The last token opened a bracket, or was a string alone in one.
    is_first_inside: bool,
    is_lone_string: bool,
    pub found: Vec<Run>,
}

impl Gatherer {
    pub fn new(language: Option<Language>) -> Self {
        Self {
            lexer: Lexer { language, mode: Mode::Code, is_coarse: true },
            list: None,
            run: None,
            depth: 0,
            glue: 0,
            name_end: None,
            is_first_inside: false,
            is_lone_string: false,
            found: Vec::new(),
        }
    }

    /// Whether nothing is open, so that the next line reads the same whatever came before it.
    pub fn is_calm(&self) -> bool {
        self.lexer.mode == Mode::Code
            && self.list.is_none()
            && self.run.is_none()
            && !self.is_first_inside
    }

    pub fn read_line(&mut self, text: &dyn Lines, line: u32) {
        let (code, mut lexer) = (text.line(line), self.lexer);
        lexer.run(&code, |token, bytes| self.take(token, &code, line, bytes));
        self.lexer = lexer;
    }

    pub fn finish(&mut self) {
        if let Some(List { cells: Some(row), line, has_several: true, .. }) = self.list.take() {
            self.add(Form::Lists, row, line);
        }
        self.end_run();
    }

    fn take(&mut self, token: Token, code: &str, line: u32, bytes: Range<usize>) {
        let span = Span::on_line(line, bytes.clone());
        let was_first_inside = std::mem::take(&mut self.is_first_inside);
        let was_lone_string = std::mem::take(&mut self.is_lone_string);
        let name_end = self.name_end.take();
        match token {
            Token::Open(bracket) => {
                let follows_name = name_end == Some(span.start);
                self.depth += i32::from(bracket != b'(');
                self.is_first_inside = true;
                let is_call = bracket == b'(' && follows_name;
                self.list = (bracket != b'[' || !follows_name).then_some(List {
                    bracket,
                    line,
                    cells: None,
                    is_call,
                    has_several: false,
                    wants_comma: false,
                });
            }
            Token::Close(bracket) => {
                self.depth -= i32::from(bracket != b')');
                match self.list.take() {
                    Some(List { cells: Some(row), line, is_call, has_several, .. })
                        if has_several || (!is_call && self.run.is_some() && self.glue <= 3) =>
                    {
                        return self.add(Form::Lists, row, line);
                    }
                    // In `{"row"}, {"row"}` the brackets are the row's own.
                    _ if was_lone_string => self.depth = 0,
                    _ => self.name_end = Some(span.end),
                }
            }
            Token::Comma => {
                self.list.iter_mut().for_each(|list| list.wants_comma = false);
                if self.list.is_some() {
                    return;
                }
            }
            Token::Semicolon => match &mut self.list {
                // MATLAB ends a row so.
                Some(list)
                    if list.bracket == b'['
                        && self.lexer.language.is_none()
                        && list.has_several =>
                {
                    let (row, line) = (list.cells.take(), list.line);
                    self.depth -= 1;
                    row.into_iter().for_each(|row| self.add(Form::Lists, row, line));
                    self.depth += 1;
                    return;
                }
                list => *list = None,
            },
            Token::Naming => {
                // The key of an object is no row.
                if let Some(run) =
                    self.run.as_mut().filter(|run| run.form == Form::Strings && self.glue == 0)
                {
                    run.rows.pop();
                }
                self.list = None;
                return self.end_run();
            }
            Token::Word => {
                let word = &code[bytes];
                self.name_end = word
                    .ends_with(|it: char| it.is_alphanumeric() || it == '_')
                    .then_some(span.end);
                let is_name = word.starts_with(char::is_alphabetic);
                if self.take_cell(span, is_name, word.len() > 2 && word.contains([',', ' '])) {
                    return;
                }
            }
            Token::Quoted(inside) if glyph::split(&code[inside.clone()]).nth(1).is_none() => {
                if self.take_cell(span, false, false) {
                    return;
                }
            }
            Token::Quoted(inside) => {
                if self.list.as_ref().is_some_and(|list| list.has_several)
                    && self.take_cell(span, false, false)
                {
                    return;
                }
                (self.list, self.is_lone_string) = (None, was_first_inside);
                self.depth -= i32::from(was_first_inside && self.depth == 1);
                return self.take_string(code, line, inside);
            }
            Token::Text { inside, is_last } => {
                let content = code[inside.clone()].trim_end_matches('\\').trim_end_matches("\\n");
                self.list = None;
                self.add(
                    Form::Text,
                    Span::on_line(line, inside.start..inside.start + content.len()),
                    line,
                );
                return if is_last {
                    self.end_run()
                };
            }
        }
        self.glue += 1;
        if self.run.is_some() && (self.glue > MOST_GLUE || self.depth < 0) {
            self.end_run();
        }
    }

    /// Says whether it went into a list. Names side by side are code, and a call's are arguments.
    fn take_cell(&mut self, cell: Span, is_name: bool, is_several: bool) -> bool {
        self.list.take_if(|list| {
            is_name && (list.is_call || (list.wants_comma && self.lexer.language.is_some()))
        });
        let Some(list) = &mut self.list else { return false };
        list.has_several |= is_several || list.cells.is_some();
        (list.cells, list.wants_comma) = (Some(list.cells.unwrap_or(cell).to(cell)), true);
        true
    }

    /// A string holds a row, or several with `\n` between them.
    fn take_string(&mut self, code: &str, line: u32, inside: Range<usize>) {
        let mut start = inside.start;
        for row in code[inside].trim_end_matches("\\n").split("\\n") {
            self.add(Form::Strings, Span::on_line(line, start..start + row.len()), line);
            start += row.len() + 2;
        }
    }

    fn add(&mut self, form: Form, row: Span, opening: u32) {
        if self.run.as_ref().is_some_and(|run| run.form != form) || self.depth != 0 {
            self.end_run();
        }
        self.run.get_or_insert(Run { form, rows: Vec::new(), opening }).rows.push(row);
        (self.depth, self.glue) = (0, 0);
    }

    fn end_run(&mut self) {
        self.found.extend(self.run.take().filter(|run| !run.rows.is_empty()));
    }
}
