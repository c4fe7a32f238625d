//! Changes to a maze's text. An [`Editor`] makes a [`Plan`], and no plan is carried out before its
//! result has been read back.

mod comment;
mod confirm;
mod drawing;
mod endpoints;
mod paint;
mod plan;
mod quotes;
mod resize;

pub use drawing::Drawing;
pub use paint::Editor;
pub use plan::{Outcome, Plan, Refusal, Setting, Store};
