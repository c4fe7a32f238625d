//! The server speaks the editor's language, unless a setting names another.

use serde_json::{Value, json};

use crate::support::editor::{Editor, plain_capabilities};
use crate::support::english::english_words;

const URI: &str = "file:///mazes/a.maze";
const SEALED: &str = "#####\n#S#E#\n#####\n";

fn editor(locale: Value, options: Value, text: &str) -> Editor {
    let mut editor = Editor::start(json!({
        "capabilities": plain_capabilities(), "locale": locale, "initializationOptions": options,
    }));
    editor.open(URI, text);
    editor
}

#[test]
fn the_setting_outranks_the_editor_s_locale() {
    let cases = [
        (json!(null), json!(null), "", false),
        (json!("tlh"), json!(null), "", false),
        (json!("zh-cn"), json!(null), "", true),
        (json!("zh-cn"), json!({"language": "en"}), "", false),
        (json!("en"), json!({"language": "zh"}), "", true),
        (json!("en"), json!({"language": "en"}), "// maze: language=zh\n", true),
    ];
    for (locale, options, comment, is_chinese) in cases {
        let found = editor(locale, options, &format!("{comment}{SEALED}")).diagnostics(URI);
        assert_eq!(found[0]["code"], "unreachable-exit");
        assert_eq!(found[0]["message"].as_str().unwrap().contains("走不到出口"), is_chinese);
    }
}

#[test]
fn the_hover_lenses_fixes_and_outline_are_in_chinese() {
    let mut editor = editor(json!("zh-cn"), json!(null), SEALED);
    let document = json!({"textDocument": {"uri": URI}});
    let lenses = editor.request("textDocument/codeLens", document.clone());
    let symbols = editor.request("textDocument/documentSymbol", document);
    let actions = editor.actions(URI, (1, 3), "quickfix");
    let hover = json!(editor.hover(URI, (1, 1)));
    let lenses = lenses.as_array().unwrap().iter().map(|it| &it["command"]["title"]);
    let symbols = symbols.as_array().unwrap().iter().map(|it| &it["name"]);
    let said = lenses.chain(symbols).chain(actions.iter().map(|it| &it["title"])).chain([&hover]);
    let said: Vec<&str> = said.map(|it| it.as_str().unwrap()).collect();
    assert!(said.contains(&"打通 1 堵墙：(1,2)") && said.contains(&"求解"), "{said:#?}");
    assert_eq!(english_words(&said.join("\n")), [""; 0], "{said:#?}");
}
