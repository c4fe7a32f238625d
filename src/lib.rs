//! The library behind the `maze-lsp` binary. `docs/architecture.md` is its map.

pub mod cancel;
pub mod generate;
pub mod maze;
pub mod render;
pub mod settings;
pub mod solve;
pub mod stats;
pub mod text;
pub mod verify;
