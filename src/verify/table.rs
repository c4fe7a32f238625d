//! Reads places from bare numbers: a line for each, or many pairs to a line.

use super::answer::{Answer, Unreadable, lines};
use super::places::Place;
use super::tokens::{Token, tokens};

/// A table has a step's number, its row, its column and its direction at most.
const WIDEST: u32 = 4;

/// A line that has numbers.
struct Row {
    line: u32,
    /// Where its numbers begin among all the table's, and how many it has.
    first: u32,
    width: u32,
    /// It begins with prose, as "Size: 10 10" does.
    labelled: bool,
    names_a_way: bool,
}

/// A line such as `dir row col`, and which of its columns are the row and the column.
struct Heading {
    line: u32,
    columns: (usize, usize),
}

struct Table {
    numbers: Vec<i32>,
    rows: Vec<Row>,
}

pub fn table(text: &str) -> Result<Answer, Unreadable> {
    let heading = Heading::find(text);
    let table = Table::read(text, heading.as_ref());
    let middle = table.rows.get(table.rows.len() / 2).ok_or(Unreadable::NoAnswer)?;
    let width = middle.width;
    if table.rows.iter().any(|row| row.width > WIDEST) || (table.rows.len(), width) == (1, 4) {
        return Ok(Answer::Places { places: table.pairs()?, directed: false });
    }
    if let Some(odd) = table.rows.iter().find(|row| row.width != width.max(2)) {
        return Err(Unreadable::Ragged {
            line: odd.line,
            found: odd.width,
            expected: width.max(2),
        });
    }

    let counter = usize::from(width > 2 && table.counts_steps());
    let named = heading.map(|it| it.columns).filter(|it| it.0.max(it.1) < width as usize);
    let neighbours = (counter..width as usize - 1).map(|at| (at, at + 1));
    let columns = named.or_else(|| neighbours.max_by_key(|&it| table.steps(it))).unwrap_or((0, 1));
    let others = width as usize - 2 - counter.min(columns.0).min(columns.1);
    let directed = middle.names_a_way || others > 0;
    Ok(Answer::Places { places: table.places(columns).collect(), directed })
}

impl Heading {
    fn find(text: &str) -> Option<Self> {
        let has_no_number = |line: &&str| !tokens(line).any(|it| matches!(it, Token::Number(_)));
        lines(text).take_while(has_no_number).zip(1..).find_map(|(text, line)| {
            let column = |names: [&str; 2]| {
                let is_named = |word: &str| names.iter().any(|it| it.eq_ignore_ascii_case(word));
                tokens(text).position(|token| matches!(token, Token::Word(word) if is_named(word)))
            };
            Some(Self { line, columns: (column(["row", "r"])?, column(["col", "column"])?) })
        })
    }
}

impl Table {
    fn read(text: &str, heading: Option<&Heading>) -> Self {
        let (mut numbers, mut rows) = (Vec::new(), Vec::new());
        for (text, line) in lines(text).zip(1..) {
            let labelled = tokens(text).next().is_some_and(Token::is_prose);
            let first = numbers.len() as u32;
            let mut names_a_way = false;
            for token in tokens(text) {
                match token {
                    Token::Number(number) => numbers.push(number),
                    _ => names_a_way |= token.names_a_way(),
                }
            }
            let width = numbers.len() as u32 - first;
            rows.extend((width > 0).then_some(Row { line, first, width, labelled, names_a_way }));
        }
        // Counts and captions stand around the table. Inside it, an odd line is a fault.
        let has_bare_rows = rows.iter().any(|row| row.width > 1 && !row.labelled);
        let is_data =
            |row: &&Row| row.width > WIDEST || (row.width > 1 && row.labelled != has_bare_rows);
        let top = heading.map(|it| it.line).or(rows.iter().find(is_data).map(|row| row.line));
        let bottom = rows.iter().rfind(is_data).map(|row| row.line);
        rows.retain(|row| (top..=bottom).contains(&Some(row.line)));
        Self { numbers, rows }
    }

    fn of(&self, row: &Row) -> &[i32] {
        &self.numbers[row.first as usize..][..row.width as usize]
    }

    /// Many places to a line, as in `1,1 1,2 2,2`.
    fn pairs(&self) -> Result<Vec<Place>, Unreadable> {
        if self.rows.iter().any(|row| row.width % 2 == 1) {
            return Err(Unreadable::Unpaired);
        }
        let pairs = self.rows.iter().flat_map(|row| self.of(row).as_chunks().0);
        Ok(pairs.map(|&[row, col]| (row, col)).collect())
    }

    fn places(&self, (row_at, col_at): (usize, usize)) -> impl Iterator<Item = Place> {
        self.rows.iter().map(move |row| (self.of(row)[row_at], self.of(row)[col_at]))
    }

    /// Whether the first column counts up from 0 or 1.
    fn counts_steps(&self) -> bool {
        let counts = |from| self.rows.iter().zip(from..).all(|(row, it)| self.of(row)[0] == it);
        self.rows.len() > 1 && (counts(0) || counts(1))
    }

    /// How often two columns move by one step from line to line, as a row and a column do.
    fn steps(&self, columns: (usize, usize)) -> usize {
        let pairs = self.places(columns).zip(self.places(columns).skip(1));
        pairs.filter(|(from, to)| from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)) == 1).count()
    }
}
