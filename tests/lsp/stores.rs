//! Fixes that need a setting, in files that other programs read.

use tower_lsp::lsp_types::Url;

use crate::support::editor::Editor;

const DOUBTFUL: &str = "0 0 0 0\n0 1 1 0\n0 0 1 0\n0 0 0 0\n";

#[test]
fn a_fix_goes_to_maze_toml_and_counts_for_that_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let uri = |name: &str| Url::from_file_path(folder.path().join(name)).unwrap().to_string();
    let (fixed, other, toml) = (uri("in/a.txt"), uri("in/b.txt"), folder.path().join("maze.toml"));
    std::fs::write(&toml, "# ours\nmoves = 4").unwrap();
    let mut editor = Editor::plain();
    editor.open(&fixed, DOUBTFUL);
    editor.open(&other, DOUBTFUL);
    assert_eq!(editor.faults(&fixed), ["ambiguous-reading"]);

    let actions = editor.actions(&fixed, (0, 0), "quickfix");
    assert_eq!(actions[0]["title"], "Take `0` as the wall, in maze.toml");
    editor.execute(&actions[0]["command"]);
    assert_eq!(
        std::fs::read_to_string(&toml).unwrap(),
        "# ours\nmoves = 4\n\n[[overrides]]\nfiles = \"/in/a.txt\"\nwall = \"0\"\n"
    );
    assert_eq!(editor.text(&fixed), DOUBTFUL);
    assert_eq!(editor.faults(&fixed), [""; 0]);
    assert_eq!(editor.faults(&other), ["ambiguous-reading"]);
}

#[test]
fn a_maze_file_takes_a_comment_first() {
    let folder = tempfile::tempdir().unwrap();
    let uri = Url::from_file_path(folder.path().join("a.maze")).unwrap().to_string();
    let mut editor = Editor::plain();
    editor.open(&uri, DOUBTFUL);
    editor.choose(&uri, (0, 0), "quickfix");
    assert_eq!(editor.text(&uri), format!("// maze: wall=0\n{DOUBTFUL}"));
    assert!(!folder.path().join("maze.toml").exists());
}
