//! What an editor shows and does, as plain data. The command line uses the same functions.

mod actions;
mod cell_name;
mod colouring;
mod completion;
mod evidence;
mod hover;
mod hover_picture;
mod obstacle;
mod outline;
pub mod preview;
mod searches;
mod snapshot;
mod verdict;

pub use actions::{Action, ActionKind, Offer};
pub use colouring::Token;
pub use completion::Completion;
pub use hover::{Hover, HoverFormat};
pub use obstacle::Obstacle;
pub use outline::{Click, Lens, Symbol};
pub use snapshot::{Snapshot, Solver};
