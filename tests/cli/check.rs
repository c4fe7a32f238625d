use serde_json::json;

use crate::Folder;
use crate::support::command::run;

const WALLED_OFF: &str = "#####\n#S#E#\n#####\n";

#[test]
fn an_excerpt_in_the_style_of_rustc() {
    let outcome = run(&["check", "-"], WALLED_OFF);
    let expected = "\
error[unreachable-exit]: the exit (1,3) can't be reached from the start (1,1)
 --> <stdin>:2:4
  |
1 | #####
2 | #S#E#
  |    ^
3 | #####
  |
  = help: Open 1 wall: (1,2)

";
    assert_eq!(
        (outcome.status, &*outcome.out, &*outcome.err),
        (1, expected, "Checked 1 file: 1 error, 0 warnings.\n")
    );
}

#[test]
fn json_counts_characters_from_one() {
    assert_eq!(
        run(&["check", "-", "--format", "json"], "█████\n█S█E█\n█████\n").json(),
        json!([{"file": "<stdin>", "rule": "unreachable-exit", "severity": "error",
                "message": "the exit (1,3) can't be reached from the start (1,1)",
                "line": 2, "column": 4, "end_line": 2, "end_column": 5}])
    );
    let clean = run(&["check", "-", "--format", "json"], "#####\n#S E#\n#####\n");
    assert_eq!((clean.status, clean.json()), (0, json!([])));
}

#[test]
fn a_fault_far_along_a_row_keeps_its_column() {
    let wall = "#".repeat(5000);
    let outcome = run(&["check", "-"], &format!("{wall}\n#S{}#E#\n{wall}\n", " ".repeat(4995)));
    assert!(outcome.out.contains("<stdin>:2:4999") && outcome.out.len() < 1000, "{outcome:?}");
}

#[test]
fn folders_are_searched_in_order_past_bad_files() {
    let names = ["b.maze", "a/z.maze", "a/B.MAZE", "ignored/c.maze", "notes.txt", ".hidden/d.maze"];
    let folder = Folder::with(&names.map(|name| (name, WALLED_OFF)));
    folder.write(".gitignore", "ignored/\n");
    let files = |args: &[&str]| {
        let outcome = folder.run(&[&["check", "--format", "json"], args].concat());
        let names: Vec<String> = outcome
            .json()
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["file"].as_str().unwrap().replace('\\', "/"))
            .collect();
        (outcome.status, names.join(" "))
    };
    assert_eq!(files(&[]), (1, "a/B.MAZE a/z.maze b.maze".to_owned()));
    assert_eq!(
        files(&["absent.maze", "notes.txt", "ignored/c.maze", "notes.txt"]),
        (2, "notes.txt ignored/c.maze".to_owned())
    );
}

#[test]
fn hints_are_shown_for_one_file_at_a_time() {
    assert!(run(&["check", "examples/classic.maze"], "").out.contains("hint[assumed-endpoint]"));
    assert_eq!(run(&["check", "examples/classic.maze", "examples/eight-way.maze"], "").out, "");
}

#[cfg(unix)]
#[test]
fn json_escapes_what_a_terminal_would_obey() {
    let name = "\u{9b}2J\u{202e}.maze";
    let folder = Folder::with(&[(name, "#####\n#S#E#\n#####\n")]);
    for command in ["check", "stats"] {
        let outcome = folder.run(&[command, ".", "--format", "json"]);
        assert!(outcome.out.is_ascii(), "{outcome:?}");
        assert!(outcome.json()[0]["file"].as_str().unwrap().ends_with(name));
    }
}

#[cfg(unix)]
#[test]
fn names_and_glyphs_stay_text_in_every_format() {
    let name = "a b,c%0A\n::error::\u{1b}[2J.maze";
    let folder = Folder::with(&[(name, "// \u{1b}]0;title\u{7}\n#\u{1b}###\n#S E#\n#####\n")]);
    let out = |format| folder.run(&["check", "--format", format]);
    assert_eq!(out("json").json()[0]["file"], name);
    assert_eq!(
        out("github").out,
        "::warning title=maze-lsp (unknown-glyph),file=a b%2Cc%250A%0A%3A%3Aerror%3A%3A\\u{1b}[2J.maze,line=2,endLine=2,col=2,endColumn=3\
         ::a b,c%250A%0A::error::\\u{1b}[2J.maze:2:2: unknown-glyph: `\\u{1b}` at (0,1) is not a known glyph, and is taken as floor\n"
    );
    let text = out("text").out;
    assert!(
        text.contains(r"a b,c%0A\n::error::\u{1b}[2J.maze") && !text.contains(['\u{1b}', '\u{7}']),
        "{text}"
    );
}

#[test]
fn explain_describes_rules() {
    assert_eq!(run(&["explain"], "").out.lines().count(), maze_lsp::lint::RULES.len());
    assert!(run(&["explain", "missing-border"], "").out.contains("must not pass as a door"));
    let outcome = run(&["explain", "mising-border"], "");
    assert!(
        outcome.status == 2 && outcome.err.contains("did you mean `missing-border`"),
        "{outcome:?}"
    );
}
