//! Open a maze, see its faults, hover for the solution, insert it.

use serde_json::{Value, json};

use super::editor::{Editor, range};
use super::{CLASSIC, CLASSIC_SOLVED, EIGHT_WAY, EIGHT_WAY_SOLVED};

/// `params` are those of `initialize`.
pub fn do_the_main_job(params: Value) {
    let client = params["capabilities"].clone();
    let mut editor = Editor::start(params);
    let uri = "untitled:Untitled-1";
    editor.open(uri, CLASSIC);
    assert_eq!(editor.faults(uri), [""; 0]);

    editor.edit(uri, range((7, 5), (7, 6)), "#");
    editor.edit(uri, range((7, 8), (7, 9)), "#");
    assert_eq!(editor.faults(uri), ["unreachable-exit"]);
    assert_eq!(editor.diagnostics(uri)[0]["range"], range((8, 8), (8, 9)));
    assert!(editor.hover(uri, (8, 8)).contains("Opening 1 wall would make one"));
    editor.choose(uri, (8, 8), "quickfix");
    assert_eq!(editor.faults(uri), [""; 0]);
    editor.edit(uri, range((0, 0), (10, 0)), CLASSIC);

    let hover = editor.hover(uri, (3, 1));
    assert!(
        hover.contains("(3,1) on the path at step 4") && hover.contains("\n██S * ██@ @ @ ██  ██\n"),
        "{hover}"
    );
    assert_eq!(
        hover.contains("```"),
        client["textDocument"]["hover"]["contentFormat"][0] == "markdown"
    );

    editor.choose(uri, (1, 1), "refactor.rewrite.maze.solve");
    assert_eq!(editor.text(uri), CLASSIC_SOLVED);
    let is_versioned = editor.heard("workspace/applyEdit")[0]["edit"]["documentChanges"].is_array();
    assert_eq!(is_versioned, client["workspace"]["workspaceEdit"]["documentChanges"] == true);
    editor.choose(uri, (1, 1), "refactor.rewrite.maze.path");
    assert_eq!(editor.text(uri), CLASSIC_SOLVED.replace('@', " "));
    editor.choose(uri, (1, 1), "refactor.rewrite.maze.clear");
    assert_eq!(editor.text(uri), CLASSIC);

    let stale = editor.actions(uri, (1, 1), "refactor.rewrite.maze.solve").remove(0);
    editor.edit(uri, range((0, 0), (0, 0)), "// typed since\n");
    editor.execute(&stale["command"]);
    assert_eq!(editor.text(uri), format!("// typed since\n{CLASSIC}"));
    assert_eq!(editor.heard("window/showMessage").len(), 1);

    let (uri, header) = ("file:///lone/eight.maze", "// 🐭 迷宫\n// maze: moves=8\n");
    editor.open(uri, &format!("{header}{EIGHT_WAY}"));
    editor.choose(uri, (3, 2), "refactor.rewrite.maze.solve");
    assert_eq!(editor.text(uri), format!("{header}{EIGHT_WAY_SOLVED}"));
    editor.choose(uri, (3, 2), "refactor.rewrite.maze.shortest");
    assert_eq!(editor.text(uri).matches('*').count(), 24);

    editor.notify("textDocument/didClose", json!({"textDocument": {"uri": uri}}));
    editor.sync();
    match editor.server["diagnosticProvider"].is_object() {
        true => assert!(editor.published.is_empty()),
        false => assert_eq!(editor.published[uri]["diagnostics"], json!([])),
    }
    let workspace = &client["workspace"];
    let may_register = ["didChangeWatchedFiles", "didChangeConfiguration"]
        .map(|it| workspace[it]["dynamicRegistration"] == true);
    assert_eq!(
        editor.heard("client/registerCapability").len(),
        may_register.iter().filter(|it| **it).count()
    );
    assert_eq!(
        editor.heard("workspace/configuration").is_empty(),
        workspace["configuration"] != true
    );

    editor.request("shutdown", Value::Null);
    editor.notify("exit", Value::Null);
    assert_eq!(editor.status(), Some(0));
}
