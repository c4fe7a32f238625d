//! Why a file has no grid.

use super::census::Census;
use super::glyph::{CROWDED, fold, is_blank};
use super::legend::{Legend, Role};
use crate::maze::MAX_CELLS;
use crate::text::{MAX_LINES, printable, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAMaze {
    #[error("there is no maze here yet")]
    Empty,
    #[error("this is not a maze: it is binary, or text in an encoding other than UTF-8")]
    Binary,
    #[error("this is not a maze but a JSON object; an array of rows on its own would be one")]
    JsonObject,
    #[error("this is not a maze: no line of it looks like a row of walls and floor")]
    NoRows,
    #[error(
        "this is not a maze but a list of values, such as wall codes or `0.0`; a cell is one glyph"
    )]
    Numbers,
    #[error(
        "this is not a maze in a notation that maze-lsp knows; if {} is its wall, set `wall={}`",
        quoted(&.0.to_string()), printable(&.0.to_string())
    )]
    UnknownNotation(char),
    #[error("the rows of this grid are numbered; remove the numbers, which would read as cells")]
    Numbered,
    #[error(
        "thin walls drawn with `|` and `{0}` alone are not read, as they need posts: `+--+`; if \
         each stroke fills a whole cell, set `wall={0}|`"
    )]
    Strokes(char),
    #[error("this grid has {rows} rows of up to {cols} cells; the limit is {MAX_CELLS} cells")]
    TooManyCells { rows: u32, cols: u32 },
    #[error("this file has more than {MAX_LINES} lines, which is the limit")]
    TooManyLines,
}

/// A few unknown glyphs are faults in a maze. This many mean that it is something else.
pub fn judge(census: &Census, legend: &Legend, rows: usize) -> Result<(), NotAMaze> {
    let solid = || census.glyphs().filter(|it| !is_blank(it.0));
    let unknown = || solid().filter(|it| legend.role(it.0) == Role::Unknown);
    let cells = |glyphs: &mut dyn Iterator<Item = (char, u32)>| {
        glyphs.map(|it| u64::from(it.1)).sum::<u64>()
    };
    let (all, strange) = (cells(&mut solid()), cells(&mut unknown()));
    let is_digit = |glyph: char| fold(glyph).is_ascii_digit() || glyph == CROWDED;
    let is_numeric = cells(&mut solid().filter(|it| is_digit(it.0))) * 4 > all * 3;
    let has_walls = solid().any(|it| legend.role(it.0) == Role::Wall);
    let is_foreign = match unknown().count() {
        _ if strange < 4 => false,
        _ if !has_walls => strange * 5 > all,
        1 | 2 => strange * 3 > all * 2,
        _ => strange * 3 > all,
    };
    if is_numeric && (is_foreign || (rows == 1 && (strange > 0 || legend.guesses_endpoints))) {
        return Err(NotAMaze::Numbers);
    }
    let stroke = ['_', '-'].into_iter().find(|&it| census.count(it).min(census.count('|')) > 0);
    match unknown().max_by_key(|it| it.1).filter(|_| is_foreign) {
        Some(('_' | '|' | '-', _)) if let Some(stroke) = stroke => Err(NotAMaze::Strokes(stroke)),
        Some(_) if census.count('\u{fffd}') > 0 => Err(NotAMaze::Binary),
        Some((glyph, _)) if glyph == CROWDED || unknown().count() > 4 => Err(NotAMaze::NoRows),
        Some((glyph, _)) => Err(NotAMaze::UnknownNotation(glyph)),
        None => Ok(()),
    }
}
