//! The whole grid under one reading of its glyphs: walls, endpoints, and what is drawn in it.

mod border;
mod dead_ends;
mod endpoints;
mod marks;
mod planes;
mod trail;

pub use border::Side;
pub use endpoints::{Endpoints, Gap, Lack, Source, Written};
pub use marks::Marks;
pub use planes::{Board, Classes, Patch};
pub use trail::Break;
