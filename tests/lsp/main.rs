//! The language server, through the real binary.

#[path = "../support/mod.rs"]
mod support;

mod features;
mod hover;
mod preview;
mod settings;
mod stores;
mod survival;
