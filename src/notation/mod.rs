//! Text to maze and back. A text passes through the stages once, in this order:
//!
//! | Stage | Finds |
//! |---|---|
//! | `block` | Where the mazes are, and what stands around them |
//! | `layout` | How a block's cells are written |
//! | `grid` | Each cell's glyph and place |
//! | `legend` | What the glyphs mean, from scored evidence |
//! | `board` | The walls, the endpoints and the marks |
//!
//! `reading` takes one block through them, and `document` all. `edit` goes the other way.

mod block;
mod board;
mod document;
mod doubt;
mod edit;
mod glyph;
mod grid;
mod layout;
mod legend;
mod likeness;
mod not_a_maze;
mod reading;

pub use block::{Form, Number, Pair, SizeLine, Standing};
pub use board::{Break, Gap, Lack, Side, Source};
pub use document::Document;
pub use doubt::Doubt;
pub use edit::{Drawing, Editor, Outcome, Plan, Refusal, Setting, Store};
pub use glyph::{CROWDED, DISPUTED, WALL};
pub use layout::{EndsBy, Kind, Row, kind};
pub use legend::{Candidate, Convention, Entry, Legend, Role, Term};
pub use not_a_maze::NotAMaze;
pub use reading::{Change, Reading};
