//! Finds the rows and columns in an answer: in brackets, as `r0c0`, or in a table of numbers.

use super::answer::{Answer, Unreadable, lines};
use super::tokens::{Token, direction, tokens};

/// A row and a column as printed: perhaps counted from 1, swapped, or off the grid.
pub type Place = (i32, i32);

/// Lines that may stand above or below a list and only name its ends.
const MOST_CAPTIONS: usize = 2;

pub fn places(text: &str) -> Result<Answer, Unreadable> {
    match bracketed(text) {
        Some(list @ Answer::Places { .. }) if list.len() > 2 => Ok(list),
        // So few brackets may be a caption above a table.
        Some(few) => Ok(table(text).ok().filter(|table| table.len() > 2).unwrap_or(few)),
        None => table(text),
    }
}

impl Answer {
    fn len(&self) -> usize {
        if let Self::Places { places, .. } = self { places.len() } else { 0 }
    }
}

fn is_prose(token: Token) -> bool {
    matches!(token, Token::Word(word) if direction(word).is_none())
}

/// Reads `(1,2)`, `(1,2,E)`, `(1,2,0)` and `r1c2`, whatever stands around them.
fn bracketed(text: &str) -> Option<Answer> {
    use Token::{Close, Number, Open, Word};
    let mut places = Vec::new();
    let mut directed = 0;
    // For each line with places: how many, and whether it has prose too.
    let mut sources = Vec::new();
    for line in lines(text) {
        let before = places.len();
        let mut recent = [Close; 6];
        for token in tokens(line) {
            recent.rotate_left(1);
            recent[5] = token;
            match recent {
                [.., Open, Number(row), Number(col), Close]
                | [
                    ..,
                    Word("r" | "R" | "row"),
                    Number(row),
                    Word("c" | "C" | "col"),
                    Number(col),
                ] => {
                    places.push((row, col));
                }
                [_, Open, Number(row), Number(col), Number(_) | Word(_), Close] => {
                    places.push((row, col));
                    directed += 1;
                }
                [.., Open, Number(_), Number(_), Close, Word(word)] if names_a_way(word) => {
                    directed += 1;
                }
                _ => {}
            }
        }
        if places.len() > before {
            sources.push((places.len() - before, tokens(line).any(is_prose)));
        }
    }
    let places = without_captions(&places, &sources).to_vec();
    (!places.is_empty()).then(|| Answer::Places { directed: 2 * directed >= places.len(), places })
}

/// An arrow to the right may be just what stands between two places.
fn names_a_way(word: &str) -> bool {
    word != "→" && direction(word).is_some()
}

/// Drops the places of lines such as "from (1,1) to (8,8)", which repeat the ends of the list.
fn without_captions<'a>(places: &'a [Place], sources: &[(usize, bool)]) -> &'a [Place] {
    let cuts = |sources: &mut dyn Iterator<Item = &(usize, bool)>| {
        let captions = sources.take(MOST_CAPTIONS).take_while(|&&(held, prose)| prose && held <= 2);
        captions.fold(vec![0], |mut cuts, (held, _)| {
            cuts.insert(0, cuts[0] + held);
            cuts
        })
    };
    for above in cuts(&mut sources.iter()) {
        for below in cuts(&mut sources.iter().rev()) {
            let end = places.len() - below;
            if let Some(list @ [first, .., last]) = places.get(above..end) {
                let mut dropped = places[..above].iter().chain(&places[end..]);
                if dropped.all(|place| place == first || place == last) {
                    return list;
                }
            }
        }
    }
    places
}

/// A line with two numbers or more.
struct Row {
    line: u32,
    width: u32,
    /// Where its numbers begin among all the table's.
    first: u32,
    /// It begins with prose, as "Size: 10 10" does.
    labelled: bool,
    names_a_way: bool,
}

fn table(text: &str) -> Result<Answer, Unreadable> {
    let (mut numbers, mut rows) = (Vec::new(), Vec::new());
    for (text, line) in lines(text).zip(1..) {
        let labelled = tokens(text).next().is_some_and(is_prose);
        let first = numbers.len() as u32;
        let mut row = Row { line, width: 0, first, labelled, names_a_way: false };
        for token in tokens(text) {
            match token {
                Token::Number(number) => numbers.push(number),
                Token::Word(word) => row.names_a_way |= names_a_way(word),
                Token::Open | Token::Close => {}
            }
        }
        row.width = numbers.len() as u32 - first;
        rows.extend((row.width >= 2).then_some(row));
    }
    if rows.iter().any(|row| !row.labelled) {
        rows.retain(|row| !row.labelled || row.width > 4);
    }
    let middle = rows.get(rows.len() / 2).ok_or(Unreadable::NoAnswer)?;
    let width = middle.width;
    let of = |row: &Row| &numbers[row.first as usize..][..row.width as usize];

    // Many pairs to a line, as in `1,1 1,2 2,2`.
    if rows.iter().any(|row| row.width > 4) || (rows.len() == 1 && width == 4) {
        if rows.iter().any(|row| row.width % 2 == 1) {
            return Err(Unreadable::Unpaired);
        }
        let pairs = rows.iter().flat_map(|row| of(row).as_chunks().0);
        let places = pairs.map(|&[row, col]| (row, col)).collect();
        return Ok(Answer::Places { places, directed: false });
    }
    if let Some(odd) = rows.iter().find(|row| row.width != width) {
        return Err(Unreadable::Ragged { line: odd.line, found: odd.width, expected: width });
    }

    let from_column = |at: usize| rows.iter().map(move |row| (of(row)[at], of(row)[at + 1]));
    let start = i64::from(of(&rows[0])[0]);
    let counts_steps = width > 2
        && rows.len() > 1
        && (0..=1).contains(&start)
        && rows.iter().zip(start..).all(|(row, step)| i64::from(of(row)[0]) == step);
    // Row and column are the two columns that move by one step from line to line.
    let steps = |&at: &usize| {
        let pairs = from_column(at).zip(from_column(at).skip(1));
        pairs.filter(|(from, to)| from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)) == 1).count()
    };
    let headed = heading(text).filter(|&at| at + 2 <= width as usize);
    let guessed = || (usize::from(counts_steps)..width as usize - 1).max_by_key(steps);
    let at = headed.or_else(guessed).unwrap_or(0);
    let directed = middle.names_a_way || width > 2 + u32::from(counts_steps && at == 1);
    Ok(Answer::Places { places: from_column(at).collect(), directed })
}

/// Which column a heading such as `dir row col` gives to the rows.
fn heading(text: &str) -> Option<usize> {
    let has_no_number = |line: &&str| !tokens(line).any(|it| matches!(it, Token::Number(_)));
    lines(text).take_while(has_no_number).find_map(|line| {
        tokens(line).position(|it| matches!(it, Token::Word(it) if it.eq_ignore_ascii_case("row")))
    })
}
