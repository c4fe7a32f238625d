//! Any answer gets a verdict and a message, and only a valid one is shortest.
#![no_main]

use std::sync::LazyLock;

use maze_lsp::notation::{Document, Reading};
use maze_lsp::text::Text;
use maze_lsp::verify::{Judge, Options, Verdict};

static MAZES: LazyLock<[Reading; 3]> = LazyLock::new(|| {
    [
        include_str!("../../examples/classic.maze"),
        include_str!("../../examples/eight-way.maze"),
        "// maze: origin=1\n+-+-+\n|S| |\n+ + +\n|  G|\n+-+-+\n",
    ]
    .map(|text| Document::new(&Text::new(text), Default::default()).maze(0).clone())
});
static JUDGES: LazyLock<Vec<Judge>> = LazyLock::new(|| {
    MAZES.iter().map(|it| Judge::new(it.maze(), Options::default()).unwrap()).collect()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let answer = String::from_utf8_lossy(bytes);
    for judge in JUDGES.iter() {
        let judgement = judge.judge(&answer);
        assert!(!judgement.message(judge.maze()).to_string().is_empty());
        let is_valid = judgement.verdict() == Verdict::Valid;
        assert!(is_valid || !(judgement.is_shortest() || judgement.matches_stack()));
    }
});
