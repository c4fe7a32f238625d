//! A program's answer, judged for a preview to draw.

use std::borrow::Cow;

use encoding_rs::UTF_8;
use serde::Serialize;

use super::Point;
use crate::ide::Snapshot;
use crate::maze::Path;
use crate::messages::Message;
use crate::text::printable;
use crate::verify::{Form, Judge, Judgement, Options, Passage, Requirement, Verdict, visible};

/// Enough for a small maze's whole output, and few enough for a page to list.
const MAX_LINES: usize = 200;
const MAX_LINE_BYTES: usize = 500;
/// The lines above the judged ones that are shown when not all can be. One may be their caption.
const CONTEXT: usize = 5;
const MAX_OTHER_CELLS: usize = 20_000;

#[derive(Debug, Serialize)]
pub struct Answer {
    pub verdict: Verdict,
    pub message: String,
    pub path: Option<Walk>,
    pub wrong: Option<Point>,
    /// The cells that a wrong path names, beyond its right part.
    pub rest: Vec<Point>,
    pub lines: Vec<Line>,
    pub more: usize,
}

/// A path at one digit a step.
#[derive(Debug, Serialize)]
pub struct Walk {
    pub start: Point,
    pub steps: String,
}

impl From<&Path> for Walk {
    fn from(path: &Path) -> Self {
        let steps = path.steps.iter().map(|&way| char::from(b'0' + way as u8)).collect();
        Self { start: path.start.into(), steps }
    }
}

#[derive(Debug, Serialize)]
pub struct Line {
    pub number: u32,
    pub text: String,
    #[serde(rename = "as")]
    pub form: Option<Form>,
    pub judged: bool,
}

impl Snapshot {
    /// The text of an answer's file. A BOM outranks the maze's `encoding`.
    pub fn decode_answer<'a>(&self, bytes: &'a [u8]) -> Cow<'a, str> {
        self.reading().settings.encoding.unwrap_or(UTF_8).decode(bytes).0
    }

    /// The maze's judge, or why its answers are not judged.
    pub fn judge(&self, require: Requirement) -> Result<Judge<'_>, Message> {
        if let Some(reason) = self.why_not_judged() {
            return Err(reason);
        }
        let options = Options { no_path: self.reading().settings.no_path.clone(), require };
        Judge::new(self.maze(), options)
    }

    pub fn answer(&self, output: &str) -> Result<Answer, Message> {
        let (maze, judgement) = (self.maze(), self.judge(Requirement::Path)?.judge(output));
        let rest = judgement.miss().map(|miss| {
            let walked = miss.walked.to_grid(&maze.open);
            let rest = miss.cells.iter().copied().filter(|&cell| !walked.get(cell));
            rest.take(MAX_OTHER_CELLS).map(Point::from).collect()
        });
        let (lines, more) = excerpt(output, &judgement);
        Ok(Answer {
            verdict: judgement.verdict(),
            message: self.say(&judgement.message(maze)),
            path: judgement.path().map(Walk::from),
            wrong: judgement.miss().map(|miss| miss.wrong_cell(maze).into()),
            rest: rest.unwrap_or_default(),
            lines,
            more,
        })
    }
}

/// The lines to show, numbered as the judge does, and how many follow them.
fn excerpt(output: &str, Judgement { read, .. }: &Judgement) -> (Vec<Line>, usize) {
    let output = visible(output);
    let all = output.trim_end().lines();
    let count = all.clone().count();
    let blank = all.clone().take_while(|line| line.trim().is_empty()).count();
    let judged = read.iter().find(|passage| passage.judged).map_or(0, |it| it.line as usize - 1);
    let first = judged.saturating_sub(CONTEXT).min(count.saturating_sub(MAX_LINES)).max(blank);
    let shown = all.zip(1..).skip(first).take(MAX_LINES);
    let lines: Vec<Line> = shown.map(|(text, number)| line(text, number, read)).collect();
    let more = count - first - lines.len();
    (lines, more)
}

fn line(text: &str, number: u32, read: &[Passage]) -> Line {
    let passages = read.iter().filter(|it| (it.line..=it.end_line).contains(&number));
    let passage = passages.max_by_key(|it| it.judged);
    let shown = &text[..text.floor_char_boundary(MAX_LINE_BYTES)];
    let cut = if shown.len() < text.len() { "…" } else { "" };
    Line {
        number,
        text: shown.split('\t').map(printable).collect::<Vec<_>>().join("\t") + cut,
        form: passage.map(|it| it.form),
        judged: passage.is_some_and(|it| it.judged),
    }
}
