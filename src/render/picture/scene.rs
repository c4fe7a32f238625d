//! Where each part of a maze stands in a picture, and what it looks like.

use std::iter::from_fn;

use super::canvas::{Canvas, DIGIT, Ink, Point, Rect};
use crate::maze::{Cell, Coords, Direction, Maze, Walls};

/// Below this many pixels a room, a cross or a letter is a smudge and a thin line gets lost.
const DETAIL: u32 = 12;
/// Below this many, a grid would hide the floor.
const FINEST_GRID: u32 = 4;

/// Lines through these points draw a letter, in a box from -1 to 1.
#[rustfmt::skip]
const LETTER_S: &[Point] = &[
    (0.58, -0.78), (0.34, -0.94), (0.0, -1.0), (-0.32, -0.94), (-0.54, -0.76), (-0.6, -0.52),
    (-0.52, -0.28), (-0.3, -0.12), (0.3, 0.1), (0.54, 0.26), (0.63, 0.5), (0.56, 0.76),
    (0.33, 0.94), (0.0, 1.0), (-0.36, 0.94), (-0.62, 0.76),
];
#[rustfmt::skip]
const LETTER_E: &[Point] = &[
    (0.6, -1.0), (-0.55, -1.0), (-0.55, 0.0), (0.45, 0.0), (-0.55, 0.0), (-0.55, 1.0), (0.6, 1.0),
];

pub struct Scene<'a> {
    pub maze: &'a Maze,
    /// Pixels from one room to the next.
    pitch: u32,
    /// The thickness of a thin wall, or 0 among blocks.
    wall: u32,
    /// The diameter of the start's and the exits' markers.
    marker: u32,
    pub margin: u32,
    /// It has a grid, and its rows and columns are numbered.
    is_numbered: bool,
}

impl<'a> Scene<'a> {
    /// Keeps the maze within `side` pixels if it can, with at most `largest` pixels a room.
    pub fn new(maze: &'a Maze, side: u32, largest: u32, is_numbered: bool) -> Self {
        let (rows, cols) = maze.size();
        let rooms = rows.max(cols).max(1);
        let pitch = (side / rooms).clamp(maze.stride(), largest);
        let wall = if maze.walls == Walls::Thin { (pitch / 9).max(1) } else { 0 };
        // In a large maze the markers outgrow their cells, or nobody would find them.
        let findable = if maze.exits.len() > 16 { 1 } else { rows.min(cols) * pitch / 64 };
        let marker = ((pitch - wall) * 4 / 5).max(findable).max(1);
        let numbers = if is_numbered { Self::number_width(maze) + DIGIT.0 } else { 0 };
        Self { maze, pitch, wall, marker, margin: (marker / 2).max(16).max(numbers), is_numbered }
    }

    /// The pixels that the longest number of a row or column takes, with a gap.
    fn number_width(maze: &Maze) -> u32 {
        let (rows, cols) = maze.size();
        (rows.max(cols).max(1).ilog10() + 2) * DIGIT.0
    }

    pub fn size(&self) -> (u32, u32) {
        let open = &self.maze.open;
        (self.edge(open.cols()) + self.margin, self.edge(open.rows()) + self.margin)
    }

    /// Where a row or column of the grid begins.
    fn edge(&self, index: u32) -> u32 {
        self.margin
            + match self.maze.walls {
                Walls::Blocks => index * self.pitch,
                Walls::Thin => index / 2 * self.pitch + index % 2 * self.wall,
            }
    }

    /// The pixels of `length` cells in a row.
    fn rect(&self, Cell { row, col }: Cell, length: u32) -> Rect {
        let (x, y) = (self.edge(col), self.edge(row));
        Rect { x, y, width: self.edge(col + length) - x, height: self.edge(row + 1) - y }
    }

    fn centre(&self, Cell { row, col }: Cell) -> Point {
        let middle = |index| (self.edge(index) + self.edge(index + 1)) as f32 / 2.0;
        (middle(col), middle(row))
    }

    /// Covers `cells` with a rectangle for each run of them in a row.
    fn runs(&self, cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = Rect> {
        let mut cells = cells.peekable();
        from_fn(move || {
            let first = cells.next()?;
            let mut length = 1;
            while cells.next_if_eq(&Cell::new(first.row, first.col + length)).is_some() {
                length += 1;
            }
            Some(self.rect(first, length))
        })
    }

    pub fn walls(&self, canvas: &mut impl Canvas) {
        let open = &self.maze.open;
        // The hairline shows where a maze without a border ends.
        let (width, height) = self.size();
        let inset = |by| Rect { x: by, y: by, width: width - 2 * by, height: height - 2 * by };
        if self.maze.walls == Walls::Blocks && open.cells().any(|cell| open.on_ring(cell)) {
            canvas.fill(Ink::Wall, [inset(self.margin - 1)]);
            canvas.fill(Ink::Paper, [inset(self.margin)]);
        }
        if self.is_numbered {
            self.grid(canvas);
            self.numbers(canvas);
        }
        let cells =
            (0..open.rows()).flat_map(|row| (0..open.cols()).map(move |col| Cell::new(row, col)));
        canvas.fill(Ink::Wall, self.runs(cells.filter(|&cell| !open.get(cell))));
    }

    fn grid(&self, canvas: &mut impl Canvas) {
        let (open, margin) = (&self.maze.open, self.margin);
        let (width, height) = (self.edge(open.cols()) - margin, self.edge(open.rows()) - margin);
        let stride = self.maze.stride();
        let lines = |all: u32| {
            let inner =
                (stride..all).step_by(stride as usize).filter(|_| self.pitch >= FINEST_GRID);
            inner.map(|index| self.edge(index) + self.wall / 2)
        };
        let across = lines(open.rows()).map(|y| Rect { x: margin, y, width, height: 1 });
        let down = lines(open.cols()).map(|x| Rect { x, y: margin, width: 1, height });
        canvas.fill(Ink::Grid, across.chain(down));
    }

    /// Where cells are too small for a number each, every 2nd, 5th, 10th, 20th and so on has one.
    fn numbers(&self, canvas: &mut impl Canvas) {
        let maze = self.maze;
        let mut round = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
        let every = round.find(|every| every * self.pitch >= Self::number_width(maze)).unwrap_or(1);
        let shown =
            |all: u32| (0..all).filter(move |index| (index + maze.origin).is_multiple_of(every));
        let centre = |row, col| self.centre(maze.cell_at(Coords(row, col)));
        let (rows, cols) = maze.size();
        for row in shown(rows) {
            canvas.number((self.margin as f32 / 2.0, centre(row, 0).1), row + maze.origin);
        }
        for col in shown(cols) {
            let y = (self.margin - DIGIT.1 * 2 / 3) as f32;
            canvas.number((centre(0, col).0, y), col + maze.origin);
        }
    }

    /// An answer as far as it is right. It is a thinner line than the solver's, so both show where
    /// they run together.
    pub fn answer(&self, canvas: &mut impl Canvas, cells: impl Iterator<Item = Cell>) {
        let width = ((self.pitch - self.wall) as f32 / 8.0).max(1.0);
        canvas.stroke(Ink::Cross, width, through(cells.map(|cell| self.centre(cell))));
    }

    pub fn tint(&self, canvas: &mut impl Canvas, cells: impl Iterator<Item = Cell>) {
        canvas.fill(Ink::DeadEnd, self.runs(cells));
    }

    /// A cross on a white disc, which shows on a wall too.
    pub fn wrong_step(&self, canvas: &mut impl Canvas, cell: Cell) {
        let (x, y) = self.centre(cell);
        let size = (self.marker as f32).max(DETAIL as f32);
        canvas.stroke(Ink::Exit, size, [((x, y), (x, y))]);
        canvas.stroke(Ink::Paper, size * 0.84, [((x, y), (x, y))]);
        canvas.stroke(Ink::Exit, size / 7.0, cross((x, y), size / 5.0));
    }

    pub fn dead_ends<I: Iterator<Item = Cell>>(
        &self,
        canvas: &mut impl Canvas,
        rooms: impl Fn() -> I,
    ) {
        if self.maze.walls == Walls::Thin {
            let doors = |room: Cell| Direction::STRAIGHT.map(|way| room.moved(way, 1));
            let doors = rooms().flat_map(doors).flatten().filter(|&it| self.maze.open.get(it));
            canvas.fill(Ink::DeadEnd, doors.map(|door| self.rect(door, 1)));
        }
        self.tint(canvas, rooms());
        if self.pitch >= DETAIL {
            let arm = self.pitch as f32 * 0.11;
            let crosses = rooms().flat_map(|room| cross(self.centre(room), arm));
            canvas.stroke(Ink::Cross, (arm / 2.0).max(1.0), crosses);
        }
    }

    pub fn path(&self, canvas: &mut impl Canvas, cells: impl Iterator<Item = Cell>) {
        let inside = self.pitch - self.wall;
        // Equal gaps of whole pixels on both sides keep the line crisp.
        let gap = if self.pitch >= DETAIL { inside * 3 / 8 } else { 0 };
        let points = cells.map(|cell| self.centre(cell));
        canvas.stroke(Ink::Path, (inside - 2 * gap) as f32, through(points));
    }

    /// Marks the cell on top of the stack.
    pub fn head(&self, canvas: &mut impl Canvas, cell: Cell) {
        let dot = (self.centre(cell), self.centre(cell));
        canvas.stroke(Ink::Path, self.marker as f32 * 0.85, [dot]);
        canvas.stroke(Ink::Paper, self.marker as f32 * 0.35, [dot]);
    }

    /// The start is a disc with an S, and each exit a square with an E.
    pub fn endpoints(&self, canvas: &mut impl Canvas) {
        let centres = |cells: &[Cell]| -> Vec<Point> {
            let shown = cells.iter().filter(|&&cell| self.maze.open.in_bounds(cell));
            shown.map(|&cell| self.centre(cell)).collect()
        };
        let size = self.marker as f32;
        let exits = centres(&self.maze.exits);
        let square = |&(x, y): &Point| {
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
            through(corners.map(|(dx, dy)| (x + dx * size * 0.22, y + dy * size * 0.22)))
        };
        canvas.stroke(Ink::Exit, size / 2.0, exits.iter().flat_map(square));
        self.letters(canvas, LETTER_E, &exits);
        let start = centres(self.maze.start.as_slice());
        canvas.stroke(Ink::Start, size, start.iter().map(|&centre| (centre, centre)));
        self.letters(canvas, LETTER_S, &start);
    }

    fn letters(&self, canvas: &mut impl Canvas, letter: &[Point], centres: &[Point]) {
        if self.marker >= DETAIL {
            let scale = self.marker as f32 * 0.24;
            let lines = centres.iter().flat_map(|&(x, y)| {
                through(letter.iter().map(move |(dx, dy)| (x + dx * scale, y + dy * scale)))
            });
            canvas.stroke(Ink::Paper, scale * 0.42, lines);
        }
    }
}

fn cross((x, y): Point, arm: f32) -> [(Point, Point); 2] {
    [arm, -arm].map(|slant| ((x - arm, y - slant), (x + arm, y + slant)))
}

/// The lines from each point to the next.
fn through(points: impl IntoIterator<Item = Point>) -> impl Iterator<Item = (Point, Point)> {
    let mut points = points.into_iter();
    let first = points.next().unwrap_or_default();
    points.scan(first, |from, to| Some((std::mem::replace(from, to), to)))
}
