//! Shows a maze and its solution: as text, in words and as pictures.

mod narration;
mod picture;
pub mod text;

pub use narration::{entry_label, narrate};
pub use picture::{Contents, PictureFormat, Solution, picture};
