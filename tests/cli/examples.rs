//! The manual's examples, run as they are written.

use std::path::Path;
use std::process::Command;

use crate::Folder;
use crate::support::command::{BINARY, Outcome, finish};

/// Each page, and the locale of its reader.
const PAGES: [(&str, &str); 5] = [
    ("README.md", "C"),
    ("README.zh-CN.md", "zh_CN.UTF-8"),
    ("docs/cli.md", "C"),
    ("docs/settings.md", "C"),
    ("docs/teaching.md", "C"),
];

/// Status 1 is a verdict. Building is left to CI, and our solver stands in for a student's.
const PRELUDE: &str = r#"
exec 2>&1
ours() { LC_ALL=$READER "$BINARY" "$@" || [ $? = 1 ]; }
cargo() { if [ "$1" = run ]; then shift 2; ours "$@"; fi; }
npm() { :; }
timeout() { ours solve - --show coords; }
"#;

fn in_project(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The language and the text of each fenced block.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

fn shell(folder: &Folder, locale: &str, script: &str) -> Outcome {
    let script = format!("{PRELUDE}{}", script.replace("maze-lsp ", "ours "));
    let mut command = Command::new("sh");
    command.args(["-ec", &script]).current_dir(folder.path(""));
    finish(command.env("BINARY", BINARY).env("READER", locale).env_remove("CLICOLOR_FORCE"), b"")
}

/// In `shown`, a line of three dots stands for any lines.
#[track_caller]
fn assert_shows(printed: &str, shown: &str) {
    let (shown, is_cut) = (format!("{shown}\n"), shown.contains("..."));
    let is_right = shown.split("...\n").all(|part| printed.contains(part));
    assert!(is_right && (is_cut || printed == shown), "{printed}is not\n{shown}");
}

#[test]
fn each_example_does_what_its_page_says() {
    for (page, locale) in PAGES {
        let folder = Folder::with(&[("class/bo/solve.py", "")]);
        for name in ["classic", "eight-way", "faults"].map(|it| format!("examples/{it}.maze")) {
            folder.write(&name, in_project(&name));
        }
        let (text, mut printed) = (in_project(page), String::new());
        assert!(blocks(&text).next().is_some(), "{page}");
        for (language, block) in blocks(&text) {
            match language {
                "sh" => {
                    let outcome = shell(&folder, locale, block);
                    assert_eq!(outcome.status, 0, "{page}: {block}\n{}", outcome.out);
                    printed = outcome.out;
                }
                "text" => assert_shows(&printed, block),
                "console" => {
                    let typed = block.lines().filter_map(|line| line.strip_prefix("$ "));
                    let shown = block.lines().filter(|line| !line.starts_with("$ "));
                    let outcome = shell(&folder, locale, &Vec::from_iter(typed).join("\n"));
                    assert_shows(&outcome.out, &Vec::from_iter(shown).join("\n"));
                }
                "toml" => {
                    let maze = "#####\n#S E#\n#####\n";
                    let outcome =
                        Folder::with(&[("maze.toml", block), ("a.maze", maze)]).run(&["check"]);
                    assert_eq!(outcome.status, 0, "{page}: {block}\n{}", outcome.out);
                }
                _ => {}
            }
        }
    }
}
