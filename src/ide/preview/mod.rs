//! What a picture of the maze beside its text needs. `docs/protocol.md` describes the data.

mod area;
mod frame;
mod gesture;
mod overlay;
mod samples;

pub use area::{Area, Point};
pub use frame::{Frame, Query, Status};
pub use gesture::Gesture;
