//! Finds where one maze may end and another begin.

use super::reading::Reading;
use crate::settings::Layout;
use crate::text::Lines;

/// The first line that is skipped between two rows, if it is empty and could part two mazes.
pub fn find(reading: &Reading, text: &dyn Lines) -> Option<u32> {
    let rows = &reading.rows;
    if !matches!(reading.layout(), Layout::Packed | Layout::Separated) {
        return None;
    }
    // Rows stand one to a line, so a bisection finds the first that has fallen behind.
    let top = rows.first()?.span.start.line;
    let below = rows.partition_point(|row| {
        rows.element_offset(row).is_some_and(|index| row.span.start.line == top + index as u32)
    });
    let is_double_spaced = rows.last()?.span.start.line - top >= 2 * (rows.len() as u32 - 1);
    if below < 2 || below + 2 > rows.len() || is_double_spaced {
        return None;
    }
    let open = &reading.maze().open;
    let is_side = |row: usize| open.cells_in_row(row as u32).nth(2).is_none();
    let line = top + below as u32;
    let is_walled_in = reading.is_bordered() && is_side(0) && is_side(rows.len() - 1);
    let may_part = !is_walled_in || (is_side(below - 1) && is_side(below));
    (may_part && text.line(line).trim().is_empty()).then_some(line)
}
