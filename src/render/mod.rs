//! Shows a maze and its solution: as text, in words and as pictures.

mod narration;

pub use narration::narrate;
