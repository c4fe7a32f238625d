//! Semantic tokens for a whole document.

use crate::ide::{Snapshot, Token};

/// A maze of this many cells has nearly 4 MB of tokens, and an editor asks again after each edit.
const MAX_CELLS: u64 = 1_100_000;

/// More than any screen shows.
pub const MAX_IN_RANGE: usize = 100_000;

/// All of them, or none for a large maze: an editor that is given some stops asking for ranges.
pub fn all(snapshot: &Snapshot) -> Option<Vec<Token>> {
    let cells =
        |maze: Snapshot| u64::from(maze.maze().open.rows()) * u64::from(maze.maze().open.cols());
    (snapshot.mazes().map(cells).sum::<u64>() <= MAX_CELLS)
        .then(|| snapshot.tokens(0..u32::MAX, usize::MAX))
}
