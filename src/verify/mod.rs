//! Judges what a student's program printed for a maze.
//!
//! `read` cuts the output into pieces, `attempt` tries each as a path, `series` and `choose` pick
//! the final answer, and the [`Judge`] compares it with the solvers' paths.

mod attempt;
mod choose;
mod judgement;
mod order;
mod place;
mod read;
mod series;
mod untangle;
mod walk;
mod wording;

pub use judgement::{
    Bug, Doubt, Excess, Fault, Finding, Form, Judgement, Length, Likeness, Miss, Passage,
    Requirement, Solution, Verdict,
};
pub use read::visible;

use crate::maze::{Cell, Maze, Path};
use crate::messages::{Message, msg};
use crate::solve::{shortest, stack};
use crate::text::MAX_LINES;
use attempt::Examiner;
use choose::{Answer, Choice, choose};
use read::{Content, Key, Piece};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// A course's own phrase for "there is no path".
    pub no_path: Option<String>,
    pub require: Requirement,
}

/// A maze and its solutions, which a whole class's answers share.
pub struct Judge<'a> {
    maze: &'a Maze,
    options: Options,
    key: Key<'a>,
    start: Cell,
    shortest: Option<Path>,
    stack: Option<Path>,
}

impl<'a> Judge<'a> {
    pub fn new(maze: &'a Maze, options: Options) -> Result<Self, Message> {
        let start = maze.start.filter(|&it| maze.open.get(it) && !maze.exits.is_empty());
        let start = start.ok_or_else(msg::judge_needs_ends)?;
        let (shortest, stack) = (shortest(maze), stack(maze).path);
        Ok(Self { maze, options, key: Key::new(maze), start, shortest, stack })
    }

    pub fn maze(&self) -> &'a Maze {
        self.maze
    }

    /// Judges a program's whole output. U+FFFD in it stands for bytes that did not decode.
    pub fn judge(&self, text: &str) -> Judgement {
        let is_garbled = text.contains('\u{fffd}');
        let unread = |doubt| Judgement {
            finding: Finding::Doubt(doubt),
            passed: false,
            is_garbled,
            read: Vec::new(),
        };
        if text.trim().is_empty() {
            return unread(Doubt::Empty);
        }
        if memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).count() > MAX_LINES as usize {
            return unread(Doubt::TooLong);
        }
        let start = place::place_of(self.maze, self.start);
        let output = read::cut(text, &self.key, start, self.options.no_path.as_deref());
        let mut examiner = Examiner::new(self.maze, self.start, text);
        let choice = choose(&output, &mut examiner, self.least());
        let read = passages(&output.pieces, &choice);
        let is_plain = choice.judged.iter().all(|&at| output.pieces[at].is_plain);
        let lengths: Vec<u32> = output
            .pieces
            .iter()
            .filter_map(|piece| match piece.content {
                Content::Length(length) if piece.is_plain => Some(length),
                _ => None,
            })
            .collect();
        let finding = match choice.answer {
            Answer::Paths(lists) => Finding::Path(self.best_of(lists, &lengths)),
            Answer::Miss(miss) => Finding::Miss(miss),
            Answer::NoPath => Finding::NoPath { steps: self.least() },
            Answer::Doubt(Doubt::LengthOnly(length))
                if self.options.require == Requirement::Length
                    && (length.is_right() || (is_plain && lengths.len() == 1)) =>
            {
                Finding::Length(length)
            }
            Answer::Doubt(doubt) => Finding::Doubt(doubt),
        };
        let mut judgement = Judgement { finding, passed: false, is_garbled, read };
        // What was lost may be the caption that says that this is not the answer.
        if is_garbled && judgement.verdict() == Verdict::Wrong {
            judgement.finding = Finding::Doubt(Doubt::Unclear);
        }
        judgement.passed = self.passes(&judgement, &lengths);
        judgement
    }

    /// The steps of a shortest path.
    fn least(&self) -> Option<usize> {
        self.shortest.as_ref().map(|path| path.steps.len())
    }

    fn passes(&self, judgement: &Judgement, lengths: &[u32]) -> bool {
        let is_right = |&stated: &u32| Length { stated, least: self.least() }.is_right();
        match self.options.require {
            _ if judgement.verdict() != Verdict::Valid => false,
            Requirement::Path => true,
            Requirement::Length if judgement.path().is_some() && !lengths.is_empty() => {
                lengths.last().is_some_and(is_right)
            }
            Requirement::Shortest | Requirement::Length => judgement.is_shortest(),
            Requirement::Stack => judgement.matches_stack(),
        }
    }

    /// The path that stands for an answer. A program that lists many finds the stack solver's
    /// first, and one that improves on them ends with its best.
    fn best_of(&self, lists: Vec<Vec<Path>>, lengths: &[u32]) -> Solution {
        let has = |&length: &u32| {
            lists.iter().flatten().any(|path| Length::fits(length, path.steps.len()))
        };
        let false_length =
            lengths.last().copied().filter(|last| !has(last) && !lengths.first().is_some_and(has));
        let merit = |path: &Path| {
            let (is_shortest, is_stack) =
                (self.excess(path).is_none(), self.stack.as_ref() == Some(path));
            (is_stack && self.options.require == Requirement::Stack, is_shortest, is_stack)
        };
        let ends = lists
            .iter()
            .flat_map(|paths| [&paths[paths.len() - 1], &paths[0]].map(|it| (it, paths.len())));
        let (path, among) =
            ends.max_by_key(|(path, _)| merit(path)).expect("a valid answer has a path");
        Solution {
            excess: self.excess(path),
            likeness: self.likeness(path),
            path: path.clone(),
            among,
            false_length,
        }
    }

    fn excess(&self, path: &Path) -> Option<Excess> {
        let cost = |path: &Path| path.cost(self.maze.moves.diagonal_cost);
        let best = self.shortest.as_ref().filter(|best| cost(best) < cost(path))?;
        Some(if best.steps.len() < path.steps.len() {
            Excess::Steps { least: best.steps.len() }
        } else {
            Excess::Cost { cost: cost(path), least: cost(best) }
        })
    }

    fn likeness(&self, path: &Path) -> Likeness {
        let ours = self.stack.as_ref().map_or(&[][..], |path| &path.steps);
        let mut steps = path.cells().zip(&path.steps).enumerate();
        match steps.find(|(index, (_, way))| ours.get(*index) != Some(way)) {
            None => Likeness::Same,
            Some((index, (at, &answer))) => order::order_of(self.maze, path).map_or(
                Likeness::Parts { at, answer, solver: ours.get(index).copied() },
                Likeness::Reordered,
            ),
        }
    }
}

/// Neighbouring pieces that were read alike make one passage.
fn passages(pieces: &[Piece], choice: &Choice) -> Vec<Passage> {
    let passage = |piece: &Piece| Passage {
        line: piece.lines.0,
        end_line: piece.lines.1,
        form: piece.form(),
        judged: false,
    };
    let mut passages: Vec<Passage> = pieces.iter().map(passage).collect();
    choice.search.iter().for_each(|&at| passages[at].form = Form::Search);
    choice.judged.iter().for_each(|&at| passages[at].judged = true);
    passages.dedup_by(|next, last| {
        let is_alike = (next.form, next.judged) == (last.form, last.judged);
        last.end_line = if is_alike { last.end_line.max(next.end_line) } else { last.end_line };
        is_alike
    });
    passages
}
