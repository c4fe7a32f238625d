//! Any answer gets a verdict or a reason, and only a valid one is shortest.
#![no_main]

use std::sync::LazyLock;

use maze_lsp::notation::Reading;
use maze_lsp::text::Text;
use maze_lsp::verify::Judge;

static MAZES: LazyLock<[Reading; 3]> = LazyLock::new(|| {
    [
        include_str!("../../examples/classic.maze"),
        include_str!("../../examples/eight-way.maze"),
        "// maze: origin=1\n+-+-+\n|S| |\n+ + +\n|  G|\n+-+-+\n",
    ]
    .map(|text| Reading::new(&Text::new(text), Default::default()))
});
static JUDGES: LazyLock<Vec<Judge>> =
    LazyLock::new(|| MAZES.iter().map(|it| Judge::new(it).unwrap()).collect());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let answer = Text::new(String::from_utf8_lossy(bytes));
    for verdict in JUDGES.iter().filter_map(|judge| judge.judge(&answer).ok()) {
        assert!(verdict.valid || !(verdict.shortest || verdict.matches_stack));
    }
});
