//! Documents on no disk, whose `maze.toml` the editor sends.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::support::editor::{Editor, plain_capabilities};

const DIAGONAL: &str = "####\n#S##\n##E#\n####\n";
const MAZE: &str = "vfs://host/my%20course/week/a.maze";
const OUTER: &str = "vfs://host/my%20course/maze.toml";

fn editor() -> Editor {
    let mut capabilities = plain_capabilities();
    capabilities["experimental"] = json!({"mazeFiles": true});
    Editor::start(json!({"capabilities": capabilities}))
}

fn send(editor: &mut Editor, uri: &str, text: Option<&str>) {
    let data = text.map(|text| BASE64_STANDARD.encode(text));
    editor.notify("maze/file", json!({"uri": uri, "data": data}));
}

#[test]
fn the_nearest_one_counts_until_it_is_gone() {
    let mut editor = editor();
    send(&mut editor, OUTER, Some("[[overrides]]\nfiles = '/week/'\nmoves = 8"));
    send(&mut editor, "vfs://other/my%20course/week/maze.toml", Some("moves = 4"));
    editor.open(MAZE, DIAGONAL);
    assert_eq!(editor.faults(MAZE), [""; 0]);

    let inner = "vfs://host/my%20course/week/maze.toml";
    send(&mut editor, inner, Some(""));
    assert!(editor.faults(MAZE).contains(&"unreachable-exit".to_owned()));
    send(&mut editor, inner, None);
    assert_eq!(editor.faults(MAZE), [""; 0]);
}

#[test]
fn its_faults_stand_in_it_until_they_are_mended() {
    let mut editor = editor();
    editor.open(MAZE, DIAGONAL);
    let first_fault = |editor: &mut Editor| {
        editor.sync();
        editor.published[OUTER]["diagnostics"][0].clone()
    };
    send(&mut editor, OUTER, Some("moves = 5"));
    assert_eq!(first_fault(&mut editor)["code"], "bad-setting");
    send(&mut editor, OUTER, Some("moves = 8"));
    assert!(first_fault(&mut editor).is_null());
    editor.notify("maze/file", json!({"uri": OUTER, "error": "no permission"}));
    assert!(first_fault(&mut editor)["message"].as_str().unwrap().ends_with("no permission"));
}

#[test]
fn a_fix_has_the_editor_append_to_it() {
    let (mut editor, grid) = (editor(), "vfs://host/my%20course/week/a.txt");
    send(&mut editor, OUTER, Some("moves = 4\n"));
    editor.open(grid, "0 0 0 0\n0 1 1 0\n0 0 1 0\n0 0 0 0\n");
    let actions = editor.actions(grid, (0, 0), "quickfix");
    editor.execute(&actions[0]["command"]);
    let text = "\n[[overrides]]\nfiles = \"/week/a.txt\"\nwall = \"0\"\n";
    assert_eq!(editor.heard("maze/append"), [&json!({"uri": OUTER, "text": text})]);
}

#[test]
fn an_untitled_text_is_of_the_kind_that_its_name_says() {
    let (mut editor, program) = (editor(), "untitled:main.c");
    let rows = "{1,1,1,1,1},\n{1,0,0,0,1},\n{1,1,1,1,1},\n{1,0,0,0,1},\n{1,1,1,1,1},\n";
    editor.open(
        program,
        &format!("int maze[5][5] = {{\n{rows}}};\nint main(void) {{ return 0; }}\n"),
    );
    let faults = editor.faults(program);
    assert!(faults.contains(&"unreachable-exit".to_owned()), "{faults:?}");
    assert!(!faults.contains(&"unread-line".to_owned()), "{faults:?}");
}
