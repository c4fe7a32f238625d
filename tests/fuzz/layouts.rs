//! Any text can be read, shown and acted on, and an edit gives what a fresh read does.
#![no_main]

use std::sync::Arc;

use maze_lsp::ide::{Action, Snapshot};
use maze_lsp::settings::{Config, Host};
use maze_lsp::text::{Edit, LineSplice, Lines, Pos, Span, Text, apply};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((source, &[line, column, length, glyph, host])) = bytes.split_last_chunk() else {
        return;
    };
    let text = Arc::new(Text::new(String::from_utf8_lossy(source)));
    let host = Host::named(
        ["maze", "maze", "maze", "maze", "c", "py", "md", "json"][usize::from(host % 8)],
    );
    let config = Arc::new(Config { host, ..Config::default() });
    let snapshot = Snapshot::editable(text.clone(), config.clone());
    let line = u32::from(line) % text.line_count();
    let at = |byte: usize| Pos::new(line, text.part(line, 0..byte).len());
    let span =
        Span { start: at(column.into()), end: at(usize::from(column) + usize::from(length % 4)) };

    let snapshot = snapshot.at(span.start);
    snapshot.explain_reading();
    snapshot.lenses();
    snapshot.hover(span.start);
    snapshot.completions(span.start);
    snapshot.highlights(span.start);
    snapshot.tokens(0..u32::MAX, usize::MAX);
    let faults = snapshot.diagnostics().first().map_or(span, |it| it.span);
    let mut offers = snapshot.offers(faults, |kind| kind == "quickfix");
    offers.extend(snapshot.offers(span, |kind| kind != "quickfix"));
    if let Some(offer) = offers.get(usize::from(length / 4) % offers.len().max(1)) {
        let mut edits = snapshot.perform(&offer.action).unwrap_or_default().edits;
        edits.sort_by_key(|edit| edit.span);
        assert!(edits.is_sorted_by(|a, b| a.span.end <= b.span.start), "{}", offer.title);
        let after =
            Snapshot::new(Arc::new(apply(&*text, &edits)), config.clone()).nth(snapshot.place());
        if matches!(offer.action, Action::Solve | Action::Clear | Action::FixAll) {
            assert!(after.maze() == snapshot.maze(), "{}", offer.title);
        }
    }

    let edited = Arc::new(apply(&*text, &[Edit::replace(span, char::from(glyph))]));
    let splice =
        LineSplice { kept_above: line.saturating_sub(1), kept_below: text.line_count() - line - 1 };
    let (mended, fresh) = (snapshot.edited(edited.clone(), splice), Snapshot::new(edited, config));
    let faults = |all: &Snapshot| {
        all.mazes().map(|it| format!("{:?}", (it.diagnostics(), it.maze()))).collect::<Vec<_>>()
    };
    assert_eq!(faults(&mended), faults(&fresh));
});
