//! Generating, converting, measuring, drawing and verifying.

#[path = "../support/command.rs"]
#[allow(dead_code)]
mod command;
mod convert;
mod generate;
mod grade;
mod mazes;
mod printed;
mod render;
mod stats;
mod verify;

use std::sync::Arc;

use maze_lsp::notation::{Document, Reading};
use maze_lsp::text::Text;
use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;

fn read(text: &str) -> Reading {
    Document::new(&Text::new(text), Arc::default()).maze(0).clone()
}

fn fixture(name: &str) -> String {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() }
}
