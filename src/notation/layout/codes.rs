//! One number a room, whose four bits are its walls or its openings: `D53`, `13 5 3`, `1101 0101`.
//!
//! Programs order the bits as they like. The right order is the one in which neighbours agree.

use std::ops::Range;
use std::sync::Arc;

use super::array::Array;
use super::coded::{Coded, Room, Rooms, Sides, sides};
use super::format::{EndsBy, Format, Kind};
use super::lined::Lined;
use super::packed::Packed;
use super::sample::Sample;
use super::separated::Separator;
use crate::maze::{Cell, Maze, Walls};
use crate::messages::msg;
use crate::settings::{Language, Layout};
use crate::text::{Lines, Span};

pub static KIND: Kind = Kind {
    walls: Walls::Thin,
    ends_by: EndsBy::Numbers { x_first: true },
    holds_marks: false,
    is_strict: true,
    ..Kind::new(Layout::Codes, msg::layout_codes, detect, write)
};

/// Of ten pairs of neighbours, so many agree in a maze, even one with mistakes. By chance, five do.
const AGREEING_TENTHS: usize = 9;
/// Fewer kinds of room than this are a grid of walls, floor and endpoints.
const FEWEST_CODES: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cut {
    Packed,
    Separated(Separator),
    Listed(Option<Language>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Codes {
    cut: Cut,
    radix: u32,
    is_upper_case: bool,
    /// The bit of each of the [`Sides`].
    bits: [u32; 4],
    /// Whether a bit that is set is a wall, or else an opening.
    marks_walls: bool,
}

impl Cut {
    fn scan(self, row: &str, visit: impl FnMut(&str, Range<usize>)) {
        match self {
            Self::Packed => Packed(Layout::Packed).scan(row.trim_end(), visit),
            Self::Separated(separator) => {
                separator.scan(row.trim_end_matches([' ', ',', ';', '\t']), visit)
            }
            Self::Listed(language) => Array(language).scan(row, visit),
        }
    }
}

fn value(code: &str, radix: u32) -> Option<u32> {
    match code.as_bytes() {
        [b'0', b'x' | b'X', ..] => u32::from_str_radix(&code[2..], 16),
        [b'0', b'b', _, _, ..] => u32::from_str_radix(&code[2..], 2),
        _ => u32::from_str_radix(code, radix),
    }
    .ok()
    .filter(|&value| value < 16)
}

fn detect(sample: &Sample) -> Option<Arc<dyn Format>> {
    let characters = || sample.rows.iter().flatten();
    let is_plausible = characters()
        .filter(|it| !it.is_ascii_hexdigit() && !" ,;\tx".contains(**it))
        .nth(1)
        .is_none()
        && sample.spans.iter().all(|span| span.start.line == span.end.line)
        && (characters().any(|it| matches!(it, '4'..='9' | 'a'..='f' | 'A'..='F'))
            || sample.most(|row| {
                row.split(|it| !it.is_ascii_digit()).filter(|it| it.len() == 4).nth(1).is_some()
            }));
    if !is_plausible && !sample.is_chosen() {
        return None;
    }
    let cut = match Separator::detect(sample) {
        _ if sample.is_listed() => Cut::Listed(sample.block.language),
        None if !sample.has(' ') => Cut::Packed,
        None | Some(Separator::Space) => Cut::Separated(Separator::Spaces),
        Some(separator) => Cut::Separated(separator),
    };
    let readings = [2, 10, 16].into_iter().filter_map(|radix| {
        let row = |head: &String| {
            let mut values = Vec::new();
            cut.scan(head, |code, _| values.push(value(code, radix)));
            // The last of a long row may be cut in two.
            values.truncate(24);
            values
        };
        let grid: Vec<Vec<Option<u32>>> = sample.heads.iter().map(row).collect();
        let is_readable = grid.iter().flatten().filter(|it| it.is_none()).nth(1).is_none();
        is_readable.then_some((radix, grid))
    });
    let (radix, grid) = readings.into_iter().next()?;
    let (bits, is_evident) = order_of_bits(&grid);
    // The outer wall is mostly closed.
    let edge = grid[0]
        .iter()
        .map(|it| (it, bits[0]))
        .chain(grid.iter().filter_map(|row| Some((row.first()?, bits[3]))));
    let marks_walls = edge
        .map(|(code, bit)| code.map_or(0, |it| if it >> bit & 1 == 1 { 1 } else { -1 }))
        .sum::<i32>()
        >= 0;
    let is_upper_case = characters().any(char::is_ascii_uppercase);
    let codes = Codes { cut, radix, is_upper_case, bits, marks_walls };
    (is_evident || sample.is_chosen()).then(|| Arc::new(Coded(codes)) as _)
}

/// The order in which most neighbours agree, and whether they do so well enough to be believed.
fn order_of_bits(grid: &[Vec<Option<u32>>]) -> ([u32; 4], bool) {
    let known = |(a, b): (&Option<u32>, &Option<u32>)| a.zip(*b);
    let across: Vec<_> =
        grid.iter().flat_map(|row| row.iter().zip(row.iter().skip(1))).filter_map(known).collect();
    let down: Vec<_> =
        grid.windows(2).flat_map(|rows| rows[0].iter().zip(&rows[1])).filter_map(known).collect();
    let agreeing = |pairs: &[(u32, u32)], near: u32, far: u32| {
        pairs.iter().filter(|(a, b)| a >> near & 1 == b >> far & 1).count()
    };
    let orders = (0..256_u32).map(|it| [it & 3, it >> 2 & 3, it >> 4 & 3, it >> 6]);
    let orders = orders.filter(|bits| bits.iter().fold(0, |set, bit| set | 1 << bit) == 15);
    let score = |&[north, east, south, west]: &[u32; 4]| {
        agreeing(&across, east, west) + agreeing(&down, south, north)
    };
    let best = orders.max_by_key(|bits| (score(bits), *bits == [0, 1, 2, 3])).unwrap_or_default();
    let codes = || grid.iter().flatten().flatten();
    let kinds = codes().fold(0_u32, |set, code| set | 1 << code).count_ones();
    // A bit that is nearly always the same agrees with any other such bit.
    let varies = |bit: u32| {
        (1..10).contains(
            &(codes().filter(|&it| it >> bit & 1 == 1).count() * 10 / codes().count().max(1)),
        )
    };
    let is_evident = score(&best) * 10 >= (across.len() + down.len()) * AGREEING_TENTHS;
    (best, is_evident && kinds >= FEWEST_CODES && !down.is_empty() && (0..4).all(varies))
}

fn write(maze: &Maze, with_ends: bool) -> String {
    let codes = Codes {
        cut: Cut::Packed,
        radix: 16,
        is_upper_case: true,
        bits: [0, 1, 2, 3],
        marks_walls: true,
    };
    let mut text = String::new();
    for row in (1..maze.open.rows()).step_by(2) {
        crate::cancel::checkpoint();
        text.extend(
            (1..maze.open.cols())
                .step_by(2)
                .map(|col| codes.respell("0", sides(maze, Cell::new(row, col)))),
        );
        text.push('\n');
    }
    if let (true, Some(start), Some(exit)) = (with_ends, maze.start, maze.exits.first()) {
        text +=
            &format!("\n{},{}\n{},{}\n", start.col / 2, start.row / 2, exit.col / 2, exit.row / 2);
    }
    text
}

impl Rooms for Codes {
    const LAYOUT: Layout = Layout::Codes;

    fn bands(&self, lines: Vec<Span>) -> Vec<Span> {
        lines
    }

    fn rooms(&self, text: &dyn Lines, band: Span, _: u32) -> Vec<Room> {
        let (mut rooms, offset) = (Vec::new(), band.start.byte as usize);
        let end =
            if band.end.line == band.start.line { band.end.byte as usize } else { usize::MAX };
        self.cut.scan(&text.part(band.start.line, offset..end), |code, slot| {
            let sides = value(code, self.radix)
                .map(|code| self.bits.map(|bit| (code >> bit & 1 == 1) == self.marks_walls));
            rooms.push(Room {
                span: Span::on_line(band.start.line, offset + slot.start..offset + slot.end),
                sides,
            });
        });
        rooms
    }

    fn respell(&self, old: &str, sides: Sides) -> String {
        let code: u32 = sides
            .into_iter()
            .zip(self.bits)
            .map(|(wall, bit)| u32::from(wall == self.marks_walls) << bit)
            .sum();
        let (prefix, radix) = match old.as_bytes() {
            [b'0', b'x' | b'X', ..] => (&old[..2], 16),
            [b'0', b'b', _, _, ..] => (&old[..2], 2),
            _ => ("", self.radix),
        };
        let width = old.len() - prefix.len();
        match radix {
            2 => format!("{prefix}{code:04b}"),
            10 => code.to_string(),
            _ if self.is_upper_case => format!("{prefix}{code:0width$X}"),
            _ => format!("{prefix}{code:0width$x}"),
        }
    }
}
