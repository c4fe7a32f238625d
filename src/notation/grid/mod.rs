//! A block cut into cells: what each holds, and where it stands in the text. Nothing here knows
//! what a glyph means.

mod cells;
mod census;
mod masks;
mod place;
mod shape;
mod widths;

pub use cells::{CORNER_ROWS, Grid, Touched};
pub use masks::split;
pub use shape::{Shape, Site};
