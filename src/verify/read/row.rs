//! Finds the cells on one line: `(1,2)`, `(1,2,E)`, `1,2 -> 1,3`, `r1c2`, or a row of a table.

use super::piece::Caption;
use super::prose;
use super::tokens::{Token, is_among, numbers, words};
use super::ways::direction;

/// A step's number, its row, its column and its direction.
const WIDEST: usize = 4;

const STEPS: &[&str] = &["step", "row", "col", "column", "步"];
const ENDS: &[&str] = &["start", "end", "exit", "goal", "入口", "起点", "出口", "终点"];

/// The numbers that stand for one cell. Two of them are its row and its column.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tuple {
    pub numbers: [i32; WIDEST],
    pub width: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Bracketed(char),
    /// `1,2 1,3`
    Commas,
    /// One cell to a line, in so many numbers.
    Table(u8),
    /// `1 2 1 3 1 4`
    Run,
}

/// Which of a cell's numbers comes first, by the names beside or above them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Axes {
    #[default]
    Unnamed,
    RowFirst,
    ColumnFirst,
    XAndY,
}

pub struct Row {
    pub line: u32,
    pub tuples: Vec<Tuple>,
    pub notation: Notation,
    pub label: Caption,
    pub axes: Axes,
    pub has_direction: bool,
    /// Its words, if any, only say that this is a step.
    pub is_step: bool,
    /// It is linked to a word such as `EXIT`.
    pub names_an_end: bool,
    /// Dots stand for some of its cells.
    pub is_abridged: bool,
}

impl Row {
    pub fn find(line: u32, mut tokens: &[Token]) -> Option<Self> {
        numbers(tokens).nth(1)?;
        let whole = tokens.len();
        if let [rest @ .., Token::Link, Token::Word(word)] = tokens
            && is_among(word, ENDS)
        {
            tokens = rest;
        }
        if let [Token::Word(word), Token::Link, rest @ ..] = tokens
            && is_among(word, ENDS)
        {
            tokens = rest;
        }
        let (tuples, notation) =
            bracketed(tokens).or_else(|| paired(tokens)).or_else(|| bare(tokens))?;
        Some(Self {
            line,
            tuples,
            notation,
            label: prose::caption(tokens),
            axes: Axes::named_in(tokens),
            has_direction: words(tokens)
                .any(|word| !["→", "←", "r", "R"].contains(&word) && direction(word).is_some()),
            is_step: words(tokens)
                .all(|word| word.len() == 1 || is_among(word, STEPS) || direction(word).is_some()),
            names_an_end: tokens.len() < whole,
            is_abridged: tokens.contains(&Token::Sign('…'))
                || tokens.windows(3).any(|it| it == [Token::Sign('.'); 3]),
        })
    }

    /// Reads four numbers as two cells, as they are on the last line of a run.
    pub fn end_run(&mut self) {
        if let (Notation::Table(4), [Tuple { numbers, .. }]) = (self.notation, &self.tuples[..]) {
            self.tuples =
                numbers.as_chunks::<2>().0.iter().filter_map(|&pair| Tuple::new(pair)).collect();
            self.notation = Notation::Run;
        }
    }
}

impl Tuple {
    fn new(numbers: impl IntoIterator<Item = i32>) -> Option<Self> {
        let mut tuple = Self::default();
        for number in numbers {
            *tuple.numbers.get_mut(usize::from(tuple.width))? = number;
            tuple.width += 1;
        }
        (tuple.width >= 2).then_some(tuple)
    }
}

impl Notation {
    pub fn id(self) -> u64 {
        match self {
            Self::Bracketed(bracket) => bracket.into(),
            Self::Commas => 2,
            Self::Run => 3,
            Self::Table(width) => 3 + u64::from(width),
        }
    }
}

impl Axes {
    pub fn named_in(tokens: &[Token]) -> Self {
        let place = |names| words(tokens).position(|word| is_among(word, names));
        match (place(&["row", "r"]), place(&["col", "column", "c"])) {
            (Some(row), Some(col)) if col < row => Self::ColumnFirst,
            (Some(_), Some(_)) => Self::RowFirst,
            _ if place(&["x"]).is_some() && place(&["y"]).is_some() => Self::XAndY,
            _ => Self::Unnamed,
        }
    }
}

/// The innermost brackets that hold two numbers, or three.
fn bracketed(tokens: &[Token]) -> Option<(Vec<Tuple>, Notation)> {
    let (mut tuples, mut notation, mut open) = (Vec::new(), None, None);
    for (at, token) in tokens.iter().enumerate() {
        match *token {
            Token::Open(bracket) => open = Some((at, bracket)),
            Token::Close => {
                let Some((from, bracket)) = open.take() else { continue };
                let inside = &tokens[from..at];
                // In `{r0c0}` and `[1,1 1,2]` the brackets hold a list.
                let tuple = Tuple::new(numbers(inside)).filter(|it| usize::from(it.width) < WIDEST);
                if let Some(tuple) = tuple {
                    tuples.push(tuple);
                    notation = Some(Notation::Bracketed(bracket));
                }
            }
            _ => {}
        }
    }
    Some((tuples, notation?))
}

/// Several pairs, each joined by a comma.
fn paired(tokens: &[Token]) -> Option<(Vec<Tuple>, Notation)> {
    use Token::{Comma, Number};
    let is_chain = |three: &[Token]| matches!(three, [Comma, Number(_), Comma]);
    if tokens.windows(3).any(is_chain) {
        return None;
    }
    let pairs = tokens.windows(3).filter_map(|three| match *three {
        [Number(row), Comma, Number(col)] => Tuple::new([row, col]),
        _ => None,
    });
    let tuples: Vec<Tuple> = pairs.collect();
    (tuples.len() > 1).then_some((tuples, Notation::Commas))
}

fn bare(tokens: &[Token]) -> Option<(Vec<Tuple>, Notation)> {
    // `Step 3:` and `Path 1:` number the line.
    let first = tokens.iter().position(|token| matches!(token, Token::Number(_)))?;
    let numbered = match &tokens[first + 1..] {
        [Token::Colon, rest @ ..] if numbers(rest).nth(1).is_some() => rest,
        _ => tokens,
    };
    let is_linked = numbered.contains(&Token::Link) && numbers(numbered).count() == WIDEST;
    if let Some(tuple) = Tuple::new(numbers(numbered)).filter(|_| !is_linked) {
        return Some((vec![tuple], Notation::Table(tuple.width)));
    }
    let all: Vec<i32> = numbers(numbered).collect();
    let (pairs, []) = all.as_chunks::<2>() else { return None };
    Some((pairs.iter().filter_map(|&pair| Tuple::new(pair)).collect(), Notation::Run))
}
