//! Lines, positions and edits. Nothing here knows about mazes.

mod columns;
mod edit;
mod edited;
mod escape;
mod lines;
mod span;

pub use columns::{fitted, left_aligned, right_aligned};
pub use edit::{Edit, LineSplice, Splice, apply, fused};
pub use edited::Edited;
pub use escape::{fence_for, printable, quoted, steers_terminal};
pub use lines::{Lines, Text};
pub use span::{Pos, Span};

/// The most bytes that a file or a protocol message may have.
pub const MAX_BYTES: usize = 256 << 20;

/// The most lines that a maze may have. Each costs some memory, however short it is.
pub const MAX_LINES: u32 = 10_000_000;
