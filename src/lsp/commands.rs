//! Code actions. Their edits are made when one is chosen, and never land on a newer text.
//!
//! VS Code applies an action's own edit however stale it is, but refuses a stale
//! `workspace/applyEdit`. So an action carries a command, wherever the editor allows that.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::*;

use super::session::{Session, View, request_failed};
use super::uri::Uri;
use crate::ide::{Action, Offer, Snapshot};
use crate::messages::{Message, msg};
use crate::notation::{Outcome, Refusal, Setting};
use crate::settings::{Finder, new_override};

pub const COMMAND: &str = "maze-lsp.action";

/// Shows its argument as a message. The protocol has no lens without a command.
pub const SHOW: &str = "maze-lsp.show";

/// The argument of [`COMMAND`]. Without a version, it means the newest text.
#[derive(Serialize, Deserialize)]
pub struct Call {
    pub uri: Uri,
    pub version: Option<i32>,
    /// The maze's place in the text, from 0.
    #[serde(default)]
    pub maze: usize,
    /// Where the maze is, if the editor doesn't know its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
    pub action: Action,
}

impl Call {
    pub fn new(uri: &Uri, version: Option<i32>, maze: &Snapshot, action: Action) -> Self {
        Self { uri: uri.clone(), version, maze: maze.place(), position: None, action }
    }

    pub fn perform(
        &self,
        view: &View,
        tell: impl FnMut(Message),
    ) -> std::result::Result<Outcome, Refusal> {
        let at_position = self.position.map(|it| view.snapshot.at(view.convert.pos(it)));
        at_position
            .unwrap_or_else(|| view.snapshot.nth(self.maze))
            .perform_and_tell(&self.action, tell)
    }

    pub fn command(&self, title: String) -> Command {
        Command::new(
            title,
            COMMAND.to_owned(),
            serde_json::to_value(self).ok().map(|call| vec![call]),
        )
    }

    pub fn parse(value: Option<Value>) -> Result<Self> {
        serde_json::from_value(value.unwrap_or_default())
            .map_err(|error| Error::invalid_params(error.to_string()))
    }
}

pub fn list(
    view: &View,
    CodeActionParams { range, context, .. }: CodeActionParams,
) -> CodeActionResponse {
    let is_within = |kind: &str, wanted: &str| {
        kind.strip_prefix(wanted)
            .is_some_and(|rest| wanted.is_empty() || rest.is_empty() || rest.starts_with('.'))
    };
    let wants = |kind: &str| {
        context.only.as_ref().is_none_or(|only| only.iter().any(|it| is_within(kind, it.as_str())))
    };
    let span = view.convert.span(range);
    let maze = view.snapshot.at(span.start);
    let is_near =
        !maze.reading().config.is_guest || maze.reading().block.extent.contains(&span.start.line);
    let offers = if maze.is_ours() && is_near { maze.offers(span, wants) } else { Vec::new() };
    offers.into_iter().filter_map(|offer| present(view, &maze, offer)).collect()
}

fn present(
    view: &View,
    maze: &Snapshot,
    Offer { title, action, is_preferred }: Offer,
) -> Option<CodeActionOrCommand> {
    let editor = view.convert.client;
    let call = Call::new(view.uri, Some(view.version), maze, action);
    if !editor.action_literals {
        return editor.applies_edits.then(|| call.command(title).into());
    }
    let fixed = match call.action {
        Action::Fix { diagnostic, .. } => maze.diagnostics().get(diagnostic),
        _ => None,
    };
    let mut listed = CodeAction {
        title: title.clone(),
        kind: Some(CodeActionKind::new(call.action.kind())),
        diagnostics: fixed.map(|it| vec![view.convert.diagnostic(it, maze.reading().locale())]),
        is_preferred: (is_preferred && editor.prefers_actions).then_some(true),
        ..Default::default()
    };
    if editor.applies_edits {
        listed.command = Some(call.command(title));
    } else if editor.resolves_action_edits {
        listed.data = serde_json::to_value(call).ok();
    } else {
        let edits = maze.perform(&call.action).ok().filter(|it| it.toml.is_empty())?.edits;
        listed.edit = serde_json::from_value(view.convert.workspace_edit(
            view.uri.as_str(),
            view.version,
            edits,
        ))
        .ok();
    }
    Some(listed.into())
}

impl Session {
    /// The edit to the text, unless there is none, and the settings for `maze.toml`.
    pub async fn prepare_edit(
        &self,
        uri: &Uri,
        listed_for: Option<i32>,
        edits: impl FnOnce(&View) -> std::result::Result<Outcome, Refusal> + Send + 'static,
    ) -> Result<(Option<Value>, Vec<Setting>)> {
        let prepare = move |view: View| {
            let Outcome { edits, toml } =
                edits(&view).map_err(|it| request_failed(view.snapshot.say(&it)))?;
            let edit = (!edits.is_empty())
                .then(|| view.convert.workspace_edit(view.uri.as_str(), view.version, edits));
            Ok((view.version, (edit, toml)))
        };
        let (version, edit) = self.view_of(uri, listed_for, prepare).await??;
        // Typing went on while the edit was being made.
        let is_current =
            self.workspace().documents.get(uri).is_some_and(|it| it.version == version);
        if is_current { Ok(edit) } else { Err(self.refuse(uri, &msg::text_has_changed())) }
    }

    /// Makes an edit on the text of version `listed_for`, and has the editor apply it in one step.
    pub async fn apply(
        &self,
        uri: &Uri,
        listed_for: Option<i32>,
        edits: impl FnOnce(&View) -> std::result::Result<Outcome, Refusal> + Send + 'static,
    ) -> Result<()> {
        if !self.capabilities().applies_edits {
            return Err(self.refuse(uri, &msg::editor_takes_no_edits()));
        }
        let (edit, toml) = self.prepare_edit(uri, listed_for, edits).await?;
        if let Some(edit) = edit {
            let reply = self.ask("workspace/applyEdit", Value::from_iter([("edit", edit)])).await;
            let reply =
                reply.ok().flatten().ok_or_else(|| self.refuse(uri, &msg::editor_failed_edit()))?;
            if reply["applied"] != true {
                let reason = reply["failureReason"].as_str().map(Message::text);
                return Err(self.refuse(uri, &reason.unwrap_or_else(msg::text_has_changed)));
            }
        }
        if !toml.is_empty() {
            let file = self.add_override(uri, &toml).await.map_err(|it| self.refuse(uri, &it))?;
            let pairs = toml.iter().map(|(key, value)| Message::code(format!("{key}={value}")));
            let added =
                msg::added_settings(Message::join(pairs, msg::row_of), file.to_string_lossy());
            self.show(MessageType::INFO, self.locale_of(uri).say(&added));
            self.reconfigure();
        }
        Ok(())
    }

    /// Gives the `maze.toml` that it wrote to, or had the editor write to.
    async fn add_override(
        &self,
        uri: &Uri,
        settings: &[Setting],
    ) -> std::result::Result<PathBuf, Message> {
        let nearest = self.workspace().nearest_file(uri, &Finder::default());
        let (path, text) = new_override(nearest.as_deref(), &uri.place(), settings)?;
        if uri.path().is_some() {
            OpenOptions::new().create(true).append(true).open(&path)?.write_all(text.as_bytes())?;
        } else {
            let params = json!({"uri": uri.of_settings(&path), "text": text});
            let reply = self.ask("maze/append", params).await.ok().flatten();
            reply.ok_or_else(msg::editor_failed_edit)?;
        }
        Ok(path)
    }
}
