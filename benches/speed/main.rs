//! Measures maze-lsp against its peers, for `docs/performance.md`.
//!
//! `cargo bench` runs every part; `cargo bench -- regions stack` runs those that are named.

// The library is measured as the binary runs it.
#[cfg(target_os = "linux")]
#[path = "../../src/allocator.rs"]
mod allocator;
mod client;
mod files;
mod grading;
mod grids;
mod growth;
mod library;
mod plain;
mod protocol;
mod python;
mod report;
mod solvers;
mod timing;
mod views;
mod wide;

use anyhow::{Context, Result, ensure};

type Part = (&'static str, fn() -> Result<()>);

const PARTS: &[Part] = &[
    ("regions", solvers::regions),
    ("shortest", solvers::shortest),
    ("diagonals", solvers::diagonals),
    ("stack", solvers::stack),
    ("keystrokes", protocol::keystrokes),
    ("edits", protocol::edits),
    ("views", views::views),
    ("check", protocol::check),
    ("grading", grading::grading),
    ("growth", growth::growth),
    ("ruff", protocol::ruff),
    ("wide", wide::wide),
    ("library", library::library),
];

fn main() -> Result<()> {
    let (flags, wanted): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }
    let names: Vec<&str> = PARTS.iter().map(|part| part.0).collect();
    for name in &wanted {
        ensure!(names.contains(&name.as_str()), "no part is called {name}: {}", names.join(", "));
    }
    for (name, run) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            run().with_context(|| format!("in the part {name}"))?;
        }
    }
    Ok(())
}
