//! Why a file has no grid.

use crate::maze::MAX_CELLS;
use crate::text::MAX_LINES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAMaze {
    #[error("there is no maze here yet")]
    Empty,
    #[error(
        "this is not a maze: it is binary, or text in another encoding, which the setting `encoding` can name"
    )]
    Binary,
    #[error("this is not a maze: no line of it looks like a row of walls and floor")]
    NoRows,
    #[error("this is not a maze: its cells hold too many different things to be walls and floor")]
    TooVaried,
    #[error("this is not a maze in the layout that `layout` names")]
    OtherLayout,
    #[error(
        "nothing here is plainly a maze; a `maze:` comment above an array or a grid says that it is one"
    )]
    NoneFound,
    #[error("this grid has {rows} rows of up to {cols} cells; the limit is {MAX_CELLS} cells")]
    TooManyCells { rows: u32, cols: u32 },
    #[error("this file has more than {MAX_LINES} lines, which is the limit")]
    TooManyLines,
}
