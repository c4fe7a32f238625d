//! The solved maze in a hover. It looks the same whatever the file's layout and glyphs.

use std::fmt::Write;
use std::ops::Range;

use crate::maze::{BitGrid, Cell, Maze, Walls};

/// Rows and columns: a maze up to the first size is drawn whole, a larger one as a window.
const WHOLE: (u32, u32) = (41, 81);
const WINDOW: (u32, u32) = (21, 41);

/// A terminal's hover is seldom wider.
const MAX_TEXT_WIDTH: usize = 82;

/// In pixels. VS Code shows 250 of a hover's height, and a fault above it takes up to 70.
const IMAGE_ROOM: (u32, u32) = (170, 330);
/// Parts the image from the words on its right.
const MARGIN: u32 = 12;
const MAX_PITCH: u32 = 20;
/// Below this, a glyph would only blur its cell's colour.
const MIN_GLYPH_PITCH: u32 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tile {
    Floor,
    Wall,
    DeadEnd,
    Path,
    Start,
    Exit,
}

impl Tile {
    fn glyph(self) -> char {
        [' ', '█', '@', '*', 'S', 'E'][self as usize]
    }

    /// Its colour and its glyph's, as in exported pictures.
    fn colours(self, walls: Walls) -> (&'static str, &'static str) {
        match self {
            Self::Floor => ("#fff", ""),
            Self::Wall => ("#475569", ""),
            Self::DeadEnd => ("#fde3b8", "#9a4a06"),
            // A thin wall would be lost in a strong colour.
            Self::Path if walls == Walls::Thin => ("#a9ccff", "#0b4fc2"),
            Self::Path => ("#2f7bf5", "#fff"),
            Self::Start => ("#15803d", "#fff"),
            Self::Exit => ("#d12953", "#fff"),
        }
    }
}

pub struct Picture {
    /// The top left cell, unless the picture is the whole maze.
    pub corner: Option<Cell>,
    walls: Walls,
    rows: Vec<Vec<Tile>>,
}

impl Picture {
    /// Of a large maze, the part around `centre`.
    pub fn new(maze: &Maze, path: &BitGrid, dead_ends: &BitGrid, centre: Cell) -> Self {
        let tile = |cell: Cell| match () {
            _ if maze.start == Some(cell) => Tile::Start,
            _ if maze.is_exit(cell) => Tile::Exit,
            _ if !maze.open.get(cell) => Tile::Wall,
            _ if path.get(cell) => Tile::Path,
            _ if dead_ends.get(cell) => Tile::DeadEnd,
            _ => Tile::Floor,
        };
        let (rows, cols) = window(maze, centre);
        let is_whole = (&rows, &cols) == (&(0..maze.open.rows()), &(0..maze.open.cols()));
        Self {
            corner: (!is_whole).then(|| Cell::new(rows.start, cols.start)),
            walls: maze.walls,
            rows: rows
                .map(|row| cols.clone().map(|col| tile(Cell::new(row, col))).collect())
                .collect(),
        }
    }

    fn cols(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    /// Where there is room a cell is two characters wide, which makes it about square.
    pub fn text(&self) -> String {
        let is_wide = self.cols() * 2 <= MAX_TEXT_WIDTH;
        let mut text = String::with_capacity(self.rows.len() * (self.cols() * 6 + 1));
        for (row, tiles) in self.rows.iter().enumerate() {
            for (col, &tile) in tiles.iter().enumerate() {
                let glyph = match (self.walls, tile) {
                    (Walls::Thin, Tile::Wall) => [['+', '-'], ['|', ' ']][row % 2][col % 2],
                    _ => tile.glyph(),
                };
                let padding = if tile == Tile::Wall { glyph } else { ' ' };
                match self.walls {
                    Walls::Blocks if is_wide => text.extend([glyph, padding]),
                    Walls::Thin if is_wide && col % 2 == 1 => {
                        text.extend([padding, glyph, padding])
                    }
                    _ => text.push(glyph),
                }
            }
            text.push('\n');
        }
        text.pop();
        text
    }

    /// It has a background of its own, and so suits any theme.
    pub fn svg(&self) -> String {
        let (rows, cols) = (self.rows.len() as u32, self.cols() as u32);
        // Where the cell of a row or column begins, given the distance from room to room.
        let edge = |index: u32, pitch: u32| match self.walls {
            Walls::Blocks => index * pitch,
            Walls::Thin => index / 2 * pitch + index % 2 * pitch.div_ceil(8),
        };
        let fits =
            |&pitch: &u32| edge(rows, pitch) <= IMAGE_ROOM.0 && edge(cols, pitch) <= IMAGE_ROOM.1;
        let pitch = (1..=MAX_PITCH).rfind(fits).unwrap_or(1);
        let edge = |index: usize| edge(index as u32, pitch);
        let (width, height) = (edge(cols as usize), edge(rows as usize));
        let room = edge(2) - edge(1);

        let mut svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{height}' \
             font-family='sans-serif' font-weight='bold' font-size='{}' text-anchor='middle'>\
             <rect width='{width}' height='{height}' fill='{}'/>",
            width + MARGIN,
            room * 7 / 8,
            Tile::Floor.colours(self.walls).0
        );
        for tile in [Tile::DeadEnd, Tile::Path, Tile::Start, Tile::Exit, Tile::Wall] {
            let (colour, ink) = tile.colours(self.walls);
            let (mut boxes, mut glyphs) = (String::new(), String::new());
            for (row, cols) in self.runs_of(tile) {
                // Among thin walls, a room's colour runs on through its doorways.
                let spill = usize::from(self.walls == Walls::Thin && tile != Tile::Wall);
                let (x, y) = (edge(cols.start), edge(row));
                // Writing to a string can't fail.
                let _ = write!(
                    boxes,
                    "M{x} {y}H{}V{}H{x}z",
                    edge(cols.end + spill),
                    edge(row + 1 + spill)
                );
                if tile != Tile::Wall && room >= MIN_GLYPH_PITCH {
                    for x in cols.map(edge) {
                        let _ = write!(glyphs, "<use href='#g{}' x='{x}' y='{y}'/>", tile as u8);
                    }
                }
            }
            let _ = write!(
                svg,
                "<path fill='{colour}' shape-rendering='crispEdges' d='{boxes}'/>\
                 <defs>{}</defs>{glyphs}",
                glyph_shape(tile, ink, room)
            );
        }
        svg + "</svg>"
    }

    /// Each stretch of one tile within a row.
    fn runs_of(&self, tile: Tile) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.rows.iter().enumerate().flat_map(move |(row, tiles)| {
            let mut end = 0;
            tiles.chunk_by(Tile::eq).filter_map(move |run| {
                end += run.len();
                (run[0] == tile).then(|| (row, end - run.len()..end))
            })
        })
    }
}

/// Fonts set a star small and high, so it is drawn with strokes.
fn glyph_shape(tile: Tile, ink: &str, side: u32) -> String {
    let (id, side) = (tile as u8, f64::from(side));
    match tile {
        Tile::Floor | Tile::Wall => String::new(),
        Tile::Path => format!(
            "<path id='g{id}' stroke='{ink}' stroke-width='.1' transform='scale({side})' \
             d='M.5 .2V.8M.24 .35L.76 .65M.24 .65L.76 .35'/>"
        ),
        _ => format!(
            "<text id='g{id}' fill='{ink}' x='{}' y='{:.1}'>{}</text>",
            side / 2.0,
            side * 0.78,
            tile.glyph()
        ),
    }
}

fn window(maze: &Maze, centre: Cell) -> (Range<u32>, Range<u32>) {
    let (rows, cols) = (maze.open.rows(), maze.open.cols());
    let most = if rows <= WHOLE.0 && cols <= WHOLE.1 { WHOLE } else { WINDOW };
    // An even start keeps a window of thin walls on its posts.
    let around = |centre: u32, most: u32, len: u32| {
        let start = centre.saturating_sub(most / 2).min(len.saturating_sub(most));
        let start = start - start % maze.stride();
        start..(start + most).min(len)
    };
    (around(centre.row, most.0, rows), around(centre.col, most.1, cols))
}
