//! Any comment and any table of settings gives a maze or a diagnostic.
#![no_main]

use std::sync::Arc;

use maze_lsp::ide::{Action, Snapshot};
use maze_lsp::settings::Config;
use maze_lsp::text::{Lines, Pos, Span, Text};

const GRIDS: [&str; 2] = ["#####\n#S ##\n# #E#\n#####\n", "+-+-+\n|S| |\n+ + +\n|  G|\n+-+-+\n"];

libfuzzer_sys::fuzz_target!(|settings: &str| {
    let mut config = Config::default();
    if let Ok(table) = serde_json::from_str(settings) {
        config.read_table(|fault| fault, &table);
    }
    let text = Text::new(format!("// maze: {settings}\n{}", GRIDS[settings.len() % 2]));
    let cursor = Pos::new(0, text.part(0, 0..settings.len()).len());
    let everywhere = Span { start: Pos::default(), end: text.end() };
    let snapshot = Snapshot::new(Arc::new(text), Arc::new(config));
    snapshot.completions(cursor);
    snapshot.hover(cursor);
    snapshot.lenses();
    let fixes =
        snapshot.offers(everywhere, |kind| kind == "quickfix").into_iter().map(|it| it.action);
    for action in fixes.chain([Action::Solve, Action::MoveExit(1, 3)]) {
        let _ = snapshot.perform(&action);
    }
});
