//! What each glyph means. Readings are proposed, scored by the evidence, and the best is taken.

mod ends;
mod evidence;
mod inference;
mod key;
mod numbers;
mod plane;
mod role;
mod score;
mod usual;

pub use evidence::Evidence;
pub use inference::Inference;
pub use key::{Entry, Legend};
pub use numbers::{Convention, conventions};
pub use role::Role;
pub use score::{Candidate, Term};
pub use usual::{FIRST_DEAD_END, INKS};
