//! Real maze files and real editors' capabilities, from `../shared` (or `MAZE_SHARED`).
//! Run with `cargo test --release --test corpus`.

#[path = "../support/mod.rs"]
mod support;

mod answers;
mod clients;
mod expected;
mod published;
mod tools;

use std::path::{Path, PathBuf};

fn shared(path: &str) -> PathBuf {
    let usual = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared");
    std::env::var_os("MAZE_SHARED").map_or_else(usual, PathBuf::from).join(path)
}

fn shared_text(path: &str) -> String {
    String::from_utf8_lossy(&std::fs::read(shared(path)).unwrap()).into_owned()
}
