//! Real maze files and real editors' capabilities, from `../shared` (or `MAZE_SHARED`).
//! Run with `cargo test --release --test corpus`.

#[path = "../support/mod.rs"]
mod support;

mod answers;
mod cases;
mod chinese;
mod clients;
mod expected;
mod found;
mod published;
mod released;
mod subject;
mod tools;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

fn shared(path: &str) -> PathBuf {
    let usual = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared");
    std::env::var_os("MAZE_SHARED").map_or_else(usual, PathBuf::from).join(path)
}

fn shared_text(path: &str) -> String {
    String::from_utf8_lossy(&std::fs::read(shared(path)).unwrap()).into_owned()
}

/// The rows of a table, each by the names of its columns.
fn table(path: &str) -> Vec<HashMap<String, String>> {
    let text = shared_text(path);
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let names = lines.next().unwrap();
    lines.map(|fields| names.clone().zip(fields).collect()).collect()
}
