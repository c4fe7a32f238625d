//! The `.num` files of the mms simulator: a line `X Y N E S W` for each room, column by column,
//! with y counting up from the bottom.

use std::fmt::Write;
use std::sync::Arc;

use super::coded::{Coded, Room, Rooms, Sides, sides};
use super::format::{EndsBy, Format, Kind};
use super::sample::Sample;
use crate::maze::{Coords, Maze, Walls};
use crate::messages::msg;
use crate::settings::Layout;
use crate::text::{Lines, Span};

pub static KIND: Kind = Kind {
    walls: Walls::Thin,
    ends_by: EndsBy::Settings,
    holds_marks: false,
    is_strict: true,
    ..Kind::new(Layout::Num, msg::layout_num, detect, write)
};

#[derive(Debug, PartialEq)]
struct Num {
    rows: u32,
    cols: u32,
    /// Whether the lines go along each row, and not up each column.
    is_by_row: bool,
}

fn numbers(line: &str) -> Option<[u32; 6]> {
    let numbers = line.trim_start_matches('\u{feff}').split_whitespace().map(|it| it.parse().ok());
    let numbers: [u32; 6] = numbers.take(7).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    numbers[2..].iter().all(|&wall| wall < 2).then_some(numbers)
}

fn detect(sample: &Sample) -> Option<Arc<dyn Format>> {
    let place = |line: &str| numbers(line).map(|it| (it[0], it[1]));
    place(sample.heads.first()?)
        .filter(|&first| first == (0, 0) && sample.block.literal.is_none())?;
    let body = &sample.block.body;
    let (x, y) = place(&sample.text.part(body.end - 1, 0..64))?;
    let is_by_row = sample.heads.get(1).and_then(|it| place(it)) == Some((1, 0));
    let num = Num { rows: y.checked_add(1)?, cols: x.checked_add(1)?, is_by_row };
    let is_whole = u64::from(num.rows) * u64::from(num.cols) == body.len() as u64;
    let is_in_order = |(head, index): (&String, u32)| {
        place(head).is_none_or(|(x, y)| x < num.cols && y < num.rows && num.line_of(x, y) == index)
    };
    let is_evident = is_whole
        && sample.heads.iter().zip(0..).all(is_in_order)
        && (body.len() > 4 || sample.is_chosen() || sample.heads[0].ends_with("1 1"));
    is_evident.then(|| Arc::new(Coded(num)) as _)
}

fn write(maze: &Maze, _: bool) -> String {
    let ((rows, cols), mut text) = (maze.size(), String::new());
    for (x, y) in (0..cols).flat_map(|x| (0..rows).map(move |y| (x, y))) {
        let [north, east, south, west] =
            sides(maze, maze.cell_at(Coords(rows - 1 - y, x))).map(u8::from);
        // Writing to a string can't fail.
        let _ = writeln!(text, "{x} {y} {north} {east} {south} {west}");
    }
    text
}

impl Num {
    fn line_of(&self, x: u32, y: u32) -> u32 {
        if self.is_by_row { y * self.cols + x } else { x * self.rows + y }
    }
}

impl Rooms for Num {
    const LAYOUT: Layout = Layout::Num;

    fn bands(&self, lines: Vec<Span>) -> Vec<Span> {
        let all = lines.first().zip(lines.last()).map(|(first, &last)| first.to(last));
        all.map(|all| vec![all; self.rows as usize]).unwrap_or_default()
    }

    fn rooms(&self, text: &dyn Lines, band: Span, index: u32) -> Vec<Room> {
        let y = self.rows - 1 - index;
        let room = |x: u32| {
            let line = band.start.line + self.line_of(x, y);
            let numbers = numbers(&text.line(line)).filter(|it| it[..2] == [x, y]);
            Room {
                span: text.line_span(line),
                sides: numbers.map(|[_, _, walls @ ..]| walls.map(|it| it == 1)),
            }
        };
        (0..self.cols).map(room).collect()
    }

    fn respell(&self, old: &str, sides: Sides) -> String {
        let mut new = old.to_owned();
        for ((at, _), is_wall) in old.rmatch_indices(['0', '1']).zip(sides.into_iter().rev()) {
            new.replace_range(at..=at, if is_wall { "1" } else { "0" });
        }
        new
    }
}
