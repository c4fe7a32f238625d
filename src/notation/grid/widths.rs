//! The width that a grid's rows agree on.

use std::collections::BTreeMap;

use crate::notation::layout::Row;

/// So many long rows, one below the other, are the shape of the maze and no slip.
const BULGE: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Widths {
    /// Blanks at a row's end count for nothing here, so stripping or adding them changes nothing.
    pub longest: u32,
    pub shortest: u32,
    pub agreed: u32,
    /// With the blanks at its end.
    pub longest_padded: u32,
}

impl Widths {
    pub fn of(rows: &[Row]) -> Self {
        let mut tally: BTreeMap<u32, usize> = BTreeMap::new();
        for run in rows.chunk_by(|a, b| a.filled == b.filled).filter(|run| run[0].filled > 0) {
            *tally.entry(run[0].filled).or_default() += run.len();
        }
        let (commonest, agreeing) =
            tally.iter().max_by_key(|it| it.1).map_or((0, 0), |it| (*it.0, *it.1));
        let longest = tally.keys().next_back().copied().unwrap_or(0);

        // A right side at the commonest length makes longer rows the ragged ones, unless the top
        // and bottom say otherwise.
        let is_longest = |row: Option<&Row>| row.is_some_and(|row| row.filled == longest);
        let is_framed = is_longest(rows.first()) && is_longest(rows.last());
        let is_padded = || rows.iter().filter(|row| row.len == longest).count() * 2 > rows.len();
        let bulges = || rows.split(|row| row.filled <= commonest).any(|run| run.len() >= BULGE);
        let shorter = tally.range(..commonest).map(|it| it.1).sum::<usize>();
        let has_side = agreeing * 2 > rows.len() && shorter * 3 <= agreeing;
        let is_longer_ragged =
            longest > commonest && has_side && !is_framed && !is_padded() && !bulges();
        let longest_padded = rows.iter().map(|row| row.len).max().unwrap_or(0);
        let shortest = rows.iter().map(|row| row.filled).min().unwrap_or(0);
        let agreed = if is_longer_ragged { commonest } else { longest };
        Self { longest, shortest, agreed, longest_padded }
    }
}
