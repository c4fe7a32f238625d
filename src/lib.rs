//! The library behind the `maze-lsp` binary. `docs/architecture.md` is its map.

pub mod cancel;
#[cfg(feature = "cli")]
pub mod cli;
pub mod convert;
pub mod generate;
pub mod ide;
pub mod lint;
pub mod lsp;
pub mod maze;
pub mod messages;
pub mod notation;
pub mod render;
pub mod settings;
pub mod solve;
pub mod stats;
pub mod text;
pub mod verify;
