//! Reading, linting and editing, through the library.

#[path = "../support/mod.rs"]
mod support;

mod edits;
mod forms;
mod gestures;
mod glyphs;
mod incremental;
mod marks;
mod notations;
mod places;
mod rules;
mod typing;
