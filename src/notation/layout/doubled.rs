//! `██S   ██`: each cell is two columns wide, so that it looks square.

use std::ops::Range;
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::format::{Format, Kind};
use super::lined::Lined;
use super::sample::Sample;
use super::template::{Template, visible_floor};
use crate::maze::Cell;
use crate::messages::msg;
use crate::notation::glyph;
use crate::settings::Layout;

pub static KIND: Kind =
    Kind::new(Layout::Doubled, msg::layout_doubled, detect, |maze, with_ends| {
        Template { wall: "##", floor: visible_floor(maze), ..Template::PLAIN }
            .write(maze, with_ends, String::new())
            .replace("S.", "S ")
            .replace("E.", "E ")
    });

/// So many changes of glyph, all between pairs, are no accident.
const ENOUGH_EDGES: usize = 6;

#[derive(Debug, PartialEq)]
struct Doubled;

fn detect(sample: &Sample) -> Option<Arc<dyn Format>> {
    let (mut edges, mut misfits, mut pairs) = (0, 0, 0);
    let is_rare =
        |glyph: &str| sample.heads.iter().flat_map(|it| it.matches(glyph)).nth(4).is_none();
    for head in &sample.heads {
        let mut last = "";
        Doubled.scan(head.trim_end(), |_, slot| {
            let cell = &head[slot];
            let is_pair = cell.chars().next() == cell.chars().nth(1) || cell == "[]";
            // `S ` is a cell, and `# ` is two.
            let is_marker = || cell.trim().chars().count() == 1 && is_rare(cell.trim());
            if is_pair || (cell.width() == 2 && glyph::split(cell).count() == 1) {
                edges += usize::from(!last.is_empty() && last != cell);
                (pairs, last) = (pairs + usize::from(is_pair), cell);
            } else {
                misfits += usize::from(misfits > 2 || !is_marker());
            }
        });
        if misfits > 2 && !sample.is_chosen() {
            return None;
        }
    }
    // In a grid of digits, `11` is two cells.
    let is_digits = sample.has('0') && sample.has('1');
    let has_thick_side = sample.rows.len() > 2
        && sample.rows.iter().all(|row| {
            row.get(..2) == sample.rows[0].get(..2).filter(|it| it[0] == it[1]) && row.len() > 2
        });
    let enough = if has_thick_side && misfits == 0 { 2 } else { ENOUGH_EDGES * (1 + 2 * misfits) };
    let is_evident = pairs > 2 && edges >= enough && !is_digits;
    (is_evident || sample.is_chosen()).then(|| Arc::new(Doubled) as _)
}

impl Lined for Doubled {
    fn layout(&self) -> Layout {
        Layout::Doubled
    }

    fn scan(&self, row: &str, mut visit: impl FnMut(&str, Range<usize>)) {
        let is_narrow = |bytes: &Range<usize>| bytes.len() == 1 || row[bytes.clone()].width() < 2;
        let mut glyphs = glyph::split(row).peekable();
        while let Some(first) = glyphs.next() {
            let end = glyphs
                .next_if(|next| is_narrow(&first) && is_narrow(next))
                .map_or(first.end, |it| it.end);
            visit(&row[first.start..end], first.start..end);
        }
    }

    fn spell(&self, _: Cell, glyph: &str, _: &str, out: &mut String) {
        out.extend([glyph, if glyph.width() < 2 { " " } else { "" }]);
    }
}
