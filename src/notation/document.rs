//! All the mazes of one text.

use std::sync::Arc;

use super::block::{Block, Comments, Kind, Standing, Survey};
use super::grid::Site;
use super::not_a_maze::NotAMaze;
use super::reading::{Change, Reading};
use crate::settings::{Config, Host};
use crate::text::{Lines, MAX_LINES, Splice};

/// It doesn't keep the text: methods that need it take the one that was read.
#[derive(Clone, Debug)]
pub struct Document {
    config: Arc<Config>,
    survey: Survey,
    /// One for each block, also for those that turn out to be no mazes. There is at least one.
    candidates: Vec<Arc<Reading>>,
    /// The places of the mazes among them.
    shown: Vec<usize>,
    /// What stands for the mazes of a text that has none.
    nothing: Option<Arc<Reading>>,
}

impl Document {
    pub fn new(text: &dyn Lines, config: Arc<Config>) -> Self {
        let mut document = Self {
            survey: Survey::default(),
            config,
            candidates: Vec::new(),
            shown: Vec::new(),
            nothing: None,
        };
        if text.line_count() > MAX_LINES {
            let reading = Reading::refusing(
                NotAMaze::TooManyLines,
                Block::default(),
                Comments::default(),
                document.config.clone(),
            );
            document.nothing = Some(Arc::new(reading));
            return document;
        }
        document.survey = Survey::new(text, &document.config);
        document.read(text, text, &Splice { old: 0..0, new: 0..text.line_count() }, true);
        document
    }

    /// Follows an edit that turned `before` into `text`. The result equals a new document's.
    ///
    /// For each maze, it says which one that was before, and what became of it.
    pub fn update(
        &mut self,
        before: &dyn Lines,
        text: &dyn Lines,
        splice: &Splice,
    ) -> Vec<(Option<usize>, Change)> {
        if before.line_count().max(text.line_count()) > MAX_LINES {
            *self = Self::new(text, self.config.clone());
            return vec![(None, Change::Anew); self.mazes().len()];
        }
        let may_have_moved = self.survey.update(before, text, splice);
        self.read(before, text, splice, may_have_moved)
    }

    /// A text with no maze has one that says [why](Reading::not_a_maze).
    pub fn mazes(&self) -> impl ExactSizeIterator<Item = &Reading> {
        (0..self.shown.len().max(1)).map(|index| self.maze(index))
    }

    pub fn maze(&self, index: usize) -> &Reading {
        self.nothing.as_ref().unwrap_or_else(|| &self.candidates[self.shown[index]])
    }

    /// Whether all that [`Self::mazes`] gives is the one that says why there is none.
    pub fn has_no_maze(&self) -> bool {
        self.mazes().len() == 1 && self.maze(0).not_a_maze.is_some()
    }

    pub fn config(&self) -> &Arc<Config> {
        &self.config
    }

    fn read(
        &mut self,
        before: &dyn Lines,
        text: &dyn Lines,
        splice: &Splice,
        may_have_moved: bool,
    ) -> Vec<(Option<usize>, Change)> {
        let everywhere = || Comments::default().and(text, &self.survey.settings);
        let blocks = match may_have_moved {
            true => self.survey.blocks(text, &everywhere().among(&self.config)),
            false => self.candidates.iter().map(|it| it.block.clone()).collect(),
        };
        // Comments that are no block's own are for all of them.
        let is_alone = blocks.len() == 1 && blocks[0].standing != Standing::Guest;
        let own = |block: &Block| {
            let from = |line: u32| self.survey.settings.partition_point(|&it| it < line);
            if is_alone {
                &self.survey.settings[..]
            } else {
                &self.survey.settings[from(block.extent.start)..from(block.extent.end)]
            }
        };
        let is_shared = |line: &u32| {
            let after = blocks.partition_point(|block| block.extent.end <= *line);
            !is_alone && blocks.get(after).is_none_or(|block| !block.extent.contains(line))
        };
        let shared = Comments::default()
            .and(text, &self.survey.settings.iter().copied().filter(is_shared).collect::<Vec<_>>());

        let mut was_shown = vec![None; self.candidates.len()];
        self.shown.iter().enumerate().for_each(|(index, &place)| was_shown[place] = Some(index));
        let mut earlier: Vec<Option<Arc<Reading>>> = self.candidates.drain(..).map(Some).collect();
        let mut changes = Vec::with_capacity(blocks.len());
        for (place, block) in blocks.iter().enumerate() {
            // Blocks above the edit keep their place from the top, and the others from the bottom.
            let is_above = block.extent.end < splice.new.start;
            let old_place = if is_above {
                Some(place)
            } else {
                (place + earlier.len()).checked_sub(blocks.len())
            };
            let (at, comments) =
                (Site { text, lines: &self.survey.lines, block }, shared.and(text, own(block)));
            let is_untouched =
                is_above || (block.extent.start > splice.new.end && splice.old == splice.new);
            let (reading, change) = match old_place.and_then(|it| earlier.get_mut(it)?.take()) {
                Some(old)
                    if is_untouched
                        && old.block == *block
                        && old.comments == comments
                        && old.grid.shape.body.end < splice.new.start.max(block.extent.end + 1) =>
                {
                    (old, Change::None)
                }
                Some(mut old) => {
                    let change = Arc::make_mut(&mut old).update(before, at, comments, splice);
                    (old, change)
                }
                None => (Arc::new(Reading::new(at, comments, self.config.clone())), Change::Anew),
            };
            changes.push((old_place.and_then(|it| *was_shown.get(it)?), change));
            self.candidates.push(reading);
        }

        let is_maze =
            |&place: &usize| self.candidates[place].is_plainly_a_maze(self.survey.mentions > 0);
        self.shown = (0..blocks.len()).filter(is_maze).collect();
        // Among plain lines, only what is something like a maze counts beside one that is.
        if self.shown.iter().any(|&it| self.candidates[it].not_a_maze.is_none()) {
            self.shown.retain(|&it| {
                self.candidates[it].not_a_maze != Some(NotAMaze::TooVaried)
                    || self.survey.lines[blocks[it].body.start as usize].kind != Kind::Words
            });
        }
        // A binary file has no mazes to count.
        if self.shown.iter().all(|&it| self.candidates[it].not_a_maze == Some(NotAMaze::Binary)) {
            self.shown.truncate(1);
        }
        if self.shown.is_empty() {
            self.shown.extend(
                (0..blocks.len())
                    .filter(|&it| blocks[it].standing == Standing::Pasted)
                    .max_by_key(|&it| blocks[it].body.len()),
            );
        }
        self.nothing = self.shown.is_empty().then(|| {
            Arc::new(Reading::refusing(
                self.why_none(text),
                Block::default(),
                everywhere(),
                self.config.clone(),
            ))
        });
        match self.nothing {
            Some(_) => vec![(None, Change::Anew)],
            None => self.shown.iter().map(|&place| changes[place].clone()).collect(),
        }
    }

    fn why_none(&self, text: &dyn Lines) -> NotAMaze {
        if self.config.is_guest || matches!(self.config.host, Host::Source(_) | Host::Markdown) {
            return NotAMaze::NoneFound;
        }
        let is_garbled = |line: u32| {
            text.part(line, 0..200)
                .contains(|it: char| it == '\u{fffd}' || (it.is_control() && it != '\t'))
        };
        match self.survey.lines.iter().any(|line| line.has_content()) {
            false => NotAMaze::Empty,
            true if (0..text.line_count().min(16)).any(is_garbled) => NotAMaze::Binary,
            true => NotAMaze::NoRows,
        }
    }
}
