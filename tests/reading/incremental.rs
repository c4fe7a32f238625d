//! After any edit, the mended analysis equals a fresh one.

use std::sync::Arc;

use maze_lsp::ide::{Action, Snapshot};
use maze_lsp::notation::{Change, Document};
use maze_lsp::settings::{Config, Host};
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
        // One maze, two, or one in a program.
        let (host, top, bottom) = match dice.below(8) {
            0 => ("maze", random_maze(&mut dice, (4, 5)).text + "\nLevel 2\n", ""),
            1 if written.text.contains(['[', '{']) => {
                ("c", "/* A maze */\nint n = f(1, 2);\n".to_owned(), "\nputs(\"done\");\n")
            }
            2 => ("md", "# Maze\n```\n".to_owned(), "\n```\n"),
            _ => ("maze", String::new(), ""),
        };
        let config = Arc::new(Config { host: Host::named(host), ..Config::default() });
        let mut text = Text::new(top + &written.text + bottom);
        let mut mended = Snapshot::editable(Arc::new(text.clone()), config.clone());
        let mut earlier = Vec::new();
        for _ in 0..25 {
            let edits = match dice.below(12) {
                0 => {
                    mended
                        .perform(
                            &dice
                                .pick(&[&Action::Solve, &Action::Shortest, &Action::Clear])
                                .clone(),
                        )
                        .unwrap_or_default()
                        .edits
                }
                _ => vec![random_edit(&mut dice, &text, &written)],
            };
            let before = std::mem::replace(&mut text, apply(mended.text(), &edits));
            // A request may still hold the old version, which must then stay as it was.
            earlier.extend(dice.chance(10).then(|| mended.clone()));
            mended = mended.edited(Arc::new(text.clone()), splice_between(&before, &text));

            let fresh = Snapshot::new(Arc::new(text.clone()), config.clone());
            let story = || {
                format!("seed {seed}: {edits:?} on\n{}\ngave\n{}", before.as_str(), text.as_str())
            };
            assert_eq!(mended.mazes().len(), fresh.mazes().len(), "{}", story());
            for (mended, fresh) in mended.mazes().zip(fresh.mazes()) {
                assert_eq!(mended.reading().grid.rows, fresh.reading().grid.rows, "{}", story());
                assert_eq!(mended.explain_reading(), fresh.explain_reading(), "{}", story());
                assert!(mended.maze() == fresh.maze(), "{}", story());
                assert!(mended.stack() == fresh.stack(), "{}", story());
                assert!(mended.shortest() == fresh.shortest(), "{}", story());
                assert_eq!(
                    format!("{:#?}", mended.diagnostics()),
                    format!("{:#?}", fresh.diagnostics()),
                    "{}",
                    story()
                );
            }
        }
        for old in earlier {
            assert_eq!(
                format!("{:?}", old.lint().diagnostics()),
                format!("{:?}", old.diagnostics())
            );
        }
    }
}

/// Whatever an editor asks about a broken text, and whichever action it then picks.
#[test]
fn every_offer_on_a_damaged_text_can_be_made() {
    let (mut fixes, mut refused) = (0, Vec::new());
    for seed in cases(250) {
        let mut dice = Dice::new(seed);
        let written = random_maze(&mut dice, (6, 6));
        let mut text = Text::new(written.text.clone());
        for _ in 0..=dice.below(4) {
            text = apply(&text, &[random_edit(&mut dice, &text, &written)]);
        }
        let snapshot = read(text.as_str());
        let tokens = snapshot.tokens(0..u32::MAX, usize::MAX);
        assert!(tokens.is_sorted_by(|a, b| a.span.end <= b.span.start));
        for diagnostic in snapshot.diagnostics() {
            let hover = snapshot.hover(diagnostic.span.start);
            assert!(hover.is_none_or(|it| it.span.end <= text.end()));
            for offer in snapshot.offers(diagnostic.span, |_| true) {
                let outcome = snapshot.perform(&offer.action);
                if offer.action.kind() == "quickfix" {
                    fixes += 1;
                    refused.extend(
                        outcome
                            .as_ref()
                            .err()
                            .map(|why| format!("{}: {why}\n{}", offer.title, text.as_str())),
                    );
                }
                let mut edits = outcome.unwrap_or_default().edits;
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
    // The read-back may stop a fix on a text that is damaged in several ways, but seldom.
    assert!(refused.len() * 25 <= fixes, "{} of {fixes}:\n{}", refused.len(), refused.join("\n"));
}

#[test]
fn an_edit_to_one_row_reads_only_that_row() {
    for (left, between, right) in [("", "", ""), ("", " ", ""), ("  {", ",", "},")] {
        let row = |cells: &str| {
            format!(
                "{left}{}{right}\n",
                cells.chars().map(String::from).collect::<Vec<_>>().join(between)
            )
        };
        let (side, inside) = (row(&"1".repeat(100)), row(&format!("1{}1", "0".repeat(98))));
        let before = Text::new(format!("{side}{}{side}", inside.repeat(98)));
        for line in [1, 50, 98] {
            let at = left.len() + 70 * (1 + between.len());
            let after = apply(&before, &[Edit::replace(Span::on_line(line, at..at + 1), "1")]);
            let splice = splice_between(&before, &after).between(&before, &after);
            let changes = Document::new(&before, Arc::default()).update(&before, &after, &splice);
            let [(Some(0), Change::Patched(change))] = &changes[..] else { panic!("{changes:?}") };
            assert_eq!((&change.rows, &change.words), (&(line..line + 1), &(1..2)));
        }
    }
}

#[test]
fn a_search_is_made_again_only_after_an_edit_that_could_change_it() {
    let before = Text::new("#######\n#S   E#\n#######\n#     #\n#     #\n#     #\n#######\n");
    let first = Snapshot::editable(Arc::new(before.clone()), Arc::default());
    first.stack();
    first.shortest();
    let kept = |line, glyph| {
        let after = apply(&before, &[Edit::replace(Span::on_line(line, 3..4), glyph)]);
        let next = first.clone().edited(Arc::new(after.clone()), splice_between(&before, &after));
        let shortest = next.shortest().zip(first.shortest());
        (
            std::ptr::eq(next.stack(), first.stack()),
            shortest.is_some_and(|it| std::ptr::eq(it.0, it.1)),
        )
    };
    assert_eq!(kept(1, "$"), (true, true), "an item on the path");
    assert_eq!(kept(4, "#"), (true, false), "a wall where the stack solver never came");
    assert_eq!(kept(2, " "), (false, false), "a gap beside the path");
}

#[test]
fn an_edit_to_the_second_line_of_a_wrapped_row_counts() {
    let rows = ["1, 1, 1,\n   1, 1", "1, 0, 0,\n   0, 1", "1, 0, 0,\n   0, 1", "1, 1, 1,\n   1, 1"];
    let before = Text::new(format!("[\n{}]\n", rows.map(|row| format!("  [{row}],\n")).concat()));
    let after = apply(&before, &[Edit::replace(Span::on_line(4, 3..4), "1")]);
    let first = Snapshot::editable(Arc::new(before.clone()), Arc::default());
    assert_eq!(first.maze().open.count(), 6);
    let next = first.edited(Arc::new(after.clone()), splice_between(&before, &after));
    assert_eq!(next.maze().open.count(), 5);
}

#[test]
fn a_maze_below_junk_can_be_offered_anything() {
    let snapshot = read(
        "##\u{2}\0\0\0###\n#S#####\n#\n##.unknown_g0],0 [0,0,0####*### # ##\n#*迷路* ##\n#***# # ##\n# #***#  #\n#####*## #\n# ;\u{2}",
    );
    assert_eq!(snapshot.mazes().len(), 2);
    let last = snapshot.nth(1);
    let offers = last.offers(Span::on_line(7, 1..1), |_| true);
    assert!(!offers.is_empty());
    for outcome in offers.iter().filter_map(|offer| last.perform(&offer.action).ok()) {
        assert_eq!(read(apply(last.text(), &outcome.edits).as_str()).mazes().len(), 2);
    }
}

#[test]
fn cells_that_share_a_quote_are_not_painted_over_each_other() {
    let wall = "['#', '#', '#', '#', '#', '#']";
    let snapshot = read(&format!(
        "{wall}\n['#', 'S', '_'_, 'E', '#']\n['#', '_', '_', 7, '_', '#']\n{wall}\n"
    ));
    let edits = snapshot.editor().sketch(snapshot.drawing(maze_lsp::ide::Solver::Stack));
    assert!(apply(snapshot.text(), &edits).as_str().contains("'S', '*''*', 'E'"));
}
