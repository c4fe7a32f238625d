//! Thin walls in box-drawing glyphs:
//!
//! ```text
//! ┌───┬───┐
//! │ S │   │
//! └───┴───┘
//! ```

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::format::{Format, Kind, Page, Row};
use super::lined::{self, Lined};
use super::sample::Sample;
use super::thin::{lengthen_lattice, scan_lattice, spell_lattice};
use crate::maze::{BitGrid, Cell, Direction, Maze, Walls};
use crate::messages::msg;
use crate::notation::glyph::{WALL, is_box_drawing};
use crate::settings::Layout;
use crate::text::{Edit, Lines, Span};

pub static KIND: Kind =
    Kind { walls: Walls::Thin, ..Kind::new(Layout::Box, msg::layout_box, detect, write) };

/// A post for each set of walls that meet at it: 1 east, 2 south, 4 west, 8 north.
const PENS: [&str; 3] = [" ╶╷┌╴─┐┬╵└│├┘┴┤┼", " ╺╻┏╸━┓┳╹┗┃┣┛┻┫╋", " ═║╔══╗╦║╚║╠╝╩╣╬"];
const LEVEL: usize = 5;
const UPRIGHT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Boxed {
    pen: &'static str,
    /// The characters from one post to the next.
    pitch: usize,
}

const USUAL: Boxed = Boxed { pen: PENS[0], pitch: 4 };

fn is_level(character: char) -> bool {
    "─━═".contains(character)
}

fn detect(sample: &Sample) -> Option<Arc<dyn Format>> {
    let top = sample.rows.first().filter(|row| row.iter().any(|&it| is_level(it)));
    let found = top.and_then(|top| {
        let pen =
            PENS.into_iter().find(|pen| top.iter().any(|&it| is_level(it) && pen.contains(it)))?;
        let is_upright = |it: &(usize, &char)| is_box_drawing(*it.1) && !is_level(*it.1);
        let places =
            || sample.rows.iter().flat_map(|row| row.iter().enumerate().filter(is_upright));
        let fits = |pitch: &usize| {
            places().filter(|it| it.0 % pitch != 0).count() * 10 <= places().count()
        };
        let has_rooms = sample
            .rows
            .iter()
            .skip(1)
            .step_by(2)
            .filter(|row| row.iter().any(|&it| is_level(it)))
            .count()
            * 8
            < sample.rows.len();
        let pitch = [4, 6, 5, 3, 2].into_iter().find(fits).filter(|_| has_rooms)?;
        Some(Boxed { pen, pitch })
    });
    Some(Arc::new(found.or(sample.is_chosen().then_some(USUAL))?))
}

fn write(maze: &Maze, with_ends: bool) -> String {
    let mut text = String::new();
    for row in 0..maze.open.rows() {
        crate::cancel::checkpoint();
        for cell in (0..maze.open.cols()).map(|col| Cell::new(row, col)) {
            let glyph = match maze.open.get(cell) {
                _ if maze.is_post(cell) => {
                    USUAL.post(cell, |it| maze.open.in_bounds(it) && !maze.open.get(it))
                }
                _ if with_ends && maze.start == Some(cell) => "S",
                _ if with_ends && maze.is_exit(cell) => "E",
                true => " ",
                false => WALL,
            };
            USUAL.spell(cell, glyph, if cell.col % 2 == 1 { "   " } else { " " }, &mut text);
        }
        text.push('\n');
    }
    text
}

impl Boxed {
    fn glyph(self, arms: usize) -> &'static str {
        self.pen.split_inclusive(|_| true).nth(arms).unwrap_or(" ")
    }

    fn post(self, cell: Cell, is_wall: impl Fn(Cell) -> bool) -> &'static str {
        let arms = Direction::STRAIGHT.map(|way| cell.moved(way, 1).is_some_and(&is_wall));
        self.glyph(arms.into_iter().enumerate().map(|(bit, arm)| usize::from(arm) << bit).sum())
    }
}

impl Lined for Boxed {
    fn layout(&self) -> Layout {
        Layout::Box
    }

    fn scan(&self, row: &str, visit: impl FnMut(&str, Range<usize>)) {
        scan_lattice(row, (self.pitch, false), (is_box_drawing, is_level), visit);
    }

    /// A line of posts may look like one of rooms, so only their order tells them apart.
    fn arrange(
        &self,
        _: &dyn Lines,
        above: &[Row],
        lines: Vec<Span>,
        next: Option<&Row>,
    ) -> Vec<Row> {
        let mut rows: Vec<Row> = lines.into_iter().map(Row::new).collect();
        let lacks_bottom = next.is_none() && (above.len() + rows.len()).is_multiple_of(2);
        let end = rows.last().or(above.last()).map(|last| last.span.end);
        rows.extend(end.filter(|_| lacks_bottom).map(Row::absent));
        rows
    }

    fn spell(&self, cell: Cell, glyph: &str, old: &str, out: &mut String) {
        match (glyph, cell.row % 2) {
            (WALL, 0) => out.push_str(&self.glyph(LEVEL).repeat(old.chars().count())),
            (WALL, _) => out.push_str(self.glyph(UPRIGHT)),
            _ => spell_lattice(glyph, old, out),
        }
    }

    fn lengthen(&self, _: Page, row: &mut String, last: Cell, _: &str) {
        lengthen_lattice(row, last, self.pitch, ' ');
    }

    /// The posts at each end of a wall change with it.
    fn write_cells(
        &self,
        page: Page,
        open: &BitGrid,
        floor: &str,
        changes: &mut dyn Iterator<Item = (Cell, &str)>,
    ) -> Vec<Edit> {
        let is_post = |cell: &Cell| (cell.row | cell.col) & 1 == 0;
        let mut changes: BTreeMap<Cell, &str> = changes.collect();
        let around = |cell: Cell| {
            Direction::STRAIGHT.into_iter().filter_map(move |way| cell.moved(way, 1)).chain([cell])
        };
        let posts: Vec<Cell> = changes
            .keys()
            .flat_map(|&cell| around(cell))
            .filter(|it| is_post(it) && open.in_bounds(*it))
            .collect();
        for post in posts {
            let is_wall = |cell| {
                changes
                    .get(&cell)
                    .map_or(open.in_bounds(cell) && !open.get(cell), |glyph| *glyph == WALL)
            };
            changes.insert(post, self.post(post, is_wall));
        }
        // Only a line of posts has its slots spelt in full.
        let by_row = |parity| {
            changes
                .iter()
                .filter(move |it| it.0.row % 2 == parity)
                .map(|(cell, glyph)| (*cell, *glyph))
        };
        [
            lined::rewrite(&Posts(*self), page, floor, &mut by_row(0)),
            lined::rewrite(self, page, floor, &mut by_row(1)),
        ]
        .concat()
    }
}

/// A line that is known to hold posts.
#[derive(Debug, PartialEq)]
struct Posts(Boxed);

impl Lined for Posts {
    fn layout(&self) -> Layout {
        Layout::Box
    }

    fn scan(&self, row: &str, visit: impl FnMut(&str, Range<usize>)) {
        scan_lattice(row, (self.0.pitch, true), (is_box_drawing, is_level), visit);
    }

    fn spell(&self, cell: Cell, glyph: &str, old: &str, out: &mut String) {
        self.0.spell(cell, glyph, old, out);
    }

    fn lengthen(&self, page: Page, row: &mut String, last: Cell, floor: &str) {
        self.0.lengthen(page, row, last, floor);
    }
}
