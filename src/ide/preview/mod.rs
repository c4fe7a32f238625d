//! What a picture of the maze beside its text needs. `docs/protocol.md` describes the data.

mod answer;
mod area;
mod axis;
mod frame;
mod gesture;
mod overlay;
mod samples;

pub use answer::Answer;
pub use area::{Area, Point};
pub use frame::{Frame, Query, Status};
pub use gesture::Gesture;
