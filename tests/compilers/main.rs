//! No edit breaks the program that a maze stands in. It needs `gcc`, `python3` and `node`.
//! Run with `cargo test --test compilers`.

#[path = "../support/mod.rs"]
mod support;

mod hosts;

use std::collections::BTreeMap;
use std::process::Command;

use hosts::Host;
use maze_lsp::ide::Snapshot;
use maze_lsp::maze::Cell;
use maze_lsp::text::apply;
use support::offered::{actions, after, cells, outcomes, read_as, text_of};

/// A command that takes any number of programs, and names on standard error those that it rejects.
struct Judge {
    extension: &'static str,
    command: &'static [&'static str],
    comment: &'static str,
}

/// C allows a string that leaves no room for its NUL, so only the warning about C++ tells of it.
const GCC: Judge = Judge {
    extension: "c",
    command: &["gcc", "-fsyntax-only", "-Werror", "-Wcomment", "-Wtrigraphs", "-Wc++-compat"],
    comment: "//",
};

const PYTHON: Judge =
    Judge { extension: "py", command: &["python3", "-W", "error", "-c", RUN_PYTHON], comment: "#" };
const RUN_PYTHON: &str = "
import sys
for name in sys.argv[1:]:
    try: exec(compile(open(name, 'rb').read(), name, 'exec'), {})
    except Exception as error: print(f'{name}: {error!r}', file=sys.stderr)";

const NODE: Judge = Judge { extension: "js", command: &["node", "-e", RUN_NODE], comment: "//" };
const RUN_NODE: &str = "
for (const name of process.argv.slice(1)) {
  try { vm.runInNewContext(fs.readFileSync(name, 'utf8')) }
  catch (error) { console.error(`${name}: ${error}`) }
}";

impl Judge {
    /// The place of each program that is rejected, with the first complaint about it.
    fn rejects(&self, programs: &[&str]) -> Vec<(usize, String)> {
        let folder = tempfile::tempdir().unwrap();
        let names: Vec<String> =
            (0..programs.len()).map(|it| format!("{it}.{}", self.extension)).collect();
        for (name, program) in names.iter().zip(programs) {
            std::fs::write(folder.path().join(name), program).unwrap();
        }
        let mut command = Command::new(self.command[0]);
        command.args(&self.command[1..]).args(&names).current_dir(&folder);
        let output = command.output().expect(self.command[0]);
        let errors = String::from_utf8_lossy(&output.stderr);
        let complaint = |name: &String| errors.lines().find(|it| it.starts_with(name));
        let rejected = names.iter().enumerate();
        let rejected: Vec<_> =
            rejected.filter_map(|(place, it)| Some((place, complaint(it)?.to_owned()))).collect();
        assert!(output.status.success() || !rejected.is_empty(), "{errors}");
        rejected
    }

    /// Tries each host as it is, and claimed by each of some comments.
    fn accepts_every_edit(&self, hosts: &[Host], fewest: usize) {
        let mut results = BTreeMap::new();
        for host in hosts {
            let read = |text: &str| read_as(&format!("main.{}", self.extension), text);
            let claims = ["maze: loops=warning", "maze: start=0,0"];
            let claimed = claims.map(|claim| claimed(host, &format!("{} {claim}", self.comment)));
            let mut edited = BTreeMap::new();
            for text in claimed.iter().map(String::as_str).chain([*host]) {
                read(text).mazes().for_each(|maze| edit_twice(&maze, &mut edited));
            }
            assert!(edited.len() >= 10, "only {} edits to\n{host}", edited.len());
            for (text, story) in &edited {
                let keeps_shebang = !host.starts_with("#!") || text.starts_with("#!");
                assert!(keeps_shebang, "{story}\ngave\n{text}");
            }
            results.append(&mut edited);
        }
        let programs: Vec<&str> = results.keys().map(String::as_str).collect();
        let rejected = self.rejects(&programs);
        for (place, complaint) in &rejected {
            let program = programs[*place];
            println!("{}\ngave\n{program}\n{complaint}\n", results[program]);
        }
        println!("{} hosts, {} edited programs", hosts.len(), programs.len());
        assert_eq!(rejected.len(), 0, "programs were rejected");
        assert!(programs.len() >= fewest, "only {} programs", programs.len());
    }
}

/// With a comment at the top, or below a shebang.
fn claimed(host: &str, comment: &str) -> String {
    let top = if host.starts_with("#!") { host.find('\n').unwrap() + 1 } else { 0 };
    format!("{}{comment}\n{}", &host[..top], &host[top..])
}

/// Adds the text after each edit at one of the cells, with how it came about.
fn edit(maze: &Snapshot, cells: &[Cell], results: &mut BTreeMap<String, String>) {
    for (title, outcome) in outcomes(maze, cells) {
        if let Some(outcome) = outcome.ok().filter(|it| !it.edits.is_empty()) {
            let text = apply(maze.text(), &outcome.edits).as_str().to_owned();
            results.insert(text, format!("{title} on\n{}", text_of(maze)));
        }
    }
}

/// One fix leads to others, and solving leads to clearing.
fn edit_twice(maze: &Snapshot, results: &mut BTreeMap<String, String>) {
    let corner = [Cell::default()];
    edit(maze, &cells(maze), results);
    for outcome in actions(maze, &corner).iter().filter_map(|it| maze.perform(&it.1).ok()) {
        edit(&after(maze, &outcome), &corner, results);
    }
}

#[test]
fn gcc_accepts_every_edit() {
    GCC.accepts_every_edit(hosts::C, 1000);
}

#[test]
fn python_accepts_every_edit() {
    PYTHON.accepts_every_edit(hosts::PYTHON, 1000);
}

#[test]
fn node_accepts_every_edit() {
    NODE.accepts_every_edit(hosts::JAVASCRIPT, 1000);
}

#[test]
fn each_judge_rejects_what_a_careless_edit_would_write() {
    let c = ["int m[2] = {0,1};", "int m[1] = {0,1};", "char m[2] = \"##\";", "int m[] = {E};"];
    let python = ["m = [0]", "// maze:\nm = [0]", "m = [E]", "m = '\\.'"];
    let javascript = ["m = [0]", "# maze:\nm = [0]", "m = [E]", "\n#!/bin/node"];
    for (judge, programs) in [(GCC, c), (PYTHON, python), (NODE, javascript)] {
        let rejected: Vec<usize> = judge.rejects(&programs).into_iter().map(|it| it.0).collect();
        assert_eq!(rejected, [1, 2, 3], "{}", judge.command[0]);
    }
}
