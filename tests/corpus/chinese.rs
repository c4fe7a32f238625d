//! Under `language=zh`, every shared maze and answer gets the same result, and no English.

use std::path::Path;

use serde_json::Value;

use crate::support::command::run_in;
use crate::support::english::english_words;
use crate::support::offered::actions;
use crate::support::read_with;
use crate::{shared, table};

/// Takes the sentences out of a command's JSON.
fn take_sentences(json: &mut Value, sentences: &mut Vec<String>) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(|it| take_sentences(it, sentences)),
        Value::Object(fields) => {
            sentences.extend(fields.remove("message").map(|it| it.as_str().unwrap().to_owned()));
        }
        _ => {}
    }
}

#[track_caller]
fn assert_is_chinese(sentence: &str) {
    let left = english_words(sentence);
    assert!(left.is_empty() && !sentence.is_ascii(), "{left:?} in {sentence}");
}

/// Gives the number of sentences that it has looked at.
fn compare(folder: &Path, args: &[&str]) -> usize {
    let [english, chinese] = ["language=en", "language=zh"].map(|language| {
        let outcome =
            run_in(folder, &[args, &["--format", "json", "--set", language]].concat(), b"");
        let mut json = if outcome.out.is_empty() { Value::Null } else { outcome.json() };
        let mut sentences = Vec::new();
        take_sentences(&mut json, &mut sentences);
        ((outcome.status, json), sentences)
    });
    assert!(english.0 == chinese.0, "{args:?}");
    chinese.1.iter().for_each(|it| assert_is_chinese(it));
    chinese.1.len()
}

fn maze_files() -> Vec<String> {
    let tables = [("mazes", "expected"), ("found", "found")];
    let files = tables.into_iter().flat_map(|(folder, name)| {
        let rows = table(&format!("{folder}/{name}.tsv"));
        rows.into_iter().map(move |row| format!("{folder}/{}", row["file"]))
    });
    let mut files: Vec<String> = files.collect();
    files.extend(table("cases/cases.tsv").iter().map(|row| format!("cases/{}", row["maze"])));
    files.sort();
    files.dedup();
    files
}

#[test]
fn the_same_rules_fire() {
    let files = maze_files();
    let args = ["check"].into_iter().chain(files.iter().map(String::as_str));
    assert!(compare(&shared(""), &args.collect::<Vec<_>>()) > 500);
}

#[test]
fn answers_get_the_same_verdicts() {
    let mut sentences = 0;
    for folder in ["answers", "cases"] {
        let rows = table(&format!("{folder}/{folder}.tsv"));
        for row in rows.iter().filter(|row| !row["answer"].is_empty()) {
            let mut args = vec!["verify", &row["maze"], &row["answer"]];
            args.extend(row["settings"].split_whitespace().flat_map(|it| ["--set", it]));
            sentences += compare(&shared(folder), &args);
        }
    }
    assert!(sentences > 50);
}

#[test]
fn an_editor_shows_no_english() {
    /// Naming every fix of a larger maze takes long, and shows no other sentences.
    const MOST_BYTES: usize = 20_000;
    let texts = maze_files().into_iter().map(|file| std::fs::read(shared(&file)).unwrap());
    let texts: Vec<_> = texts.filter(|bytes| bytes.len() <= MOST_BYTES).collect();
    assert!(texts.len() > 500);
    for bytes in texts {
        for maze in read_with(&String::from_utf8_lossy(&bytes), "language=zh").mazes() {
            let start = maze.maze().start.filter(|&it| maze.maze().open.in_bounds(it));
            let place = start.map(|it| maze.reading().grid.span(maze.text(), it).start);
            let hover = place.and_then(|it| maze.hover(it)).map(|it| it.markdown());
            let lenses = maze.lenses().into_iter().map(|lens| lens.title);
            let offers = actions(&maze, start.as_slice()).into_iter().map(|(title, _)| title);
            let said = offers.chain(lenses).chain(hover).chain([maze.explain_reading()]);
            said.for_each(|it| assert_is_chinese(&it));
        }
    }
}
