//! The pieces that an output is cut into.

use crate::maze::{Cell, Direction};
use crate::verify::judgement::Form;
use crate::verify::place::Place;

pub struct Piece {
    /// The first and the last, counted from 1.
    pub lines: (u32, u32),
    pub content: Content,
    pub caption: Caption,
    /// It stands apart as a whole, so that if it is no path, that is not the reader's doing.
    pub is_plain: bool,
}

pub enum Content {
    Cells(CellList),
    Moves(Vec<Direction>),
    Drawing(Drawing),
    /// A copy of the maze with nothing drawn in it.
    Echo,
    /// A log of pushes and pops, or a table of distances.
    Search,
    NoPath,
    Length(u32),
    Crash,
}

pub struct CellList {
    pub places: Vec<Place>,
    /// Directions or words stand for the steps at its ends, so it may leave out an endpoint.
    pub implies_ends: bool,
    /// They are called x and y, and programs differ on which is the row.
    pub either_way: bool,
    /// More cells follow in another list, which may be where this one goes on.
    pub is_followed: bool,
}

pub enum Drawing {
    /// The steps are numbered.
    Numbered(Vec<Place>),
    Marked {
        /// The sets of cells that may be the path, the likeliest first.
        marks: Vec<Vec<Cell>>,
        /// The cells that were taken for bare floor.
        floor: Vec<Cell>,
    },
    /// One glyph covers all the floor: an echo, unless the maze is a single corridor.
    Covered(Vec<Cell>),
}

/// What the words before a piece say about it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    /// A hash of the words and the notation. One `print` in a loop gives pieces of one style.
    pub style: u64,
    pub topic: Topic,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Unknown,
    Search,
    Path,
    /// Such as "the path explored".
    Both,
}

impl Piece {
    pub fn on_line(line: u32, content: Content) -> Self {
        Self { lines: (line, line), content, caption: Caption::default(), is_plain: true }
    }

    pub fn form(&self) -> Form {
        match self.content {
            Content::Cells(_) => Form::Cells,
            Content::Moves(_) => Form::Moves,
            Content::Drawing(_) => Form::Drawing,
            Content::Echo => Form::Echo,
            Content::Search => Form::Search,
            Content::NoPath => Form::NoPath,
            Content::Length(_) => Form::Length,
            Content::Crash => Form::Crash,
        }
    }
}

impl Caption {
    /// The same words above another notation are another style.
    pub fn with(self, notation: u64) -> Self {
        Self { style: self.style.rotate_left(8) ^ notation, ..self }
    }
}
