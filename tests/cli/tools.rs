//! `generate`, `convert`, `render`, `verify`, `stats` and `completions`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::Folder;
use crate::support::command::{BINARY, Outcome, run};
use crate::support::{CLASSIC, CLASSIC_SOLVED};

const SEALED: &str = "#####\n#S#E#\n#####\n";

impl Folder {
    /// Holds the classic maze as `a.maze`, and these files.
    fn classic_and(files: &[(&str, &str)]) -> Self {
        Self::with(&[files, &[("a.maze", CLASSIC)]].concat())
    }

    #[track_caller]
    fn expect(&self, line: &str, status: i32) -> Outcome {
        let outcome = self.run(&line.split(' ').collect::<Vec<_>>());
        assert_eq!(outcome.status, status, "{outcome:?}");
        outcome
    }
}

#[test]
fn the_seed_that_generate_prints_makes_the_maze_again() {
    let folder = Folder::classic_and(&[]);
    let drawn = folder.expect("generate --rows 21 --cols 21 --loops 10%", 0);
    let seed = drawn.err.trim().strip_prefix("seed: ").unwrap();
    let again =
        folder.expect(&format!("generate --rows 21 --cols 21 --loops 0.1 --seed {seed}"), 0);
    assert_eq!((again.out, again.err.as_str()), (drawn.out, ""));
    assert!(folder.expect("generate --rows 4 --cols 10", 2).err.contains("5x10"));
}

#[test]
fn a_batch_overwrites_nothing_unasked() {
    let folder = Folder::classic_and(&[("maze-9.maze", "mine")]);
    let batch = "generate --rows 9 --cols 9 --seed 7 --count 3 --out .";
    assert!(folder.expect(batch, 2).err.contains("maze-9.maze exists"));
    assert!(!folder.path("maze-7.maze").exists() && folder.text("maze-9.maze") == "mine");
    folder.expect(&format!("{batch} --force"), 0);
    let alone = folder.expect("generate --rows 9 --cols 9 --seed 9", 0).out;
    assert_eq!(folder.text("maze-9.maze"), alone);
}

#[test]
fn generate_ends_quietly_when_its_reader_leaves() {
    let mut command = Command::new(BINARY);
    command.args("generate --rows 601 --cols 601 --seed 1".split(' '));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((first.len(), output.status.code(), output.stderr), (601, Some(0), Vec::new()));
}

#[test]
fn convert_prints_the_maze_and_its_notes_apart() {
    let folder = Folder::classic_and(&[]);
    let array = folder.expect("convert a.maze --to array --set moves=8", 0);
    assert!(
        array
            .out
            .starts_with("// maze: moves=8 origin=0 start=1,1 exit=8,8\nint maze[10][10] = {\n")
    );
    assert!(array.err.starts_with("note: the start at (1,1) was assumed"));
    let refused = folder.expect("convert a.maze --to thin", 1);
    assert!(refused.out.is_empty() && refused.err.contains("(1,3) is a wall"));
}

#[test]
fn render_takes_the_format_from_the_name() {
    let folder = Folder::classic_and(&[("sealed.maze", SEALED)]);
    for (name, magic) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG"), ("a.gif", b"GIF89a")] {
        folder.expect(&format!("render a.maze --no-solution --out {name}"), 0);
        assert!(folder.bytes(name).starts_with(magic));
    }
    assert!(folder.expect("render a.maze --out a.maze", 2).err.contains(".svg, .png or .gif"));
    assert!(folder.expect("render sealed.maze --out sealed.svg", 1).err.contains("no path"));
    assert!(folder.path("sealed.svg").exists());
}

#[test]
fn a_class_s_batch_goes_on_past_an_unreadable_answer() {
    let right = include_str!("../fixtures/classic/four-way.answer.txt");
    let folder = Folder::classic_and(&[("ann", right), ("bo", "core dumped"), ("cy", "ESSS")]);
    let batch = folder.expect("verify a.maze ann bo absent cy --format json", 2);
    assert_eq!(batch.err, "Verified 4 answers: 1 valid, 1 wrong, 2 no-answer.\n");
    let wrong = json!({
        "answer": "cy", "valid": false, "shortest": false, "matches_stack": false,
        "verdict": "wrong", "order": null, "first_wrong_step": 4,
        "message": "step 4 goes from (3,2) to (4,2), which is a wall [line 1 read as moves]",
        "read": [{"line": 1, "end_line": 1, "as": "moves", "judged": true}],
    });
    assert_eq!(batch.json()[3], wrong);
    folder.expect("verify a.maze ann cy", 1);
    let alone = folder.expect("verify a.maze ann", 0).out;
    assert_eq!(
        alone,
        "ann: valid in 16 steps, shortest, the stack solver's [line 1 read as cells]\n"
    );
    assert_eq!(batch.json()[0]["order"], "E,S,W,N");
}

#[test]
fn stats_names_duplicates_and_goes_on_past_a_bad_file() {
    let folder =
        Folder::classic_and(&[("b.maze", "\0"), ("c.maze", CLASSIC_SOLVED), ("d.maze", SEALED)]);
    let table = folder.expect("stats", 2);
    assert!(table.out.ends_with("  d.maze\n\nc.maze is a duplicate of a.maze\n"), "{}", table.out);
    assert!(table.err.contains("b.maze") && table.err.contains("3 mazes: 2 solvable, 1 duplicate"));
    let entries = folder.expect("stats a.maze c.maze d.maze --format json", 0).json();
    assert_eq!(entries[1]["duplicate_of"], "a.maze");
    assert_eq!(
        [&entries[0]["shortest_steps"], &entries[2]["shortest_steps"]],
        [&json!(16), &Value::Null]
    );
}

#[cfg(unix)]
#[test]
fn odd_file_names_stay_text() {
    const NAME: &str = "b,100%\n\x1b[2J.maze";
    let folder = Folder::classic_and(&[(NAME, CLASSIC_SOLVED)]);
    for (line, field) in [("stats", "file"), ("verify a.maze", "answer")] {
        let text = folder.expect(&format!("{line} {NAME}"), 0).out;
        assert!(text.contains(r"b,100%\n\u{1b}[2J.maze") && !text.contains('\x1b'));
        assert_eq!(
            folder.expect(&format!("{line} {NAME} --format json"), 0).json()[0][field],
            NAME
        );
    }
}

#[test]
fn an_animation_into_a_pipe_is_just_the_result() {
    let piped = Folder::classic_and(&[]).expect("solve a.maze --animate", 0);
    assert_eq!(piped.out, CLASSIC_SOLVED);
}

#[test]
fn completions_know_the_commands_and_their_values() {
    let script = Folder::classic_and(&[]).expect("completions bash", 0).out;
    assert!(script.contains("backtracker prim kruskal wilson") && script.contains("movingai"));
}

#[test]
fn the_trace_has_each_push_and_pop() {
    let trace = |order| {
        run(&["solve", "-", "--show", "trace", "--set", order], "#####\n#S ##\n#E###\n#####\n").out
    };
    assert_eq!(trace("order=R,D,L,U"), "push (1,1)\npush (1,2)\npop (1,2)\npush (2,1)\n");
    assert_eq!(trace("order=udlr"), "push (1,1)\npush (2,1)\n");
}

#[test]
fn render_draws_an_answer_and_says_its_verdict() {
    let folder = Folder::classic_and(&[("cy", "ESSS")]);
    let drawn = folder.expect("render a.maze --answer cy --numbers --set origin=1 --out a.svg", 1);
    assert!(drawn.err.starts_with("cy: wrong: step 4 goes from (4,3) to (5,3)"), "{drawn:?}");
    let svg = folder.text("a.svg");
    assert_eq!((svg.matches(">10</text>").count(), svg.matches("<text").count()), (2, 20));
    folder.expect("render a.maze --answer absent --out b.svg", 2);
    assert!(!folder.path("b.svg").exists());
}

/// A class on the mazes `a`, an open room, and `b`, which has no path.
fn class() -> Folder {
    Folder::with(&[
        ("mazes/a.maze", "#####\n#S..#\n#..E#\n#####\n"),
        ("mazes/b.maze", SEALED),
        ("class/ann/a.out", "EES"),
        ("class/ann/a.err", "ESSS"),
        ("class/ann/B.maze.txt", "No path"),
        ("class/=1+1/a", "ENEE"),
        ("class/=1+1/b.out", "Segmentation fault"),
        ("class/007/a.txt", "SEE"),
        ("class/.git/a.txt", ""),
        ("class/notes.txt", ""),
    ])
}

#[test]
fn grade_prints_a_table_and_then_the_reasons() {
    let graded = class().expect("grade mazes class --require stack", 1);
    let (table, reasons) = graded.out.split_once("\nFailed:\n").unwrap();
    assert_eq!(
        table,
        "student   1  2  passed\n007       ~  -  0/2\n=1+1      X  ?  0/2\nann      ok ok  2/2\n\
         passed    1  1  2/6\n\nok pass, ~ differs, X wrong, ? no-answer, - missing\n\n 1 a\n 2 b\n"
    );
    let (failed, to_look_at) = reasons.split_once("\nTo look at:\n").unwrap();
    assert!(failed.contains("007/a: differs: valid") && failed.contains("=1+1/a: wrong: step 2"));
    assert!(to_look_at.contains("007/b: missing") && to_look_at.contains("=1+1/b: no-answer"));
}

#[test]
fn a_class_s_names_stay_text_in_a_spreadsheet() {
    let folder = class();
    folder.write("class/李, 雷/b.out", "无解");
    assert_eq!(
        folder.expect("grade mazes class --format csv", 1).out,
        "\u{feff}student,a,b,passed\n'007,pass,missing,1\n'=1+1,wrong,no-answer,0\nann,pass,pass,2\n\
         \"李, 雷\",missing,pass,1\n"
    );
}

#[test]
fn one_bad_file_stops_no_grading() {
    let folder = class();
    folder.write("mazes/c.maze", "\0");
    folder.write("class/007/b.out/inner", "");
    let graded = folder.expect("grade mazes class --format json", 2);
    assert!(graded.err.contains("a maze is left out") && graded.err.contains("c.maze"));
    let entries = graded.json();
    let unreadable = json!({
        "student": "007", "maze": "b", "passed": false, "verdict": "no-answer",
        "message": "unreadable: it is not a regular file",
    });
    assert_eq!((entries.as_array().unwrap().len(), &entries[1]), (6, &unreadable));
    assert!(folder.expect("grade mazes mazes", 2).err.contains("a folder for each student"));
}

#[test]
fn each_student_may_have_an_encoding() {
    let folder = class();
    folder.write("class/007/b.out", b"\xce\xde\xbd\xe2");
    let message = || {
        folder.expect("grade mazes/b.maze class --format json", 1).json()[0]["message"].to_string()
    };
    assert!(message().contains("set `encoding`"));
    folder.write("maze.toml", "[[overrides]]\nfiles = 'class/007/*'\nencoding = 'gbk'");
    assert!(message().contains("valid: there is no path"));
}

#[test]
fn the_views_of_a_solution_are_valid_answers() {
    let folder = Folder::with(&[]);
    for layout in ["packed", "separated", "array", "thin"] {
        let generate = format!("generate --rows 11 --cols 13 --seed 3 --layout {layout}");
        folder.write("a.maze", folder.expect(&generate, 0).out);
        // Thin walls without their inner walls are neither the maze nor a mask of its rooms.
        let views = ["maze", "path", "coords", "table", "moves"].into_iter();
        for view in views.filter(|&view| (layout, view) != ("thin", "path")) {
            folder.write("out", folder.expect(&format!("solve a.maze --show {view}"), 0).out);
            let verified = folder.run(&["verify", "a.maze", "out"]);
            assert!(verified.out.contains("the stack solver's"), "{layout} {view}: {verified:?}");
        }
    }
}
