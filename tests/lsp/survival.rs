//! What would end, hang or confuse a server built on tower-lsp and ropey as they come.

use serde_json::{Value, json};

use crate::support::editor::{Editor, plain_capabilities, position, range};
use crate::support::{CLASSIC, CLASSIC_SOLVED, Dice, read};

const URI: &str = "file:///mazes/a.maze";

fn with_classic() -> Editor {
    let mut editor = Editor::plain();
    editor.open(URI, CLASSIC);
    editor.sync();
    editor
}

/// Too large to be answered on the message loop.
fn large_maze(side: usize) -> String {
    format!(
        "{0}\n{1}{0}\n",
        "#".repeat(side),
        format!("#{}#\n", " ".repeat(side - 2)).repeat(side - 2)
    )
}

fn change(editor: &mut Editor, version: u32, change: Value) {
    editor.notify(
        "textDocument/didChange",
        json!({"textDocument": {"uri": URI, "version": version}, "contentChanges": [change]}),
    );
    editor.documents.get_mut(URI).unwrap().1 = version.into();
}

#[test]
fn bad_messages_are_answered_and_the_server_goes_on() {
    let mut editor = with_classic();
    let bodies: [(&[u8], i32); 6] = [
        (b"{not json", -32700),
        (b"{\"method\": \"\xff\"}", -32700),
        (b"", -32700),
        (b"[1, 2]", -32600),
        (b"{\"id\": {}, \"method\": \"shutdown\"}", -32600),
        (b"{\"method\": 7}", -32600),
    ];
    for (body, code) in bodies {
        editor.write_body(body);
        assert_eq!(editor.answer(&Value::Null)["error"]["code"], code);
    }
    for header in [
        "Content-Length: many\r\n\r\n{}",
        "Content-Type: text\r\n\r\n",
        "Content-Length: -1\r\n\r\n",
        "Content-Length: 3\r\n\r\n{\"cut\": 1}",
    ] {
        editor.write(header.as_bytes());
        assert_eq!(editor.answer(&Value::Null)["error"]["code"], -32700);
        editor.sync();
    }
    let body = r#"{"jsonrpc": "2.0", "id": "lower", "method": "textDocument/hover", "params": {}}"#;
    editor.write(
        format!("content-length: {}\r\ncontent-type: application/json\r\n\r\n{body}", body.len())
            .as_bytes(),
    );
    assert_eq!(editor.answer(&json!("lower"))["error"]["code"], -32602);
    assert!(editor.hover(URI, (1, 1)).contains("16 steps"));
}

#[test]
fn a_message_past_the_limit_is_refused_before_it_arrives() {
    let mut editor = with_classic();
    editor.write(format!("Content-Length: {}\r\n\r\n", (256 << 20) + 1).as_bytes());
    assert!(editor.answer(&Value::Null)["error"]["message"].as_str().unwrap().contains("256 MiB"));
    let megabyte = vec![b' '; 1 << 20];
    (0..256).for_each(|_| editor.write(&megabyte));
    editor.write(b" ");
    editor.sync();
}

#[test]
fn half_a_surrogate_pair_keeps_its_place() {
    let mut editor = Editor::plain();
    let text = r"#####\n#\ud83d\\ud83d\ud83d\ude00#\n#####\n".replace(r"\\ud83d", "S");
    let open = json!({"method": "textDocument/didOpen", "params": {"textDocument": {"uri": URI, "languageId": "maze", "version": 1, "text": "TEXT"}}});
    editor.write_body(open.to_string().replace("TEXT", &text).as_bytes());
    editor.sync();
    let unknown = editor.published[URI]["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["code"] == "unknown-glyph");
    assert_eq!(
        unknown.map(|it| it["range"].clone()).collect::<Vec<_>>(),
        [range((1, 1), (1, 2)), range((1, 3), (1, 5))]
    );
}

#[test]
fn exit_ends_the_process_while_its_input_is_open() {
    for params in [None, Some(Value::Null), Some(json!({}))] {
        let mut editor = with_classic();
        let mut shutdown = json!({"id": "bye", "method": "shutdown"});
        params.into_iter().for_each(|params| shutdown["params"] = params);
        editor.send(shutdown);
        assert_eq!(editor.answer(&json!("bye")).get("result"), Some(&Value::Null));
        let late = editor.ask("textDocument/codeLens", json!({"textDocument": {"uri": URI}}));
        assert_eq!(editor.answer(&late)["error"]["code"], -32600);
        editor.notify("exit", json!({}));
        assert_eq!(editor.status(), Some(0));
    }
    let mut editor = with_classic();
    editor.notify("exit", Value::Null);
    assert_eq!(editor.status(), Some(1));
}

#[test]
fn requests_before_initialize_are_refused() {
    let mut editor = Editor::spawn();
    let early = editor.ask("textDocument/codeLens", json!({"textDocument": {"uri": URI}}));
    assert_eq!(editor.answer(&early)["error"]["code"], -32002);
    assert!(editor.request("initialize", json!({"capabilities": {}, "rootUri": "not a uri"}))["capabilities"].is_object());
    let again = editor.ask("initialize", json!({"capabilities": {}}));
    assert_eq!(editor.answer(&again)["error"]["code"], -32600);
}

#[test]
fn the_server_ends_when_its_editor_dies() {
    let mut editor = with_classic();
    editor.write(b"Content-Length: 100\r\n\r\n{");
    editor.input = None;
    assert_eq!(editor.status(), Some(1));

    if cfg!(unix) {
        let mut stand_in = Editor::spawn();
        let mut editor =
            Editor::start(json!({"capabilities": {}, "processId": stand_in.child.id()}));
        stand_in.input = None;
        stand_in.status();
        assert_eq!(editor.status(), Some(1));
    }
}

#[test]
fn the_editor_s_process_may_be_named_on_the_command_line() {
    let mut stand_in = Editor::spawn();
    let flag = format!("--clientProcessId={}", stand_in.child.id());
    let mut editors =
        [&["serve", &flag][..], &["--stdio", &flag], &[&flag]].map(Editor::spawn_with);
    for editor in &mut editors {
        editor.request("initialize", json!({"capabilities": {}}));
    }
    if cfg!(unix) {
        stand_in.input = None;
        stand_in.status();
        assert_eq!(editors.map(|mut editor| editor.status()), [Some(1); 3]);
    }
}

#[test]
fn odd_positions_are_clamped() {
    let mut editor = Editor::plain();
    editor.open(URI, "// 🐭\n#####\n#S E#\n#####");
    change(&mut editor, 2, json!({"range": range((2, 3), (2, 2)), "text": "#"}));
    assert_eq!(editor.faults(URI), ["unreachable-exit"]);
    change(
        &mut editor,
        3,
        json!({"range": range((0, 4), (0, 900)), "text": "maze: unreachable-exit=off"}),
    );
    assert_eq!(editor.faults(URI), [""; 0]);
    change(&mut editor, 4, json!({"range": range((u32::MAX, 7), (90, u32::MAX)), "text": "#"}));
    assert_eq!(editor.faults(URI), ["ragged-row"]);
    change(&mut editor, 5, json!({"text": CLASSIC}));
    assert_eq!(editor.at("textDocument/hover", URI, (u32::MAX, u32::MAX)), Value::Null);
    assert!(editor.hover(URI, (1, u32::MAX)).contains("(1,9) wall"));
}

#[test]
fn lines_break_only_where_the_protocol_breaks_them() {
    let mut editor = Editor::plain();
    editor.open(URI, "// \u{b}\u{c}\u{85}\u{2028}\u{2029}\r#####\r#S E#\r#####");
    change(&mut editor, 2, json!({"range": range((2, 0), (2, 0)), "text": "\n"}));
    change(&mut editor, 3, json!({"range": range((2, 2), (2, 3)), "text": "#"}));
    assert_eq!(editor.diagnostics(URI)[0]["range"], range((2, 3), (2, 4)));
}

#[test]
fn documents_that_are_not_open_are_ignored() {
    let mut editor = with_classic();
    let other = json!({"uri": "file:///other.maze", "version": 2});
    editor.notify(
        "textDocument/didChange",
        json!({"textDocument": other, "contentChanges": [{"text": "#"}]}),
    );
    editor.notify("textDocument/didClose", json!({"textDocument": other}));
    assert_eq!(editor.at("textDocument/hover", "file:///other.maze", (0, 0)), Value::Null);
    assert_eq!(editor.published.len(), 1);
}

#[test]
fn any_uri_works_and_comes_back_as_it_was_sent() {
    let mut editor = Editor::plain();
    let uris = [
        "file:///a b/[1].maze",
        "file:///a%20b/%5B2%5D.maze",
        "file:///迷宫/é.maze",
        "file:///c%3A/Users/a.maze",
        "file:///C:/Users/b.maze",
        "file://wsl%24/Ubuntu/a.maze",
        "file://files%40SSL%408443/DavWWWRoot/a.maze",
        "file://lab%20pc/share/a.maze",
        "file://room.101/share/a.maze",
        "vscode-vfs://github/a/b.maze",
    ];
    for uri in uris {
        editor.open(uri, CLASSIC);
        editor.choose(uri, (1, 1), "refactor.rewrite.maze.solve");
        assert_eq!((editor.faults(uri).len(), editor.text(uri)), (0, CLASSIC_SOLVED));
    }
}

#[test]
fn a_document_is_found_however_its_uri_is_spelled() {
    let mut editor = Editor::plain();
    editor.open("file:///c%3A/a%20b/%C3%A9.maze", CLASSIC);
    for uri in ["file:///c:/a b/é.maze", "file:///C:/a%20b/%c3%a9.maze"] {
        assert!(editor.hover(uri, (1, 1)).contains("16 steps"));
    }
    assert_eq!(editor.at("textDocument/hover", "file:///c:/A b/é.maze", (1, 1)), Value::Null);
    editor.choose("file:///C:/a b/é.maze", (1, 1), "refactor.rewrite.maze.solve");
    assert_eq!(editor.text("file:///c%3A/a%20b/%C3%A9.maze"), CLASSIC_SOLVED);
}

#[test]
fn a_flood_of_messages_while_the_server_waits_for_the_editor() {
    let mut editor = with_classic();
    let solve =
        json!({"command": "maze-lsp.action", "arguments": [{"uri": URI, "action": "solve"}]});
    let waiting: Vec<Value> =
        (0..300).map(|_| editor.ask("workspace/executeCommand", solve.clone())).collect();
    // Cancelling drops the handlers, and the editor's late replies must still find somebody.
    waiting.iter().step_by(2).for_each(|id| editor.notify("$/cancelRequest", json!({"id": id})));
    for id in &waiting {
        let answer = editor.answer(id);
        assert!(answer.get("result").is_some() || answer["error"]["code"] == -32800, "{answer}");
    }
    editor.sync();
    assert_eq!(editor.text(URI), CLASSIC_SOLVED);
}

#[test]
fn a_long_request_delays_no_diagnostics_and_can_be_cancelled() {
    let mut editor = Editor::plain();
    editor.open(URI, &large_maze(3000));
    editor.sync();
    let solve = editor.ask(
        "workspace/executeCommand",
        json!({"command": "maze-lsp.action", "arguments": [{"uri": URI, "action": "shortest"}]}),
    );
    let hover = editor.ask(
        "textDocument/hover",
        json!({"textDocument": {"uri": URI}, "position": position(1, 1)}),
    );
    editor.notify("$/cancelRequest", json!({"id": hover}));
    change(&mut editor, 2, json!({"range": range((0, 1), (0, 2)), "text": " "}));
    assert_eq!(editor.faults(URI), ["missing-border"]);
    assert_eq!(editor.answer(&hover)["error"]["code"], -32800);
    editor.answer(&solve);
    assert!(!editor.text(URI).contains('*'), "an edit for the old text is dropped");
}

#[cfg(target_os = "linux")]
fn resident_kib(editor: &Editor) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", editor.child.id())).unwrap();
    status
        .lines()
        .find_map(|line| line.strip_prefix("RssAnon:")?.split_whitespace().next()?.parse().ok())
        .unwrap()
}

#[test]
fn ten_thousand_interleaved_messages_over_fifty_documents() {
    let mut editor = Editor::start(json!({"capabilities": plain_capabilities()}));
    let uris: Vec<String> = (0..50).map(|number| format!("file:///mazes/{number}.maze")).collect();
    for (number, uri) in uris.iter().enumerate() {
        editor.open(uri, &if number < 5 { large_maze(130) } else { CLASSIC.to_owned() });
    }
    let mut dice = Dice::new(8);
    #[cfg(target_os = "linux")]
    let mut memory = Vec::new();
    for _ in 0..10 {
        let mut asked = Vec::new();
        for _ in 0..1000 {
            let (uri, line, col) =
                (&uris[dice.below(50)], dice.below(10) as u32, dice.below(10) as u32);
            match dice.below(10) {
                0..=4 => editor.edit(
                    uri,
                    range((line, col), (line, col + 1)),
                    dice.pick(&["#", "#", " ", " ", "*", "S", "E"]),
                ),
                5..=7 => asked.push(editor.ask(
                    "textDocument/hover",
                    json!({"textDocument": {"uri": uri}, "position": position(line, col)}),
                )),
                _ => editor
                    .notify("$/cancelRequest", json!({"id": asked.last().unwrap_or(&json!(0))})),
            }
        }
        for id in &asked {
            let answer = editor.answer(id);
            assert!(
                answer.get("result").is_some() || answer["error"]["code"] == -32800,
                "{answer}"
            );
        }
        editor.sync();
        assert!(editor.answers.is_empty(), "no request is answered twice");
        #[cfg(target_os = "linux")]
        memory.push(resident_kib(&editor));
    }
    for uri in &uris {
        let expected: Vec<String> =
            read(editor.text(uri)).diagnostics().iter().map(|it| it.message.to_string()).collect();
        assert_eq!(
            editor
                .diagnostics(uri)
                .iter()
                .map(|it| it["message"].as_str().unwrap())
                .collect::<Vec<_>>(),
            expected
        );
    }
    #[cfg(target_os = "linux")]
    assert!(memory[9] < memory[2] + 4096, "KiB after each thousand: {memory:?}");
}
