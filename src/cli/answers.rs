//! Judges answer files, for `verify`, `grade` and `render`.

use std::path::Path;

use anyhow::{Context, Result};
use encoding_rs::Encoding;

use super::input::{Loader, Source};
use crate::ide::Snapshot;
use crate::verify::{Judge, Judgement, Options, Requirement};

/// A maze's judge, with the settings that its answers are read under.
pub struct Marker<'a> {
    loader: &'a Loader,
    encoding: Option<&'static Encoding>,
    pub judge: Judge<'a>,
}

impl<'a> Marker<'a> {
    pub fn new(
        loader: &'a Loader,
        source: &Source,
        snapshot: &'a Snapshot,
        require: Requirement,
    ) -> Result<Self> {
        if let Some(reason) = snapshot.why_not_judged() {
            return Err(source.refusal(reason));
        }
        let settings = &snapshot.reading().settings;
        let options = Options { no_path: settings.no_path.clone(), require };
        let judge = Judge::new(snapshot.maze(), options).with_context(|| source.name())?;
        Ok(Self { loader, encoding: settings.encoding, judge })
    }

    pub fn judge_file(&self, path: &Path) -> Result<Judgement> {
        Ok(self.judge.judge(self.loader.load_text(path, self.encoding)?.text.as_str()))
    }

    /// The message for a judgement, or for a file that could not be read.
    pub fn message(&self, outcome: &Result<Judgement>) -> String {
        match outcome {
            Ok(judgement) => judgement.message(self.judge.maze()).to_string(),
            Err(error) => format!("unreadable: {}", error.root_cause()),
        }
    }
}
