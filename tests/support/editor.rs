//! An editor that drives the real binary over standard input and output.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

/// Only there so that a hang fails; nothing is timed.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Editor {
    pub child: Child,
    pub input: Option<ChildStdin>,
    messages: Receiver<Value>,
    next_id: i64,
    pub server: Value,
    /// What `workspace/configuration` answers.
    pub settings: Value,
    /// What it answers about each folder that has settings of its own.
    pub folder_settings: Value,
    /// The text and version of each open document.
    pub documents: HashMap<String, (String, i64)>,
    pub published: HashMap<String, Value>,
    /// The server's requests and its other notifications.
    pub log: Vec<Value>,
    pub answers: HashMap<String, Vec<Value>>,
}

pub fn position(line: u32, character: u32) -> Value {
    json!({"line": line, "character": character})
}

pub fn range(start: (u32, u32), end: (u32, u32)) -> Value {
    json!({"start": position(start.0, start.1), "end": position(end.0, end.1)})
}

/// An editor that pushes diagnostics and takes versioned edits.
pub fn plain_capabilities() -> Value {
    json!({
        "workspace": {"applyEdit": true, "workspaceEdit": {"documentChanges": true}},
        "textDocument": {
            "hover": {"contentFormat": ["markdown"]},
            "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}},
        },
    })
}

impl Editor {
    pub fn spawn() -> Self {
        Self::spawn_with(&["serve"])
    }

    pub fn spawn_with(args: &[&str]) -> Self {
        let mut command = Command::new(super::command::BINARY);
        let mut child =
            command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let (sender, messages) = channel();
        std::thread::spawn(move || {
            let mut header = String::new();
            while output.read_line(&mut header).unwrap() > 0 {
                if let Some(length) = header.strip_suffix("\r\n\r\n") {
                    let mut body =
                        vec![0; length.strip_prefix("Content-Length: ").unwrap().parse().unwrap()];
                    output.read_exact(&mut body).unwrap();
                    let _ = sender.send(serde_json::from_slice(&body).unwrap());
                    header.clear();
                }
            }
        });
        Self {
            input: child.stdin.take(),
            child,
            messages,
            next_id: 0,
            server: Value::Null,
            settings: Value::Null,
            folder_settings: Value::Null,
            documents: HashMap::new(),
            published: HashMap::new(),
            log: Vec::new(),
            answers: HashMap::new(),
        }
    }

    pub fn start(params: Value) -> Self {
        let mut editor = Self::spawn();
        editor.server = editor.request("initialize", params)["capabilities"].take();
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn plain() -> Self {
        Self::start(json!({"capabilities": plain_capabilities()}))
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.input.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn write_body(&mut self, body: &[u8]) {
        self.write(&[format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat());
    }

    pub fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        self.write_body(message.to_string().as_bytes());
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({"method": method, "params": params}));
    }

    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        self.next_id += 1;
        self.send(json!({"id": self.next_id, "method": method, "params": params}));
        self.next_id.into()
    }

    pub fn receive(&mut self) -> Value {
        self.messages.recv_timeout(PATIENCE).expect("the server says something")
    }

    /// Files a message, and answers it if it is a request.
    pub fn handle(&mut self, message: Value) {
        let params = &message["params"];
        let result = match message["method"].as_str() {
            None => {
                return self.answers.entry(message["id"].to_string()).or_default().push(message);
            }
            Some("textDocument/publishDiagnostics") => {
                let earlier = self
                    .published
                    .insert(params["uri"].as_str().unwrap().to_owned(), params.clone());
                let versions =
                    earlier.and_then(|it| it["version"].as_i64()).zip(params["version"].as_i64());
                return assert!(versions.is_none_or(|(earlier, now)| earlier <= now), "{message}");
            }
            Some("workspace/configuration") => {
                let section = |item: &Value| {
                    let own = item["scopeUri"].as_str().and_then(|it| self.folder_settings.get(it));
                    own.unwrap_or(&self.settings).clone()
                };
                params["items"].as_array().unwrap().iter().map(section).collect()
            }
            Some("workspace/applyEdit") => json!({"applied": self.apply(&params["edit"])}),
            Some(_) => Value::Null,
        };
        if message.get("id").is_some() {
            self.send(json!({"id": message["id"], "result": result}));
        }
        self.log.push(message);
    }

    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            let message = self.receive();
            self.handle(message);
        }
    }

    /// The whole response, with its result or error.
    pub fn answer(&mut self, id: &Value) -> Value {
        self.wait_until(|editor| editor.answers.contains_key(&id.to_string()));
        self.answers.remove(&id.to_string()).unwrap().remove(0)
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.ask(method, params);
        let mut answer = self.answer(&id);
        assert!(answer.get("error").is_none(), "{method}: {answer}");
        answer["result"].take()
    }

    /// Returns once the server has handled all that was sent before.
    pub fn sync(&mut self) {
        let id = self.ask("$/unknown", json!({}));
        assert_eq!(self.answer(&id)["error"]["code"], -32601);
    }

    pub fn heard(&self, method: &str) -> Vec<&Value> {
        self.log.iter().filter(|it| it["method"] == method).map(|it| &it["params"]).collect()
    }

    pub fn open(&mut self, uri: &str, text: &str) {
        self.documents.insert(uri.to_owned(), (text.to_owned(), 1));
        self.notify(
            "textDocument/didOpen",
            json!({"textDocument": {"uri": uri, "languageId": "maze", "version": 1, "text": text}}),
        );
    }

    pub fn text(&self, uri: &str) -> &str {
        &self.documents[uri].0
    }

    fn offset(&self, text: &str, position: &Value) -> usize {
        let line: usize = text
            .split_inclusive('\n')
            .take(position["line"].as_u64().unwrap() as usize)
            .map(str::len)
            .sum();
        let mut left = position["character"].as_u64().unwrap() as usize;
        let within = text[line..].chars().take_while(|glyph| {
            let units = match self.server["positionEncoding"].as_str().unwrap() {
                "utf-8" => glyph.len_utf8(),
                "utf-16" => glyph.len_utf16(),
                _ => 1,
            };
            left.checked_sub(units).map(|rest| left = rest).is_some()
        });
        line + within.map(char::len_utf8).sum::<usize>()
    }

    pub fn edit(&mut self, uri: &str, range: Value, text: &str) {
        self.edit_all(uri, vec![json!({"range": range, "text": text})]);
    }

    fn edit_all(&mut self, uri: &str, changes: Vec<Value>) {
        let (mut text, version) = self.documents.remove(uri).unwrap();
        for change in &changes {
            let bytes = self.offset(&text, &change["range"]["start"])
                ..self.offset(&text, &change["range"]["end"]);
            text.replace_range(bytes, change["text"].as_str().unwrap());
        }
        self.documents.insert(uri.to_owned(), (text, version + 1));
        self.notify("textDocument/didChange", json!({"textDocument": {"uri": uri, "version": version + 1}, "contentChanges": changes}));
    }

    /// Refuses a versioned edit that is stale, as real editors do.
    pub fn apply(&mut self, edit: &Value) -> bool {
        let (uri, edits) = match edit["documentChanges"].get(0) {
            Some(change) => {
                let uri = change["textDocument"]["uri"].as_str().unwrap();
                if change["textDocument"]["version"] != self.documents[uri].1 {
                    return false;
                }
                (uri, &change["edits"])
            }
            None => edit["changes"]
                .as_object()
                .unwrap()
                .iter()
                .next()
                .map(|(uri, edits)| (uri.as_str(), edits))
                .unwrap(),
        };
        let changes = edits
            .as_array()
            .unwrap()
            .iter()
            .rev()
            .map(|it| json!({"range": it["range"], "text": it["newText"]}));
        self.edit_all(uri, changes.collect());
        true
    }

    /// Pulled or pushed, whichever the server offered.
    pub fn diagnostics(&mut self, uri: &str) -> Vec<Value> {
        let items = if self.server["diagnosticProvider"].is_object() {
            self.request("textDocument/diagnostic", json!({"textDocument": {"uri": uri}}))["items"]
                .take()
        } else {
            self.sync();
            assert_eq!(self.published[uri]["version"], self.documents[uri].1);
            self.published[uri]["diagnostics"].clone()
        };
        items.as_array().unwrap().clone()
    }

    /// The codes of the errors and warnings.
    pub fn faults(&mut self, uri: &str) -> Vec<String> {
        let grave =
            self.diagnostics(uri).into_iter().filter(|it| it["severity"].as_u64().unwrap() <= 2);
        grave.map(|it| it["code"].as_str().unwrap().to_owned()).collect()
    }

    pub fn at(&mut self, method: &str, uri: &str, (line, character): (u32, u32)) -> Value {
        self.request(
            method,
            json!({"textDocument": {"uri": uri}, "position": position(line, character)}),
        )
    }

    pub fn hover(&mut self, uri: &str, place: (u32, u32)) -> String {
        self.at("textDocument/hover", uri, place)["contents"]["value"].as_str().unwrap().to_owned()
    }

    pub fn actions(&mut self, uri: &str, place: (u32, u32), kind: &str) -> Vec<Value> {
        let context = json!({"diagnostics": [], "only": [kind]});
        let params =
            json!({"textDocument": {"uri": uri}, "range": range(place, place), "context": context});
        self.request("textDocument/codeAction", params).as_array().unwrap().clone()
    }

    pub fn execute(&mut self, command: &Value) {
        self.request(
            "workspace/executeCommand",
            json!({"command": command["command"], "arguments": command["arguments"]}),
        );
    }

    /// Chooses the first action of a kind.
    pub fn choose(&mut self, uri: &str, place: (u32, u32), kind: &str) {
        let action = self.actions(uri, place, kind).remove(0);
        assert!(action.get("edit").is_none(), "edits are made when an action is chosen");
        self.execute(&action["command"]);
    }

    pub fn status(&mut self) -> Option<i32> {
        for _ in 0..PATIENCE.as_millis() / 10 {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.code();
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("the server doesn't end");
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
