//! Every row of `mazes/expected.tsv`.

use maze_lsp::convert::convert;
use maze_lsp::maze::{Maze, Walls};
use maze_lsp::settings::Layout;
use serde_json::Value;

use crate::support::command::{Outcome, run};
use crate::support::{assert_marks_are_harmless, faults, read, read_with};
use crate::{shared, shared_text};

/// The table's rules are model-labelled. This file has two exits and no start.
const BETTER_RULES: [(&str, &str); 1] = [("wild/45-test.maze", "missing-start")];

/// Files that the table expects a message for, and that are read: their rows and shortest path.
const READ_INSTEAD: [(&str, u64, u64); 5] = [
    // Two mazes, each under its size.
    ("textbook/multi-case.txt", 8, 14),
    // From `@` to `x`, the only two glyphs that occur once.
    ("wild/12-corrupted_maze.maze", 15, 5),
    // `N` is the wall.
    ("wild/16-test.maze", 10, 22),
    // Endpoints above the grid, counted from 0.
    ("wild/27-rettangolare.maze", 10, 35),
    // Walls of `_` and `|`, with neither a top nor a left side.
    ("wild/36-example.maze", 8, 6),
];

struct Case {
    file: String,
    settings: String,
    expect: String,
    shortest: String,
    stack: String,
    rules: String,
}

fn cases() -> Vec<Case> {
    let case = |line: &str| {
        let field = |at: usize| line.split('\t').nth(at).unwrap().to_owned();
        Case {
            file: field(0),
            settings: field(1),
            expect: field(2),
            shortest: field(3),
            stack: field(4),
            rules: field(6),
        }
    };
    shared_text("mazes/expected.tsv").lines().skip(1).map(case).collect()
}

impl Case {
    fn run(&self, command: &[&str]) -> Outcome {
        let path = shared(&format!("mazes/{}", self.file));
        let mut args = [command, &[path.to_str().unwrap(), "--format", "json"]].concat();
        args.extend(self.settings.split_whitespace().flat_map(|pair| ["--set", pair]));
        run(&args, "")
    }

    fn text(&self) -> String {
        shared_text(&format!("mazes/{}", self.file))
    }
}

#[test]
fn every_row_holds() {
    let cases = cases();
    assert!(cases.len() > 700);
    for case in cases {
        if let Some(&(_, rows, steps)) = READ_INSTEAD.iter().find(|it| it.0 == case.file) {
            let stats = case.run(&["stats"]).json()[0].take();
            assert_eq!(
                (&stats["rows"], &stats["shortest_steps"]),
                (&rows.into(), &steps.into()),
                "{}",
                case.file
            );
            continue;
        }
        if case.expect == "message" {
            let outcome = case.run(&["check"]);
            let rules =
                BETTER_RULES.iter().find(|it| it.0 == case.file).map_or(&*case.rules, |it| it.1);
            let found = outcome.json().as_array().unwrap().clone();
            assert!(
                found.iter().any(|it| rules.split('|').any(|rule| it["rule"] == rule)),
                "{}: {outcome:?}",
                case.file
            );
            assert!(found[0]["rule"] != "not-a-maze" || found.len() == 1, "{}", case.file);
            assert_eq!(outcome.status, 1, "{}", case.file);
            continue;
        }
        for (solver, steps) in [("stack", &case.stack), ("shortest", &case.shortest)] {
            let outcome = case.run(&["solve", "--solver", solver]);
            let expected = match &*case.expect {
                "path" => (0, steps.parse::<u64>().unwrap().into()),
                _ => (1, Value::Null),
            };
            assert_eq!(
                (outcome.status, outcome.json()["steps"].take()),
                expected,
                "{} {solver}",
                case.file
            );
        }
    }
}

#[test]
fn stats_agrees_with_every_row() {
    for case in cases().iter().filter(|case| case.expect != "message") {
        let stats = case.run(&["stats"]).json()[0].take();
        let steps = |field: &str| field.parse::<u64>().map_or(Value::Null, Value::from);
        assert_eq!(stats["solvable"], case.expect == "path", "{}", case.file);
        assert_eq!(stats["shortest_steps"], steps(&case.shortest), "{}", case.file);
        assert_eq!(stats["stack_steps"], steps(&case.stack), "{}", case.file);
    }
}

#[test]
fn every_readable_file_converts_to_the_same_grid() {
    for case in cases().iter().filter(|case| case.expect != "message") {
        let snapshot = read_with(&case.text(), &case.settings);
        for layout in [Layout::Packed, Layout::Separated, Layout::Array] {
            let converted = convert(snapshot.editor(), layout)
                .unwrap_or_else(|refusal| panic!("{}: {refusal}", case.file));
            let blocks = Maze { walls: Walls::Blocks, ..snapshot.maze().clone() };
            assert_eq!(read(&converted.text).maze(), &blocks, "{}", case.file);
        }
    }
}

#[test]
fn marks_change_no_readable_file() {
    for case in cases().iter().filter(|case| case.expect != "message") {
        let (text, settings) = (case.text(), &case.settings);
        let snapshot = read_with(&text, settings);

        let refusals = assert_marks_are_harmless(&text, settings);
        assert!(
            refusals.is_empty() || faults(&snapshot).contains(&"blocked-endpoint"),
            "{}: {refusals:?}",
            case.file
        );
    }
}

#[test]
fn files_give_the_same_answer_however_they_were_saved() {
    type Variant = (&'static str, fn(&str) -> String);
    fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
        text.lines().map(|line| change(line) + "\n").collect()
    }
    let variants: [Variant; 11] = [
        ("CRLF", |text| each_line(text, |line| format!("{line}\r"))),
        ("BOM", |text| format!("\u{feff}{text}")),
        ("no final newline", |text| text.trim_end_matches(['\r', '\n']).to_owned()),
        ("stripped", |text| each_line(text, |line| line.trim_end().to_owned())),
        ("padded", |text| {
            each_line(
                text,
                |line| if line.is_empty() { String::new() } else { format!("{line}   ") },
            )
        }),
        ("empty lines", |text| format!("\n\n{text}\n\n")),
        ("title", |text| format!("The garden maze\n{text}")),
        ("underlined title", |text| format!("Level 2\n~~~~~~~\n\n{text}")),
        ("Chinese title", |text| format!("迷宫\n{text}")),
        ("lower case", |text| {
            text.replace('S', "s")
                .replace('E', "e")
                .replace('G', "g")
                .replace('F', "f")
                .replace('A', "a")
                .replace('B', "b")
                .replace('P', "p")
        }),
        ("full width", |text| {
            text.chars()
                .map(|it| match it {
                    '{' | '}' | '[' | ']' | '\'' | ',' | ';' | '=' => it,
                    ' ' if !text.contains('{') => '\u{3000}',
                    '!'..='~' if !text.contains('{') => char::from_u32(it as u32 + 0xfee0).unwrap(),
                    _ => it,
                })
                .collect()
        }),
    ];
    let mut wrong = Vec::new();
    for case in cases()
        .iter()
        .filter(|case| case.expect != "message" && !case.file.starts_with("micromouse/classic/j"))
    {
        let original = read_with(&case.text(), &case.settings);
        for (name, vary) in variants {
            let varied = read_with(&vary(&case.text()), &case.settings);
            if varied.maze() != original.maze() || !varied.can_solve() {
                wrong.push(format!("{} ({name})", case.file));
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn only_two_contest_mazes_have_faults() {
    let is_contest = |case: &Case| {
        ["micromouse/classic/", "micromouse/halfsize/"].iter().any(|it| case.file.starts_with(it))
    };
    let contests: Vec<Case> = cases().into_iter().filter(is_contest).collect();
    assert_eq!(contests.len(), 563);
    let faulty: Vec<&str> = contests
        .iter()
        .filter(|it| !faults(&read(&it.text())).is_empty())
        .map(|it| &*it.file)
        .collect();
    assert_eq!(faulty, ["micromouse/classic/001-anomaly-test.txt", "micromouse/classic/001.txt"]);
}
