//! One version of a text, and all that is known about it, seen from one of its mazes.

use std::sync::{Arc, OnceLock};

use super::searches::Searches;
use crate::lint::{Context, Diagnostic, Label, Reach};
use crate::maze::{Cell, Maze, Path};
use crate::messages::Message;
use crate::notation::{Change, Document, Drawing, Editor, Reading};
use crate::settings::{Config, Level};
use crate::solve::{self, Distances, Regions, Search, Trace};
use crate::text::{LineSplice, Lines, Pos};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Solver {
    /// The textbook backtracking search, which also marks its dead ends
    #[default]
    Stack,
    /// A path of least cost
    Shortest,
}

/// A clone shares everything. A new one is seen from the first maze.
#[derive(Clone)]
pub struct Snapshot {
    version: Arc<Version>,
    place: usize,
}

#[derive(Clone)]
struct Version {
    text: Arc<dyn Lines>,
    document: Document,
    /// One for each maze. An edit to another maze leaves it as it is.
    studies: Vec<Arc<Study>>,
    label: Label,
}

/// Regions are made at once. All else is made when first asked for, and then kept.
struct Study {
    reach: Reach,
    searches: Searches,
    diagnostics: OnceLock<Vec<Diagnostic>>,
    /// Making it walks the whole path, and an editor asks at every move of the cursor.
    stack_verdict: OnceLock<Message>,
}

impl Study {
    fn new(reading: &Reading, label: Label) -> Arc<Self> {
        Self::with(Reach::new(reading, label), Searches::new(reading.maze()))
    }

    fn with(reach: Reach, searches: Searches) -> Arc<Self> {
        let (diagnostics, stack_verdict) = Default::default();
        Arc::new(Self { reach, searches, diagnostics, stack_verdict })
    }

    fn updated(self: Arc<Self>, reading: &Reading, change: &Change) -> Arc<Self> {
        if *change == Change::None {
            return self;
        }
        let (reach, searches) = match Arc::try_unwrap(self) {
            Ok(study) => (study.reach, study.searches),
            Err(shared) => (shared.reach.clone(), shared.searches.clone()),
        };
        Self::with(reach.updated(reading, change), searches.updated(reading.maze(), change))
    }
}

impl Snapshot {
    /// For a text that won't change.
    pub fn new(text: Arc<dyn Lines>, config: Arc<Config>) -> Self {
        Self::labelled(text, config, Regions::once)
    }

    /// Slower to make than [`Self::new`], and quick to [edit](Self::edited).
    pub fn editable(text: Arc<dyn Lines>, config: Arc<Config>) -> Self {
        Self::labelled(text, config, Regions::editable)
    }

    fn labelled(text: Arc<dyn Lines>, config: Arc<Config>, label: Label) -> Self {
        let document = Document::new(&*text, config);
        let studies = document.mazes().map(|reading| Study::new(reading, label)).collect();
        Self { version: Arc::new(Version { text, document, studies, label }), place: 0 }
    }

    /// The same text, held in another way.
    pub fn with_text(mut self, text: Arc<dyn Lines>) -> Self {
        Arc::make_mut(&mut self.version).text = text;
        self
    }

    /// The next version. It takes over this one's analysis, unless a request still uses that.
    pub fn edited(self, text: Arc<dyn Lines>, splice: LineSplice) -> Self {
        let Version { text: before, mut document, studies, label } =
            Arc::unwrap_or_clone(self.version);
        let changes = document.update(&*before, &*text, &splice.between(&*before, &*text));
        let mut studies: Vec<_> = studies.into_iter().map(Some).collect();
        let study = |(reading, (place, change)): (&Reading, (Option<usize>, Change))| match place
            .and_then(|it| studies[it].take())
        {
            Some(study) => study.updated(reading, &change),
            None => Study::new(reading, label),
        };
        let studies = document.mazes().zip(changes).map(study).collect();
        Self { version: Arc::new(Version { text, document, studies, label }), place: 0 }
    }

    /// Seen from each maze in turn. A text with no maze gives one that says why.
    pub fn mazes(&self) -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + '_ {
        (0..self.version.studies.len()).map(|place| self.nth(place))
    }

    /// Seen from the maze with this place in the text, or else from the last.
    pub fn nth(&self, place: usize) -> Self {
        Self { version: self.version.clone(), place: place.min(self.version.studies.len() - 1) }
    }

    /// Seen from the maze that a position belongs to, or else from the next one.
    pub fn at(&self, pos: Pos) -> Self {
        let is_past = |reading: &Reading| {
            let last_row = reading.block.literal.as_ref().and_then(|it| it.rows.last());
            // Several arrays may share a line.
            reading.block.extent.end <= pos.line
                || last_row
                    .is_some_and(|row| row.end.line == pos.line && row.end.byte + 2 < pos.byte)
        };
        self.nth(self.document().mazes().take_while(|reading| is_past(reading)).count())
    }

    /// Its maze's place in the text, from 0.
    pub fn place(&self) -> usize {
        self.place
    }

    /// How many mazes the text has.
    pub fn maze_count(&self) -> usize {
        if self.document().has_no_maze() { 0 } else { self.version.studies.len() }
    }

    /// Whether an editor may show its faults and offer changes. As a guest, it waits to be asked.
    pub fn is_ours(&self) -> bool {
        !self.reading().config.is_guest || !self.reading().comments.lines.is_empty()
    }

    /// Its title, its variable, or the heading above it.
    pub fn name(&self) -> Option<&str> {
        self.reading().header.name.as_deref().or(self.reading().block.heading.as_deref())
    }

    fn study(&self) -> &Study {
        &self.version.studies[self.place]
    }

    pub fn text(&self) -> &dyn Lines {
        &*self.version.text
    }

    pub fn document(&self) -> &Document {
        &self.version.document
    }

    pub fn reading(&self) -> &Reading {
        self.document().maze(self.place)
    }

    pub fn editor(&self) -> Editor<'_> {
        Editor::new(self.document(), self.place, self.text())
    }

    pub fn lint(&self) -> Context<'_> {
        Context::new(self.editor(), &self.study().reach)
    }

    pub fn maze(&self) -> &Maze {
        self.reading().maze()
    }

    /// In this maze's language.
    pub fn say(&self, message: &Message) -> String {
        self.reading().locale().say(message)
    }

    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.study().diagnostics.get_or_init(|| self.lint().diagnostics())
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics().iter().take_while(|it| it.level == Level::Error)
    }

    /// Whether there is a start, and it is not in a wall.
    pub fn has_footing(&self) -> bool {
        self.study().reach.has_footing()
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.study().reach.reaches(self.maze(), cell)
    }

    /// See [`Reach::sealed`].
    pub(super) fn sealed(&self) -> impl FnMut(Cell) -> bool {
        self.study().reach.sealed(self.maze())
    }

    /// Known from the regions, without a search.
    pub fn has_path(&self) -> bool {
        self.maze().exits.iter().any(|&exit| self.reaches(exit))
    }

    pub fn stack(&self) -> &Search {
        self.study().searches.stack.result.get_or_init(|| solve::stack(self.maze()))
    }

    pub(super) fn stack_verdict(&self) -> &OnceLock<Message> {
        &self.study().stack_verdict
    }

    pub fn shortest(&self) -> Option<&Path> {
        let search = || self.has_path().then(|| solve::shortest(self.maze())).flatten();
        self.study().searches.surveys.shortest.get_or_init(search).as_ref()
    }

    pub fn trace(&self) -> &Trace {
        self.study().searches.stack.trace.get_or_init(|| Trace::new(self.maze()))
    }

    pub fn distances(&self) -> &Distances {
        self.study().searches.surveys.distances.get_or_init(|| Distances::new(self.maze()))
    }

    pub fn drawing(&self, solver: Solver) -> Drawing<'_> {
        match solver {
            Solver::Stack => Drawing::of(self.stack()),
            Solver::Shortest => Drawing { path: self.shortest(), dead_ends: None },
        }
    }

    /// With no path, the fewest inner walls whose removal makes one.
    pub fn repair(&self) -> Option<&[Cell]> {
        let maze = self.maze();
        let is_needed = self.has_footing()
            && !self.has_path()
            && maze.exits.iter().all(|&exit| maze.open.get(exit));
        self.study()
            .searches
            .surveys
            .repair
            .get_or_init(|| is_needed.then(|| solve::repair(maze, &maze.exits)).flatten())
            .as_deref()
    }
}
