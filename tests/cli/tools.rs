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
    assert!(folder.expect("generate --rows 10 --cols 10", 2).err.contains("11x11"));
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
    assert!(array.out.starts_with("// maze: moves=8 start=1,1 exit=8,8\nint maze[10][10] = {\n"));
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
    assert_eq!(batch.err, "Verified 4 answers: 1 valid, 1 wrong, 2 unreadable.\n");
    let wrong = json!({
        "answer": "cy", "valid": false, "shortest": false, "matches_stack": false,
        "first_wrong_step": 4, "message": "step 4 goes from (3,2) to (4,2), which is a wall",
    });
    assert_eq!(batch.json()[3], wrong);
    folder.expect("verify a.maze ann cy", 1);
    let alone = folder.expect("verify a.maze ann", 0).out;
    assert_eq!(alone, "ann: valid in 16 steps, shortest, the stack solver's\n");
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
