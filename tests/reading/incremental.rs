//! After any edit, the mended analysis equals a fresh one.

use std::sync::Arc;

use maze_lsp::ide::{Action, Snapshot};
use maze_lsp::text::{Edit, LineSplice, Lines, Pos, Span, Text, apply};

use crate::notations::{Written, cases, random_maze};
use crate::support::{Dice, read};

const OTHER_TEXT: [&str; 22] = [
    "",
    "",
    " ",
    "S",
    "E",
    "*",
    "@",
    "o",
    "+",
    "!",
    "#",
    "?",
    "█",
    "\n",
    "\n\n",
    ",",
    "5 7\n",
    "// maze: moves=8\n",
    "// maze: start=1,2 profile=perfect\n",
    "// maze: wall=? origin=1\n",
    "/*",
    "}",
];

fn random_edit(dice: &mut Dice, text: &dyn Lines, written: &Written) -> Edit {
    let line = dice.below(text.line_count() as usize) as u32;
    let start = Pos::new(line, text.part(line, 0..dice.below(text.line_len(line) + 1)).len());
    let glyph_len = text.line(line)[start.byte as usize..].chars().next().map_or(0, char::len_utf8);
    let glyph = Span { start, end: Pos::new(line, start.byte as usize + glyph_len) };
    let some_lines = |dice: &mut Dice, from: u32| {
        let end = (from + 1 + dice.below(3) as u32).min(text.line_count() - 1);
        Span { start: Pos::new(from, 0), end: Pos::new(end, 0) }
    };
    match dice.below(12) {
        0..=5 => Edit::replace(glyph, dice.pick(&written.glyphs[..2])),
        6 => Edit::replace(glyph, dice.pick(&written.glyphs)),
        7 => Edit::replace(glyph, dice.pick(&OTHER_TEXT)),
        8 => Edit::insert(start, dice.pick(&OTHER_TEXT)),
        9 => Edit::insert(Pos::new(line, 0), dice.pick(&OTHER_TEXT)),
        10 => Edit::replace(some_lines(dice, line), ""),
        _ => {
            let from = dice.below(text.line_count() as usize) as u32;
            Edit::insert(Pos::new(line, 0), text.slice(some_lines(dice, from)))
        }
    }
}

fn splice_between(before: &Text, after: &Text) -> LineSplice {
    let same = |old: u32, new: u32| before.line(old) == after.line(new);
    let most = before.line_count().min(after.line_count()) - 1;
    let kept_above = (0..most).take_while(|&line| same(line, line)).count() as u32;
    let kept_below = (1..=most - kept_above)
        .take_while(|&back| same(before.line_count() - back, after.line_count() - back));
    LineSplice { kept_above, kept_below: kept_below.count() as u32 }
}

#[test]
fn random_edits_give_the_diagnostics_of_a_fresh_read() {
    for seed in cases(250) {
        let mut dice = Dice::new(seed);
        let sides = dice.pick(&[(4, 5), (12, 12), (40, 10), (30, 80), (4, 400)]);
        let written = random_maze(&mut dice, sides);
        let mut text = Text::new(written.text.clone());
        let mut mended = Arc::new(Snapshot::editable(Arc::new(text.clone()), Arc::default()));
        let mut earlier = Vec::new();
        for _ in 0..25 {
            let edits = match dice.below(12) {
                0 => mended
                    .perform(
                        &dice.pick(&[&Action::Solve, &Action::Shortest, &Action::Clear]).clone(),
                    )
                    .unwrap_or_default(),
                _ => vec![random_edit(&mut dice, &text, &written)],
            };
            let before = std::mem::replace(&mut text, apply(mended.text(), &edits));
            // A request may still hold the old version, which must then stay as it was.
            earlier.extend(dice.chance(10).then(|| mended.clone()));
            mended =
                Arc::new(mended.edited(Arc::new(text.clone()), splice_between(&before, &text)));

            let fresh = read(text.as_str());
            let story = || {
                format!("seed {seed}: {edits:?} on\n{}\ngave\n{}", before.as_str(), text.as_str())
            };
            assert_eq!(mended.reading().rows(), fresh.reading().rows(), "{}", story());
            let count = mended.diagnostics().len().max(fresh.diagnostics().len());
            let nth =
                |snapshot: &Snapshot, at: usize| format!("{:?}", snapshot.diagnostics().get(at));
            (0..count).for_each(|at| assert_eq!(nth(&mended, at), nth(&fresh, at), "{}", story()));
            assert!(mended.maze() == fresh.maze(), "{}", story());
            assert_eq!(mended.assumptions(), fresh.assumptions(), "{}", story());
        }
        for old in earlier {
            assert_eq!(
                format!("{:?}", old.analysis().diagnostics(old.text())),
                format!("{:?}", old.diagnostics())
            );
        }
    }
}

/// Whatever an editor asks about a broken text, and whichever action it then picks.
#[test]
fn every_offer_on_a_damaged_text_can_be_made() {
    for seed in cases(250) {
        let mut dice = Dice::new(seed);
        let written = random_maze(&mut dice, (6, 6));
        let mut text = Text::new(written.text.clone());
        for _ in 0..=dice.below(4) {
            text = apply(&text, &[random_edit(&mut dice, &text, &written)]);
        }
        let snapshot = read(text.as_str());
        let tokens = snapshot.tokens(0..u32::MAX);
        assert!(tokens.is_sorted_by(|a, b| a.span.end <= b.span.start));
        for diagnostic in snapshot.diagnostics() {
            let hover = snapshot.hover(diagnostic.span.start);
            assert!(hover.is_none_or(|it| it.span.end <= text.end()));
            for offer in snapshot.offers(diagnostic.span, |_| true) {
                let mut edits = snapshot.perform(&offer.action).unwrap_or_default();
                edits.sort_by_key(|edit| edit.span);
                assert!(
                    edits.is_sorted_by(|a, b| a.span.end <= b.span.start),
                    "{}: {edits:?}\n{}",
                    offer.title,
                    text.as_str()
                );
            }
        }
    }
}
