//! The language server, through the real binary.

#[path = "../support/mod.rs"]
mod support;

mod features;
mod hover;
mod language;
mod preview;
mod sent_files;
mod settings;
mod stores;
mod survival;
