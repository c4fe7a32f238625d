//! Just enough of an editor to time a language server.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::files::{maze_lsp, scratch};

/// A line and a column.
pub type Place = (u32, u32);

pub fn position((line, character): Place) -> Value {
    json!({"line": line, "character": character})
}

pub fn range(start: Place, end: Place) -> Value {
    json!({"start": position(start), "end": position(end)})
}

/// Holds one document. A time runs from the first byte sent to the last byte of the answer.
pub struct Client {
    server: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    uri: Url,
    version: u32,
    last_id: u32,
    /// The edits that the server has asked for, of which none is applied.
    pub edits_offered: u32,
}

impl Client {
    pub fn of_maze_lsp() -> Result<Self> {
        Self::start(maze_lsp().arg("serve"), "open.maze")
    }

    pub fn start(command: &mut Command, file_name: &str) -> Result<Self> {
        let folder = scratch("workspace")?;
        let url = |path| Url::from_file_path(path).ok().context("the path is not absolute");
        let (root, uri) = (url(folder.clone())?, url(folder.join(file_name))?);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = command.current_dir(folder).spawn()?;
        let (input, output) = server.stdin.take().zip(server.stdout.take()).context("no pipe")?;
        let output = BufReader::new(output);
        let mut client =
            Self { server, input, output, uri, version: 0, last_id: 0, edits_offered: 0 };
        let capabilities = json!({
            "workspace": {"applyEdit": true, "workspaceEdit": {"documentChanges": true}},
            "textDocument": {
                "hover": {"contentFormat": ["markdown"]},
                "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}},
            },
        });
        client.call("initialize", json!({"rootUri": root, "capabilities": capabilities}))?;
        client.send(&json!({"method": "initialized", "params": {}}))?;
        Ok(client)
    }

    /// The time until the diagnostics come, and how many there are.
    pub fn open(&mut self, text: &str) -> Result<(f64, usize)> {
        let language = if self.uri.path().ends_with(".py") { "python" } else { "maze" };
        let document = json!({"uri": self.uri, "languageId": language, "version": 0, "text": text});
        self.await_diagnostics("textDocument/didOpen", json!({"textDocument": document}))
    }

    /// Likewise. The document before it stays open.
    pub fn open_another(&mut self, file_name: &str, text: &str) -> Result<(f64, usize)> {
        self.uri = self.uri.join(file_name)?;
        self.open(text)
    }

    /// Likewise, for replacing a range.
    pub fn edit(&mut self, start: Place, end: Place, text: &str) -> Result<(f64, usize)> {
        self.version += 1;
        let params = json!({
            "textDocument": {"uri": self.uri, "version": self.version},
            "contentChanges": [{"range": range(start, end), "text": text}],
        });
        self.await_diagnostics("textDocument/didChange", params)
    }

    /// A request about the document: its time, and the whole response.
    pub fn ask(&mut self, method: &str, mut params: Value) -> Result<(f64, Value)> {
        params["textDocument"] = json!({"uri": self.uri});
        self.call(method, params)
    }

    pub fn call(&mut self, method: &str, params: Value) -> Result<(f64, Value)> {
        self.last_id += 1;
        let id = self.last_id;
        let sent = self.send(&json!({"id": id, "method": method, "params": params}))?;
        self.await_message(sent, |message| message["id"] == id && message["method"].is_null())
    }

    /// The server's resident memory, in bytes.
    pub fn memory(&self) -> Result<f64> {
        let id = self.server.id().to_string();
        let kibibytes = Command::new("ps").args(["-o", "rss=", "-p", &id]).output()?.stdout;
        Ok(String::from_utf8(kibibytes)?.trim().parse::<f64>()? * 1024.0)
    }

    fn await_diagnostics(&mut self, method: &str, params: Value) -> Result<(f64, usize)> {
        let (uri, version) = (self.uri.to_string(), self.version);
        let sent = self.send(&json!({"method": method, "params": params}))?;
        let (time, message) = self.await_message(sent, |message| {
            message["method"] == "textDocument/publishDiagnostics"
                && message["params"]["version"] == version
                && message["params"]["uri"] == uri
        })?;
        Ok((time, message["params"]["diagnostics"].as_array().context("no diagnostics")?.len()))
    }

    fn await_message(
        &mut self,
        since: Instant,
        is_it: impl Fn(&Value) -> bool,
    ) -> Result<(f64, Value)> {
        loop {
            let body = self.receive()?;
            let time = since.elapsed().as_secs_f64();
            // Parsing a large edit here would be counted against the server.
            if let Some(id) = id_of_edit(&body) {
                self.edits_offered += 1;
                self.send(&json!({"id": id, "result": {"applied": true}}))?;
                continue;
            }
            let message: Value = serde_json::from_slice(&body)?;
            if is_it(&message) {
                return Ok((time, message));
            }
        }
    }

    /// When its first byte went out.
    fn send(&mut self, message: &Value) -> Result<Instant> {
        let body = format!(r#"{{"jsonrpc":"2.0",{}"#, &message.to_string()[1..]);
        let frame = format!("Content-Length: {}\r\n\r\n{body}", body.len());
        let sent = Instant::now();
        self.input.write_all(frame.as_bytes())?;
        Ok(sent)
    }

    fn receive(&mut self) -> Result<Vec<u8>> {
        let (mut line, mut length) = (String::new(), 0);
        while line != "\r\n" {
            line.clear();
            ensure!(self.output.read_line(&mut line)? > 0, "the server stopped");
            if let Some(value) = line.strip_prefix("Content-Length:") {
                length = value.trim().parse()?;
            }
        }
        let mut body = vec![0; length];
        self.output.read_exact(&mut body)?;
        Ok(body)
    }
}

/// The id of a `workspace/applyEdit` request.
fn id_of_edit(body: &[u8]) -> Option<Value> {
    #[derive(serde::Deserialize)]
    struct Head<'a> {
        id: Value,
        method: &'a str,
    }
    let head = serde_json::from_slice::<Head>(body).ok()?;
    (head.method == "workspace/applyEdit").then_some(head.id)
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}
