//! Judges answer files, for `verify`, `grade` and `render`.

use std::path::Path;

use serde::Serialize;

use super::input::{Loader, Source};
use super::status::{Result, Status};
use crate::ide::Snapshot;
use crate::messages::{Message, msg};
use crate::verify::{Judge, Judgement, Passage, Requirement, Verdict};

/// A maze's judge, with the settings that its answers are read under.
pub struct Marker<'a> {
    loader: &'a Loader,
    maze: &'a Snapshot,
    judge: Judge<'a>,
}

impl<'a> Marker<'a> {
    pub fn new(
        loader: &'a Loader,
        source: &Source,
        maze: &'a Snapshot,
        require: Requirement,
    ) -> Result<Self> {
        let judge = maze.judge(require).map_err(|reason| source.refusal(reason))?;
        Ok(Self { loader, maze, judge })
    }

    /// The error says why the file can't be read.
    pub fn judge_file(&self, path: &Path) -> Result<Judgement> {
        let answer = self.loader.load_text(path, self.maze.reading().settings.encoding)?;
        Ok(self.judge.judge(answer.text.as_str()))
    }

    /// For a judgement, or for a file that could not be read.
    pub fn message(&self, outcome: &Result<Judgement>) -> Message {
        match outcome {
            Ok(judgement) => judgement.message(self.judge.maze()),
            Err(reason) => msg::answer_unreadable(reason),
        }
    }
}

/// What is reported of one answer.
#[derive(Serialize)]
pub struct Ruling {
    answer: String,
    pub verdict: Verdict,
    valid: bool,
    shortest: bool,
    matches_stack: bool,
    order: Option<String>,
    first_wrong_step: Option<usize>,
    message: String,
    read: Vec<Passage>,
    #[serde(skip)]
    pub line: String,
}

impl Ruling {
    pub fn new(answer: String, marker: &Marker, outcome: &Result<Judgement>) -> Self {
        let judgement = outcome.as_ref().ok();
        let verdict = judgement.map_or(Verdict::NoAnswer, Judgement::verdict);
        let message = marker.message(outcome);
        let line = match verdict {
            Verdict::Valid => message.clone(),
            Verdict::Wrong => msg::answer_is_wrong(&message),
            Verdict::NoAnswer => msg::answer_is_none(&message),
        };
        Self {
            line: marker.maze.say(&msg::about(Message::text(&answer), line)),
            answer,
            verdict,
            valid: verdict == Verdict::Valid,
            shortest: judgement.is_some_and(Judgement::is_shortest),
            matches_stack: judgement.is_some_and(Judgement::matches_stack),
            order: judgement.and_then(|it| it.order(marker.judge.maze())),
            first_wrong_step: judgement.and_then(Judgement::first_wrong_step),
            message: marker.maze.say(&message),
            read: judgement.map(|it| it.read.clone()).unwrap_or_default(),
        }
    }

    pub fn status(&self) -> Status {
        match self.verdict {
            Verdict::Valid => Status::Fine,
            Verdict::Wrong => Status::Faulty,
            Verdict::NoAnswer => Status::Failed,
        }
    }
}
