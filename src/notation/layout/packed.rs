//! `#S  #`: one glyph a cell.

use std::ops::Range;
use std::sync::Arc;

use super::format::Kind;
use super::lined::Lined;
use super::template::{Template, visible_floor};
use crate::messages::msg;
use crate::notation::glyph;
use crate::settings::Layout;

pub static KIND: Kind = Kind::new(
    Layout::Packed,
    msg::layout_packed,
    |_| Some(Arc::new(Packed(Layout::Packed))),
    |maze, with_ends| {
        Template { floor: visible_floor(maze), ..Template::PLAIN }.write(
            maze,
            with_ends,
            String::new(),
        )
    },
);

/// Other layouts have such rows too.
#[derive(Debug, PartialEq)]
pub struct Packed(pub Layout);

impl Lined for Packed {
    const IS_BYTEWISE: bool = true;

    fn layout(&self) -> Layout {
        self.0
    }

    #[inline]
    fn scan(&self, row: &str, mut visit: impl FnMut(&str, Range<usize>)) {
        glyph::split(row).for_each(|slot| visit(&row[slot.clone()], slot));
    }

    fn gather(&self, row: &[u8], codes: &mut Vec<u8>) -> bool {
        codes.extend_from_slice(row);
        true
    }
}
