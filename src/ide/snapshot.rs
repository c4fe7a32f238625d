//! One version of a text, and all that is known about it.

use std::sync::{Arc, OnceLock};

use crate::lint::{Analysis, Diagnostic};
use crate::maze::{BitGrid, Cell, Maze, Path};
use crate::notation::{Drawing, Reading};
use crate::settings::{Config, Level};
use crate::solve::{self, Distances, Search, Trace};
use crate::text::{LineSplice, Lines};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Solver {
    /// The textbook backtracking search, which also marks its dead ends
    #[default]
    Stack,
    /// A path of least cost
    Shortest,
}

/// Diagnostics are made at once. Solutions are made when first asked for, and then kept.
pub struct Snapshot {
    text: Arc<dyn Lines>,
    analysis: Analysis,
    diagnostics: Vec<Diagnostic>,
    stack: OnceLock<Search>,
    stack_path: OnceLock<BitGrid>,
    shortest: OnceLock<Option<Path>>,
    trace: OnceLock<Trace>,
    distances: OnceLock<Distances>,
    repair: OnceLock<Option<Vec<Cell>>>,
    /// Wording it walks the whole path, and an editor asks at every move of the cursor.
    pub(super) stack_verdict: OnceLock<String>,
}

impl Snapshot {
    /// For a text that won't change.
    pub fn new(text: Arc<dyn Lines>, config: Arc<Config>) -> Self {
        Self::of(Analysis::new(&*text, config), text)
    }

    /// For a text that will be [edited](Self::edited).
    pub fn editable(text: Arc<dyn Lines>, config: Arc<Config>) -> Self {
        Self::of(Analysis::editable(&*text, config), text)
    }

    /// The same text, held in another way.
    pub fn with_text(self, text: Arc<dyn Lines>) -> Self {
        Self { text, ..self }
    }

    /// The next version. It takes over this one's analysis, unless a request still uses that.
    pub fn edited(self: Arc<Self>, text: Arc<dyn Lines>, splice: LineSplice) -> Self {
        let (before, mut analysis) = match Arc::try_unwrap(self) {
            Ok(old) => (old.text, old.analysis),
            Err(shared) => (shared.text.clone(), shared.analysis.clone()),
        };
        analysis.update(&*before, &*text, splice);
        Self::of(analysis, text)
    }

    fn of(analysis: Analysis, text: Arc<dyn Lines>) -> Self {
        Self {
            diagnostics: analysis.diagnostics(&*text),
            text,
            analysis,
            stack: OnceLock::new(),
            stack_path: OnceLock::new(),
            shortest: OnceLock::new(),
            trace: OnceLock::new(),
            distances: OnceLock::new(),
            repair: OnceLock::new(),
            stack_verdict: OnceLock::new(),
        }
    }

    pub fn text(&self) -> &dyn Lines {
        &*self.text
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn reading(&self) -> &Reading {
        self.analysis.reading()
    }

    pub fn maze(&self) -> &Maze {
        self.reading().maze()
    }

    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().take_while(|it| it.level == Level::Error)
    }

    /// The errors that would make any solution a guess.
    pub fn obstacles(&self) -> impl Iterator<Item = &Diagnostic> {
        self.errors().filter(|it| it.rule.stops_solving)
    }

    /// Whether there is a maze, with endpoints, and no [obstacle](Self::obstacles).
    pub fn can_solve(&self) -> bool {
        let maze = self.maze();
        maze.start.is_some() && !maze.exits.is_empty() && self.obstacles().next().is_none()
    }

    /// Known from the regions, without a search.
    pub fn has_path(&self) -> bool {
        self.maze().exits.iter().any(|&exit| self.analysis.reaches(exit))
    }

    pub fn stack(&self) -> &Search {
        self.stack.get_or_init(|| solve::stack(self.maze()))
    }

    /// The cells of the stack solver's path. With no path, it may be a grid of no cells.
    pub fn stack_path(&self) -> &BitGrid {
        let cells = || self.stack().path.as_ref().map(|path| path.to_grid(&self.maze().open));
        self.stack_path.get_or_init(|| cells().unwrap_or_default())
    }

    pub fn shortest(&self) -> Option<&Path> {
        let search = || self.has_path().then(|| solve::shortest(self.maze())).flatten();
        self.shortest.get_or_init(search).as_ref()
    }

    pub fn trace(&self) -> &Trace {
        self.trace.get_or_init(|| Trace::new(self.maze()))
    }

    pub fn distances(&self) -> &Distances {
        self.distances.get_or_init(|| Distances::new(self.maze()))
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
        let is_needed = self.analysis.has_footing()
            && !self.has_path()
            && maze.exits.iter().all(|&exit| maze.open.get(exit));
        self.repair
            .get_or_init(|| is_needed.then(|| solve::repair(maze, &maze.exits)).flatten())
            .as_deref()
    }
}
