//! Semantic tokens for a whole document.

use crate::ide::{Snapshot, Token};

/// A maze of this many cells has nearly 4 MB of tokens, and an editor asks again after each edit.
const MAX_CELLS: u64 = 1_100_000;

/// All of them, or none for a large maze: an editor that is given some stops asking for ranges.
pub fn all(snapshot: &Snapshot) -> Option<Vec<Token>> {
    let grid = &snapshot.maze().open;
    if u64::from(grid.rows()) * u64::from(grid.cols()) > MAX_CELLS {
        return None;
    }
    let (mut tokens, mut first_line) = (Vec::new(), 0);
    loop {
        // One call gives only so many, and may stop in the middle of a line.
        let mut page = snapshot.tokens(first_line..u32::MAX);
        let Some(last_line) = page.last().map(|it| it.span.start.line) else { return Some(tokens) };
        first_line = last_line.max(first_line + 1);
        page.retain(|token| token.span.start.line < first_line);
        tokens.append(&mut page);
    }
}
