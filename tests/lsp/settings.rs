use serde_json::json;
use tower_lsp::lsp_types::Url;

use crate::support::EIGHT_WAY;
use crate::support::editor::Editor;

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

    std::fs::write(folder.path().join("maze.toml"), "moves = 7").unwrap();
    editor.notify("textDocument/didSave", json!({"textDocument": {"uri": uri}}));
    assert_eq!(editor.faults(&uri), ["bad-setting", "unreachable-exit"]);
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
