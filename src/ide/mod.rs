//! What an editor shows and does, as plain data. The command line uses the same functions.

mod actions;
mod cell_name;
mod completion;
mod evidence;
mod hover;
mod hover_picture;
mod marks;
mod obstacle;
mod outline;
pub mod preview;
mod searches;
mod snapshot;
mod verdict;

pub use actions::{Action, ActionKind, Offer};
pub use completion::Completion;
pub use hover::{Hover, HoverFormat};
pub use marks::Token;
pub use obstacle::Obstacle;
pub use outline::{Click, Lens, Symbol};
pub use snapshot::{Snapshot, Solver};
