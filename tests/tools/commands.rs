//! The commands, run as a user runs them.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::fixture;

const SEALED: &str = "#####\n#S#E#\n#####\n";

struct Folder(TempDir);

struct Outcome {
    out: String,
    err: String,
}

impl Folder {
    /// Holds the classic maze as `a.maze`, and these files.
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        let classic = fixture("classic/four-way.maze");
        for (name, text) in files.iter().chain([&("a.maze", classic.as_str())]) {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_maze-lsp"));
        command.current_dir(&self.0).args(line.split(' '));
        command
    }

    #[track_caller]
    fn run(&self, line: &str, status: i32) -> Outcome {
        let output = self.command(line).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let outcome = Outcome { out: text(output.stdout), err: text(output.stderr) };
        assert_eq!(output.status.code(), Some(status), "{}", outcome.err);
        outcome
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.0.path().join(name)).ok()
    }
}

impl Outcome {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

#[test]
fn the_seed_that_generate_prints_makes_the_maze_again() {
    let folder = Folder::with(&[]);
    let drawn = folder.run("generate --rows 21 --cols 21 --loops 10%", 0);
    let seed = drawn.err.trim().strip_prefix("seed: ").unwrap();
    let again = folder.run(&format!("generate --rows 21 --cols 21 --loops 0.1 --seed {seed}"), 0);
    assert_eq!((again.out, again.err.as_str()), (drawn.out, ""));
    assert!(folder.run("generate --rows 10 --cols 10", 2).err.contains("11x11"));
}

#[test]
fn a_batch_overwrites_nothing_unasked() {
    let folder = Folder::with(&[("maze-9.maze", "mine")]);
    let batch = "generate --rows 9 --cols 9 --seed 7 --count 3 --out .";
    assert!(folder.run(batch, 2).err.contains("maze-9.maze exists"));
    assert_eq!(
        (folder.read("maze-7.maze"), folder.read("maze-9.maze")),
        (None, Some("mine".into()))
    );
    folder.run(&format!("{batch} --force"), 0);
    let alone = folder.run("generate --rows 9 --cols 9 --seed 9", 0).out;
    assert_eq!(folder.read("maze-9.maze"), Some(alone.into()));
}

#[test]
fn generate_ends_quietly_when_its_reader_leaves() {
    let folder = Folder::with(&[]);
    let mut command = folder.command("generate --rows 601 --cols 601 --seed 1");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((first.len(), output.status.code(), output.stderr), (601, Some(0), Vec::new()));
}

#[test]
fn convert_prints_the_maze_and_its_notes_apart() {
    let folder = Folder::with(&[]);
    let array = folder.run("convert a.maze --to array --set moves=8", 0);
    assert!(array.out.starts_with("// maze: moves=8 start=1,1 exit=8,8\nint maze[10][10] = {\n"));
    assert!(array.err.starts_with("note: the start at (1,1) was assumed"));
    let refused = folder.run("convert a.maze --to thin", 1);
    assert!(refused.out.is_empty() && refused.err.contains("(1,3) is a wall"));
}

#[test]
fn render_takes_the_format_from_the_name() {
    let folder = Folder::with(&[("sealed.maze", SEALED)]);
    for (name, magic) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG"), ("a.gif", b"GIF89a")] {
        folder.run(&format!("render a.maze --no-solution --out {name}"), 0);
        assert!(folder.read(name).unwrap().starts_with(magic));
    }
    assert!(folder.run("render a.maze --out a.maze", 2).err.contains(".svg, .png or .gif"));
    assert!(folder.run("render sealed.maze --out sealed.svg", 1).err.contains("no path"));
    assert!(folder.read("sealed.svg").is_some());
}

#[test]
fn a_class_s_batch_goes_on_past_an_unreadable_answer() {
    let right = fixture("classic/four-way.answer.txt");
    let folder = Folder::with(&[("ann", &right), ("bo", "core dumped"), ("cy", "ESSS")]);
    let batch = folder.run("verify a.maze ann bo absent cy --format json", 2);
    assert_eq!(batch.err, "Verified 4 answers: 1 valid, 1 wrong, 2 unreadable.\n");
    let wrong = json!({
        "answer": "cy", "valid": false, "shortest": false, "matches_stack": false,
        "first_wrong_step": 4, "message": "step 4 goes from (3,2) to (4,2), which is a wall",
    });
    assert_eq!(batch.json()[3], wrong);
    folder.run("verify a.maze ann cy", 1);
    let alone = folder.run("verify a.maze ann", 0).out;
    assert_eq!(alone, "ann: valid in 16 steps, shortest, the stack solver's\n");
}

#[test]
fn stats_names_duplicates_and_goes_on_past_a_bad_file() {
    let solved = fixture("classic/four-way.solved.maze");
    let folder = Folder::with(&[("b.maze", "\0"), ("c.maze", &solved), ("d.maze", SEALED)]);
    let table = folder.run("stats", 2);
    assert!(table.out.ends_with("  d.maze\n\nc.maze is a duplicate of a.maze\n"), "{}", table.out);
    assert!(table.err.contains("b.maze") && table.err.contains("3 mazes: 2 solvable, 1 duplicate"));
    let entries = folder.run("stats a.maze c.maze d.maze --format json", 0).json();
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
    let folder = Folder::with(&[(NAME, &fixture("classic/four-way.solved.maze"))]);
    for (line, field) in [("stats", "file"), ("verify a.maze", "answer")] {
        let text = folder.run(&format!("{line} {NAME}"), 0).out;
        assert!(text.contains(r"b,100%\n\u{1b}[2J.maze") && !text.contains('\x1b'));
        assert_eq!(folder.run(&format!("{line} {NAME} --format json"), 0).json()[0][field], NAME);
    }
}

#[test]
fn an_animation_into_a_pipe_is_just_the_result() {
    let piped = Folder::with(&[]).run("solve a.maze --animate", 0);
    assert_eq!(piped.out, fixture("classic/four-way.solved.maze"));
}

#[test]
fn completions_know_the_commands_and_their_values() {
    let script = Folder::with(&[]).run("completions bash", 0).out;
    assert!(script.contains("backtracker prim kruskal wilson") && script.contains("movingai"));
}
