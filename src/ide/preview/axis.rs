//! What the rows of a window are, or its columns, so that a client needn't count rooms.

use std::ops::Range;

use serde::Serialize;

use crate::maze::{Cell, Coords, Maze};

/// No screen has room for more.
const MAX_MARKS: usize = 1_000;

#[derive(Debug, Serialize)]
pub struct Axis {
    /// Those that lie between rooms, where walls are thin. They are listed only at scale 1.
    pub between: Vec<u32>,
    /// The ruler: rooms at round steps, each with its number.
    pub marks: Vec<(u32, String)>,
}

impl Axis {
    /// With a `spacing`, it has marks that are at least so many cells apart.
    pub fn of(maze: &Maze, lines: Range<u32>, scale: u32, spacing: Option<u32>) -> Self {
        // Rows and columns are counted alike.
        let room_at = |line: u32| maze.coords(Cell::new(line, 0)).0;
        let line_of = |room: u32| maze.cell_at(Coords(room, 0)).row;
        let between = if scale == 1 {
            lines.clone().filter(|&line| line_of(room_at(line)) != line).collect()
        } else {
            Vec::new()
        };
        let every = spacing.and_then(|cells| round_up(cells.div_ceil(maze.stride())));
        let marks = every
            .into_iter()
            .flat_map(|every| {
                let first = room_at(lines.start).div_ceil(every);
                (first..).map_while(move |count| count.checked_mul(every))
            })
            .map(line_of)
            .take_while(|&line| line < lines.end)
            .take(MAX_MARKS)
            .map(|line| (line, maze.label(Cell::new(line, 0)).0.to_string()));
        Self { between, marks: marks.collect() }
    }
}

/// The first of 1, 2, 5, 10, 20 and so on that is at least `value`.
fn round_up(value: u32) -> Option<u32> {
    (0..9).flat_map(|power| [1, 2, 5].map(|it| it * 10u32.pow(power))).find(|&it| it >= value)
}
