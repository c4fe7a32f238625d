use serde_json::{Value, json};

use crate::support::editor::{Editor, plain_capabilities, range};
use crate::support::main_job::do_the_main_job;
use crate::support::{CLASSIC, CLASSIC_SOLVED};

const URI: &str = "file:///mazes/a.maze";

fn document() -> Value {
    json!({"textDocument": {"uri": URI}})
}

#[test]
fn the_main_job_with_pushed_diagnostics() {
    do_the_main_job(
        json!({"capabilities": plain_capabilities(), "initializationOptions": null, "rootUri": null}),
    );
}

#[test]
fn the_main_job_with_pulled_diagnostics_and_no_versioned_edits() {
    let mut capabilities = plain_capabilities();
    capabilities["textDocument"]["diagnostic"] = json!({});
    capabilities["workspace"] =
        json!({"applyEdit": true, "configuration": true, "diagnostics": {"refreshSupport": true}});
    do_the_main_job(json!({"capabilities": capabilities}));
}

#[test]
fn columns_count_in_the_negotiated_encoding() {
    for (encoding, wall) in [("utf-8", 4), ("utf-16", 2), ("utf-32", 1)] {
        let mut capabilities = plain_capabilities();
        capabilities["general"] = json!({"positionEncodings": ["latin-1", encoding]});
        let mut editor = Editor::start(json!({"capabilities": capabilities}));
        assert_eq!(editor.server["positionEncoding"], encoding);
        editor.open(URI, "// maze: wall=🧱\n🧱🧱🧱🧱🧱\n🧱S E🧱\n🧱🧱🧱🧱🧱\n");
        editor.edit(URI, range((2, wall + 1), (2, wall + 2)), "🧱");
        assert_eq!(
            editor.diagnostics(URI)[0]["range"],
            range((2, wall * 2 + 1), (2, wall * 2 + 2))
        );
        let tokens = editor.request(
            "textDocument/semanticTokens/range",
            json!({"textDocument": {"uri": URI}, "range": range((2, 0), (3, 0))}),
        );
        assert_eq!(
            tokens["data"].as_array().unwrap()[..10],
            json!([2, 0, wall, 0, 1, 0, wall, 1, 1, 2]).as_array().unwrap()[..]
        );
        editor.choose(URI, (2, wall * 2 + 1), "quickfix");
        assert!(editor.text(URI).contains("🧱S\u{3000}E🧱"));
    }
}

#[test]
fn the_lens_gives_the_verdict_and_the_actions() {
    let mut editor = Editor::plain();
    editor.open(URI, &format!("A title\n{CLASSIC}"));
    let lenses = editor.request("textDocument/codeLens", document());
    let titles: Vec<&Value> =
        lenses.as_array().unwrap().iter().map(|it| &it["command"]["title"]).collect();
    assert_eq!(
        titles,
        ["Path of 16 steps from (1,1) to (8,8), 7 dead ends", "Solve", "Shortest path"]
    );
    assert_eq!(lenses[0]["range"], range((1, 0), (1, 0)));
    editor.execute(&lenses[0]["command"]);
    let shown = editor.heard("window/showMessage")[0]["message"].as_str().unwrap();
    assert!(shown.contains("7 dead ends (packed, wall `#`"), "{shown}");
    editor.execute(&lenses[1]["command"]);
    assert_eq!(editor.text(URI), format!("A title\n{CLASSIC_SOLVED}"));
}

#[test]
fn symbols_highlights_and_completions() {
    let mut editor = Editor::plain();
    editor.open(URI, &format!("// maze: moves=\n{CLASSIC}"));
    let symbols = editor.request("textDocument/documentSymbol", document());
    assert_eq!(
        (&symbols[1]["name"], &symbols[1]["location"]["range"]),
        (&json!("exit (8,8)"), &range((9, 8), (9, 9)))
    );
    assert_eq!(
        editor.at("textDocument/documentHighlight", URI, (3, 2)),
        json!([{"range": range((2, 1), (2, 3))}, {"range": range((3, 2), (3, 3))}])
    );
    assert_eq!(
        editor.at("textDocument/completion", URI, (0, 15))[1]["textEdit"],
        json!({"range": range((0, 15), (0, 15)), "newText": "8"})
    );
}

#[test]
fn fix_all_is_offered_where_there_is_a_safe_fix() {
    let mut editor = Editor::plain();
    editor.open(URI, "S  #\n #\n#  E\n");
    editor.choose(URI, (0, 0), "source.fixAll");
    assert_eq!(editor.text(URI), "S  #\n #  \n#  E\n");
    assert_eq!(editor.actions(URI, (0, 0), "source"), [Value::Null; 0]);
}

#[test]
fn an_empty_file_is_filled_and_converted_there_and_back() {
    let mut editor = Editor::plain();
    editor.open(URI, "");
    editor.choose(URI, (0, 0), "refactor.rewrite.maze.generate");
    let packed = editor.text(URI).to_owned();
    assert_eq!((packed.lines().count(), editor.diagnostics(URI).len()), (15, 0));
    for (title, glyphs) in [("thin walls", "---"), ("C array", "{"), ("packed", &packed)] {
        let offers = editor.actions(URI, (1, 1), "refactor.rewrite.maze.convert");
        editor.execute(&offers.iter().find(|it| it["title"].as_str().unwrap().contains(title)).unwrap()["command"]);
        assert!(editor.text(URI).contains(glyphs), "{}", editor.text(URI));
    }
}

#[test]
fn an_editor_that_applies_no_edits_gets_them_in_the_action() {
    for resolves in [false, true] {
        let mut capabilities = plain_capabilities();
        capabilities["workspace"] = json!({});
        capabilities["textDocument"]["codeAction"]["dataSupport"] = resolves.into();
        capabilities["textDocument"]["codeAction"]["resolveSupport"] =
            json!({"properties": ["edit"]});
        let mut editor = Editor::start(json!({"capabilities": capabilities}));
        editor.open(URI, CLASSIC);
        let listed = editor.actions(URI, (1, 1), "refactor.rewrite.maze.solve").remove(0);
        assert_eq!(listed["edit"].is_null(), resolves);
        let action = if resolves {
            editor.request("codeAction/resolve", listed.clone())
        } else {
            listed.clone()
        };
        editor.apply(&action["edit"]);
        assert_eq!(editor.text(URI), CLASSIC_SOLVED);
        let again = editor.ask("codeAction/resolve", listed);
        assert_eq!(editor.answer(&again).get("error").is_some(), resolves);
    }
}

#[test]
fn an_editor_that_announces_nothing_is_asked_for_nothing() {
    let mut editor = Editor::start(json!({"capabilities": {}}));
    editor.open(URI, "#######\n#S E# #\n#######\n");
    assert_eq!(editor.diagnostics(URI)[0].get("tags"), None);
    assert_eq!(editor.at("textDocument/hover", URI, (1, 1))["contents"]["kind"], "plaintext");
    assert_eq!(editor.log, [Value::Null; 0]);
}

#[test]
fn full_tokens_are_all_there_or_left_to_ranges() {
    let maze = |side: usize| {
        let (wall, row) = ("#".repeat(side), format!("{}#\n", "# ".repeat(side / 2)));
        format!("{wall}\n{}{wall}\n", row.repeat(side - 2))
    };
    let mut editor = Editor::plain();
    editor.open(URI, &format!("// maze: start=1,1 exit=1,1\n{}", maze(501)));
    let tokens = editor.request("textDocument/semanticTokens/full", document());
    let tokens: Vec<&[Value]> = tokens["data"].as_array().unwrap().chunks(5).collect();
    let walls = tokens.iter().filter(|token| token[3] == 0).count();
    let last_line: u64 = tokens.iter().map(|token| token[0].as_u64().unwrap()).sum();
    assert_eq!((walls, last_line), (499 * 251 + 2, 501));

    editor.open(URI, &maze(1201));
    assert_eq!(editor.request("textDocument/semanticTokens/full", document()), Value::Null);
}

#[test]
fn a_request_that_the_editor_fails_is_logged() {
    let mut editor = Editor::start(json!({"capabilities": {"workspace": {"configuration": true}}}));
    let request = editor.receive();
    editor.send(
        json!({"id": request["id"], "error": {"code": -32603, "message": "no such section"}}),
    );
    editor.wait_until(|editor| !editor.log.is_empty());
    assert_eq!(
        editor.heard("window/logMessage")[0]["message"],
        "The editor failed to answer workspace/configuration: no such section"
    );
}
