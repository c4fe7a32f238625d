use std::path::Path;

use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::support::EIGHT_WAY;
use crate::support::editor::{Editor, range};

#[test]
fn changes_to_maze_toml_are_followed() {
    let folder = tempfile::tempdir().unwrap();
    let uri = Url::from_file_path(folder.path().join("a b/迷宫.maze")).unwrap().to_string();
    let watches = json!({"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": true}, "codeLens": {"refreshSupport": true}}});
    let mut editor = Editor::start(json!({"capabilities": watches}));
    editor.open(&uri, EIGHT_WAY);
    assert_eq!(editor.faults(&uri), ["unreachable-exit"]);

    std::fs::write(folder.path().join("maze.toml"), "moves = 8").unwrap();
    editor.notify("workspace/didChangeWatchedFiles", json!({"changes": []}));
    assert_eq!(editor.faults(&uri), [""; 0]);
    editor.wait_until(|editor| !editor.heard("workspace/codeLens/refresh").is_empty());
    assert_eq!(
        editor.heard("client/registerCapability")[0]["registrations"][0]["registerOptions"]["watchers"]
            [0]["globPattern"],
        "**/maze.toml"
    );
}

/// An editor with `folder/deep/a.maze` open, and that maze's URI.
fn with_maze_in(folder: &Path, capabilities: Value) -> (Editor, String) {
    let uri = Url::from_file_path(folder.join("deep/a.maze")).unwrap().to_string();
    let mut editor = Editor::start(json!({"capabilities": capabilities}));
    editor.open(&uri, EIGHT_WAY);
    editor.sync();
    (editor, uri)
}

#[test]
fn maze_toml_is_followed_for_an_editor_that_neither_watches_nor_refreshes() {
    let folder = tempfile::tempdir().unwrap();
    let (mut editor, uri) =
        with_maze_in(folder.path(), json!({"textDocument": {"diagnostic": {}}}));
    let is_unreachable =
        |editor: &Editor| editor.published[&uri]["diagnostics"][0]["code"] == "unreachable-exit";
    assert!(is_unreachable(&editor));
    std::fs::write(folder.path().join("maze.toml"), "moves = 8").unwrap();
    editor.wait_until(|editor| !is_unreachable(editor));
    std::fs::remove_file(folder.path().join("maze.toml")).unwrap();
    editor.wait_until(is_unreachable);
}

#[test]
fn faults_stand_in_maze_toml_until_they_are_mended() {
    let folder = tempfile::tempdir().unwrap();
    let toml = folder.path().join("maze.toml");
    let toml_uri = Url::from_file_path(&toml).unwrap().to_string();
    std::fs::write(&toml, "moves = 8\r\n[[overrides]]\r\nfiles = '*.txt'\r\nmovs = 4\r\n").unwrap();
    let pulls = json!({"textDocument": {"diagnostic": {}}, "workspace": {"diagnostics": {"refreshSupport": true}}});
    let (mut editor, uri) = with_maze_in(folder.path(), pulls);
    let place = |editor: &Editor| editor.published[&toml_uri]["diagnostics"][0]["range"].clone();
    assert_eq!((place(&editor), editor.faults(&uri).len()), (range((3, 0), (3, 4)), 0));

    std::fs::write(&toml, "\nmoves = 7").unwrap();
    editor.wait_until(|editor| place(editor) == range((1, 8), (1, 9)));
    let in_maze = editor.diagnostics(&uri)[0]["message"].take();
    assert_eq!(
        in_maze,
        format!("in {}, line 2: `moves` takes `4` or `8`, not `7`", toml.display())
    );

    editor.notify("textDocument/didClose", json!({"textDocument": {"uri": uri}}));
    editor.notify("workspace/didChangeWatchedFiles", json!({"changes": []}));
    editor.sync();
    assert_eq!(place(&editor), range((1, 8), (1, 9)));
    std::fs::write(&toml, "moves = 8").unwrap();
    editor.wait_until(|editor| editor.published[&toml_uri]["diagnostics"] == json!([]));
}

#[test]
fn each_folder_of_a_workspace_has_its_own_settings() {
    let folder = |uri: &str| json!({"uri": uri, "name": ""});
    let folders = [folder("file:///c%3A/four"), folder("file:///c%3A/four/eight/")];
    let mut editor = Editor::start(
        json!({"capabilities": {"workspace": {"configuration": true}}, "workspaceFolders": folders}),
    );
    let eight = json!({"settings": {"moves": 8}});
    editor.folder_settings =
        json!({"file:///c%3A/four": {}, "file:///c%3A/four/eight/": eight, "file:///new": eight});
    let uris =
        ["file:///C:/four/eight/a.maze", "file:///c%3A/four/eighty/a.maze", "file:///new/a.maze"];
    uris.iter().for_each(|uri| editor.open(uri, EIGHT_WAY));
    editor.sync();
    let solvable =
        |editor: &Editor| uris.map(|uri| editor.published[uri]["diagnostics"][0]["severity"] != 1);
    editor.wait_until(|editor| solvable(editor) == [true, false, false]);

    let event = json!({"added": [folder("file:///new")], "removed": [folders[1]]});
    editor.notify("workspace/didChangeWorkspaceFolders", json!({"event": event}));
    editor.wait_until(|editor| solvable(editor) == [false, false, true]);

    editor.folder_settings["file:///c%3A/four"] = eight;
    let sent = json!({"settings": {"maze": {"settings": {"origin": 1}}}});
    editor.notify("workspace/didChangeConfiguration", sent);
    editor.wait_until(|editor| solvable(editor) == [true; 3]);
}

#[test]
fn editor_settings_are_taken_however_they_come() {
    let uri = "untitled:1";
    let options = json!({"settings": {"unreachable-exit": "warning"}});
    let mut editor = Editor::start(
        json!({"capabilities": {"workspace": {"configuration": true}}, "initializationOptions": options}),
    );
    editor.open(uri, EIGHT_WAY);
    editor.wait_until(|editor| editor.heard("workspace/configuration").len() == 1);
    assert_eq!(editor.diagnostics(uri)[0]["severity"], 2);

    editor.settings =
        json!({"server": {"path": "elsewhere"}, "settings": {"moves": 8, "order": null}});
    editor.notify("workspace/didChangeConfiguration", json!({"settings": null}));
    editor.wait_until(|editor| editor.published[uri]["diagnostics"][0]["severity"] == 4);

    let fetched = std::mem::take(&mut editor.settings);
    for (settings, severity) in [(json!(null), 2), (fetched, 4)] {
        editor.settings = settings;
        editor.notify("workspace/didChangeConfiguration", json!({"settings": {}}));
        editor.wait_until(|editor| editor.published[uri]["diagnostics"][0]["severity"] == severity);
    }

    editor.notify("workspace/didChangeConfiguration", json!({"settings": {"maze": {"moves": 4}}}));
    assert_eq!(editor.faults(uri), ["unreachable-exit"]);
}
