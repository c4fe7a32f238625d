//! Finds the rows and columns in an answer: in brackets, as `r0c0`, or else in a table.

use super::answer::{Answer, Unreadable, lines};
use super::table::table;
use super::tokens::{Token, tokens};

/// A row and a column as printed: perhaps counted from 1, swapped, or off the grid.
pub type Place = (i32, i32);

/// Lines that may stand above or below a list and only name its ends.
const MOST_CAPTIONS: usize = 2;

pub fn places(text: &str) -> Result<Answer, Unreadable> {
    match bracketed(text) {
        Some(list) if list.is_long_list() => Ok(list),
        // So few brackets may be a caption above a table.
        Some(few) => Ok(table(text).ok().filter(Answer::is_long_list).unwrap_or(few)),
        None => table(text),
    }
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
                [.., Open, Number(_), Number(_), Close, word] if word.names_a_way() => {
                    directed += 1;
                }
                _ => {}
            }
        }
        if places.len() > before {
            sources.push((places.len() - before, tokens(line).any(Token::is_prose)));
        }
    }
    let mut places = without_captions(&places, &sources).to_vec();
    let directed = 2 * directed >= places.len();
    if is_list_of_moves(&places) {
        places.dedup();
    }
    (!places.is_empty()).then_some(Answer::Places { directed, places })
}

/// `(1,1)->(1,2)`, `(1,2)->(2,2)`: each move begins where the last one ended.
fn is_list_of_moves(places: &[Place]) -> bool {
    let (moves, rest) = places.as_chunks::<2>();
    rest.is_empty()
        && moves.iter().all(|[from, to]| from != to)
        && moves.windows(2).all(|pair| pair[0][1] == pair[1][0])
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
