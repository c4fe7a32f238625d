//! Thin walls drawn with `_` and `|`. A line holds a row of rooms and the walls below them:
//!
//! ```text
//!  _____
//! |__   |
//! |___|_|
//! ```

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::format::{EndsBy, Format, Kind, Page, Row};
use super::lined::difference;
use super::palette::Coder;
use super::sample::Sample;
use crate::maze::{BitGrid, Cell, Maze, Walls};
use crate::messages::msg;
use crate::notation::glyph::WALL;
use crate::settings::Layout;
use crate::text::{Edit, Lines, Span};

pub static KIND: Kind = Kind {
    walls: Walls::Thin,
    ends_by: EndsBy::Settings,
    holds_marks: false,
    ..Kind::new(Layout::Underscore, msg::layout_underscore, detect, write)
};

#[derive(Debug, PartialEq)]
struct Underscore {
    /// The characters from one bar to the next.
    pitch: usize,
    /// How far left of the text the first bar would stand, if the left side is not drawn.
    shift: usize,
    rooms: usize,
    has_top: bool,
}

fn detect(sample: &Sample) -> Option<Arc<dyn Format>> {
    let characters = || sample.rows.iter().flatten();
    let strays = || characters().filter(|it| !"_| .,".contains(**it)).count();
    let is_evident =
        sample.has('_') && sample.has('|') && strays() <= 2 + characters().count() / 50;
    if !is_evident && !sample.is_chosen() {
        return None;
    }
    let bars = || {
        sample
            .rows
            .iter()
            .flat_map(|row| row.iter().enumerate().filter(|it| *it.1 == '|').map(|it| it.0))
    };
    let fits = |&(pitch, shift): &(usize, usize)| {
        bars().filter(|at| (at + shift) % pitch != 0).count() * 10 <= bars().count()
    };
    // Wider rooms must show themselves by several inner walls.
    let right = bars().max().unwrap_or(0);
    let has_inner = bars()
        .filter(|&at| at > 1 && at < right)
        .nth(if sample.is_chosen() { 11 } else { 3 })
        .is_some();
    let is_wide = |pitch: usize| {
        sample.rows.iter().all(|row| {
            row.chunks_exact(pitch).all(|room| {
                room[1..]
                    .iter()
                    .all(|it| *it == room[1] || it.is_alphanumeric() || room[1].is_alphanumeric())
            })
        })
    };
    let widths = || [(4, 0), (3, 0), (2, 0), (2, 1)].into_iter().filter(fits);
    let (pitch, shift) =
        widths().find(|it| it.0 == 2 || (has_inner && is_wide(it.0))).or(widths().next())?;
    let longest = sample
        .spans
        .iter()
        .map(|&span| sample.text.slice(span).trim_end().chars().count())
        .max()?;
    let has_top = !sample.rows[0].contains(&'|');
    Some(Arc::new(Underscore { pitch, shift, rooms: ((longest + shift) / pitch).max(1), has_top }))
}

fn write(maze: &Maze, _: bool) -> String {
    let is_wall =
        |row, col| maze.open.in_bounds(Cell::new(row, col)) && !maze.open.get(Cell::new(row, col));
    let line = |row: u32| {
        let glyph = |col: u32| match col % 2 {
            0 if row > 0 && is_wall(row - 1, col) => '|',
            0 if col > 0 && is_wall(row, col - 1) && is_wall(row, col + 1) => '_',
            1 if is_wall(row, col) => '_',
            _ => ' ',
        };
        (0..maze.open.cols()).map(glyph).chain(['\n']).collect::<String>()
    };
    (0..maze.open.rows()).step_by(2).map(line).collect()
}

impl Underscore {
    /// The characters of a cell of the lattice.
    fn columns(&self, col: u32) -> Range<usize> {
        let bar = col as usize / 2 * self.pitch;
        let columns = if col.is_multiple_of(2) { bar..bar + 1 } else { bar + 1..bar + self.pitch };
        columns.start.saturating_sub(self.shift)..columns.end - self.shift
    }

    fn slots(&self, line: &str) -> impl Iterator<Item = Range<usize>> {
        let starts: Vec<usize> = line.char_indices().map(|it| it.0).collect();
        let byte = move |column: usize| starts.get(column).copied().unwrap_or(line.len());
        (0..=self.rooms as u32 * 2)
            .map(move |col| self.columns(col))
            .map(move |it| byte(it.start)..byte(it.end))
    }
}

impl Format for Underscore {
    fn layout(&self) -> Layout {
        Layout::Underscore
    }

    fn rows(&self, _: &dyn Lines, _: &[Row], lines: Vec<Span>, _: Option<&Row>) -> Vec<Row> {
        let top = lines.first().filter(|_| !self.has_top).map(|line| Row::absent(line.start));
        let rows =
            lines.iter().flat_map(|&line| [Row::new(line); 2]).skip(usize::from(self.has_top));
        top.into_iter().chain(rows).collect()
    }

    fn decode(&self, page: Page, row: u32, coder: &mut Coder) {
        let line = page.row(row);
        for (slot, col) in self.slots(&line).zip(0..) {
            let slot = &line[slot];
            coder.push(match (row % 2, col % 2) {
                (0, 0) => WALL,
                (0, _) if slot.contains('_') => WALL,
                (1, 0) if slot == "|" => WALL,
                (1, 1) => {
                    Some(slot.trim_matches(['_', ' '])).filter(|it| !it.is_empty()).unwrap_or(" ")
                }
                _ => " ",
            });
        }
    }

    fn locate(&self, page: Page, row: u32) -> Vec<Span> {
        let start = page.rows[row as usize].span.start;
        let offset = start.byte as usize;
        self.slots(&page.row(row))
            .map(|slot| Span::on_line(start.line, offset + slot.start..offset + slot.end))
            .collect()
    }

    fn rewrite(
        &self,
        page: Page,
        _: &BitGrid,
        _: &str,
        changes: &mut dyn Iterator<Item = (Cell, &str)>,
    ) -> Vec<Edit> {
        let mut lines: BTreeMap<Span, Vec<char>> = BTreeMap::new();
        for (cell, glyph) in changes.filter(|it| !page.rows[it.0.row as usize].absent) {
            let (span, columns) = (page.rows[cell.row as usize].span, self.columns(cell.col));
            let line = lines.entry(span).or_insert_with(|| page.text.slice(span).chars().collect());
            line.resize(line.len().max(columns.end), ' ');
            for character in &mut line[columns] {
                *character = match (cell.row % 2, cell.col % 2, *character) {
                    (0, 1, ' ' | '_') => {
                        if glyph == WALL {
                            '_'
                        } else {
                            ' '
                        }
                    }
                    (1, 0, _) => {
                        if glyph == WALL {
                            '|'
                        } else {
                            ' '
                        }
                    }
                    // A room's own glyph can be taken out, but none has a place to go in.
                    (1, 1, own) if own != '_' && glyph == " " => ' ',
                    (_, _, unchanged) => unchanged,
                };
            }
        }
        let edit = |(span, new): (Span, Vec<char>)| {
            difference(page.text, span, &page.text.slice(span), &String::from_iter(new))
        };
        lines.into_iter().filter_map(edit).collect()
    }
}
