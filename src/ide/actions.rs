//! Lists what can be done at a place, and makes the edits once something is chosen.

use serde::{Deserialize, Serialize};

use super::{Snapshot, Solver};
use crate::convert;
use crate::generate::{Recipe, generate};
use crate::maze::{Cell, Maze, Walls};
use crate::notation::{Drawing, NotAMaze, Refusal, Role};
use crate::settings::Layout;
use crate::text::{Edit, Pos, Span};

/// Fixes are listed for only so many diagnostics, as some search the maze to name their walls.
const MAX_FIXED_AT_ONCE: usize = 5;

/// It travels to the editor and back, and is good for one version of the text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Solve,
    Path,
    Shortest,
    Clear,
    FixAll,
    Fix {
        diagnostic: usize,
        title: String,
    },
    ToggleWall(u32, u32),
    MoveStart(u32, u32),
    MoveExit(u32, u32),
    Convert(Layout),
    /// Fills an empty file with a new maze.
    Fill(Layout),
}

/// The name by which editors filter and bind actions.
pub type ActionKind = &'static str;

pub struct Offer {
    pub title: String,
    pub action: Action,
    pub is_preferred: bool,
}

impl Action {
    pub const KINDS: [ActionKind; 3] = ["quickfix", "refactor.rewrite", "source.fixAll"];

    pub fn kind(&self) -> ActionKind {
        match self {
            Self::Solve => "refactor.rewrite.maze.solve",
            Self::Path => "refactor.rewrite.maze.path",
            Self::Shortest => "refactor.rewrite.maze.shortest",
            Self::Clear => "refactor.rewrite.maze.clear",
            Self::FixAll => "source.fixAll",
            Self::Fix { .. } => "quickfix",
            Self::ToggleWall(..) => "refactor.rewrite.maze.wall",
            Self::MoveStart(..) => "refactor.rewrite.maze.start",
            Self::MoveExit(..) => "refactor.rewrite.maze.exit",
            Self::Convert(_) => "refactor.rewrite.maze.convert",
            Self::Fill(_) => "refactor.rewrite.maze.generate",
        }
    }
}

impl Snapshot {
    pub fn offers(&self, span: Span, wants: impl Fn(ActionKind) -> bool) -> Vec<Offer> {
        let mut offers = if wants("quickfix") { self.fix_offers(span) } else { Vec::new() };
        let mut offer = |title: &str, action: Action| {
            offers.extend(wants(action.kind()).then(|| Offer {
                title: title.to_owned(),
                action,
                is_preferred: false,
            }));
        };
        if self.reading().not_a_maze() == Some(NotAMaze::Empty) {
            let chosen = self.reading().settings().layout;
            offer("Fill with a new maze", Action::Fill(chosen.unwrap_or(Layout::Packed)));
            if chosen.is_none() {
                offer("Fill with a new maze of thin walls", Action::Fill(Layout::Thin));
            }
        }
        if self.reading().not_a_maze().is_some() {
            return offers;
        }
        offer("Solve: insert the path and the dead ends", Action::Solve);
        offer("Insert the path only", Action::Path);
        offer("Insert a shortest path", Action::Shortest);
        offer("Clear the path and the dead ends", Action::Clear);
        if let Some(cell @ Cell { row, col }) = self.reading().cell_at(self.text(), span.start) {
            let (maze, role) = (self.maze(), self.reading().role_at(cell));
            let is_free = !maze.is_endpoint(cell)
                && !matches!(role, Role::Start | Role::Exit | Role::Unknown);
            if is_free && maze.can_hold_wall(cell) {
                offer(
                    if role == Role::Wall { "Remove this wall" } else { "Put a wall here" },
                    Action::ToggleWall(row, col),
                );
            }
            if is_free && maze.is_room(cell) {
                offer("Move the start here", Action::MoveStart(row, col));
                offer("Move the exit here", Action::MoveExit(row, col));
            }
        }
        let titles = [
            "a packed grid",
            "a separated grid",
            "a C array",
            "thin walls (micromouse)",
            "a Moving AI map",
        ];
        for (layout, title) in
            Layout::ALL.into_iter().zip(titles).filter(|it| it.0 != self.reading().layout())
        {
            offer(&format!("Convert to {title}"), Action::Convert(layout));
        }
        if self.analysis().safe_fixes(self.text(), self.diagnostics()).is_some() {
            offer("Apply all safe fixes", Action::FixAll);
        }
        offers
    }

    fn fix_offers(&self, span: Span) -> Vec<Offer> {
        let here = self.diagnostics().iter().enumerate().filter(|(_, it)| it.span.touches(span));
        let mut offers: Vec<Offer> = Vec::new();
        for (index, diagnostic) in here.take(MAX_FIXED_AT_ONCE) {
            for (place, fix) in
                self.analysis().fixes(self.text(), diagnostic).into_iter().enumerate()
            {
                let action = Action::Fix { diagnostic: index, title: fix.title.clone() };
                offers.push(Offer { title: fix.title, action, is_preferred: place == 0 });
            }
        }
        offers
    }

    pub fn perform(&self, action: &Action) -> Result<Vec<Edit>, Refusal> {
        self.perform_and_tell(action, drop)
    }

    /// `tell` hears of anything that the new text lacks.
    pub fn perform_and_tell(
        &self,
        action: &Action,
        tell: impl FnMut(String),
    ) -> Result<Vec<Edit>, Refusal> {
        let (reading, text) = (self.reading(), self.text());
        match *action {
            Action::Solve => self.insert(Solver::Stack, true),
            Action::Path => self.insert(Solver::Stack, false),
            Action::Shortest => self.insert(Solver::Shortest, false),
            Action::Clear => match self.obstacles().find(|it| it.rule.name == "bad-setting") {
                // The setting may be the one that says that `*` or `@` is no mark.
                Some(error) => Err(Refusal::new(&error.message)),
                None => reading.draw(text, Drawing::default()),
            },
            Action::FixAll => self
                .analysis()
                .safe_fixes(text, self.diagnostics())
                .map_or(Ok(Vec::new()), |fix| fix.edits()),
            Action::Fix { diagnostic, ref title } => {
                let fixes =
                    self.diagnostics().get(diagnostic).map(|it| self.analysis().fixes(text, it));
                let fix = fixes.into_iter().flatten().find(|fix| fix.title == *title);
                fix.ok_or_else(|| Refusal::new("that fix no longer applies"))?.edits()
            }
            Action::ToggleWall(row, col) => {
                let cell = Cell::new(row, col);
                Ok(reading.set_walls(text, [cell], self.maze().open.get(cell)))
            }
            Action::MoveStart(row, col) => reading.place(text, Role::Start, &[Cell::new(row, col)]),
            Action::MoveExit(row, col) => reading.place(text, Role::Exit, &[Cell::new(row, col)]),
            Action::Convert(layout) => {
                let converted = convert::convert(reading, text, layout)?;
                converted.notes.into_iter().for_each(tell);
                Ok(vec![Edit::replace(
                    Span { start: Pos::default(), end: text.end() },
                    converted.text,
                )])
            }
            Action::Fill(layout) => self.fill(layout),
        }
    }

    /// Comments stay above the new maze.
    fn fill(&self, layout: Layout) -> Result<Vec<Edit>, Refusal> {
        let (text, walls) = (self.text(), convert::walls_of(layout));
        if self.reading().not_a_maze() != Some(NotAMaze::Empty) {
            return Err(Refusal::new("the file is not empty"));
        }
        let (rows, cols) = if walls == Walls::Thin { (10, 10) } else { (15, 31) };
        let seed = getrandom::u64().map_err(|error| Refusal::new(error.to_string()))?;
        let recipe = Recipe { rows, cols, walls, seed, ..Recipe::default() };
        let maze = generate(&recipe).map_err(|error| Refusal::new(error.to_string()))?;
        let settings = self.reading().settings();
        let maze = Maze { moves: settings.moves(), origin: settings.origin.unwrap_or(0), ..maze };
        let lead = if text.end().byte > 0 { "\n" } else { "" };
        let grid = format!("{lead}{}", convert::write_among(&maze, layout, settings)?.text);
        Ok(vec![Edit::insert(text.end(), grid.replace('\n', text.newline()))])
    }

    fn insert(&self, solver: Solver, with_dead_ends: bool) -> Result<Vec<Edit>, Refusal> {
        if let Some(error) =
            self.errors().find(|it| it.rule.stops_solving || it.rule.name == "blocked-endpoint")
        {
            return Err(Refusal::new(&error.message));
        }
        if !self.can_solve() || !(with_dead_ends || self.has_path()) {
            return Err(Refusal::new(self.verdict(solver)));
        }
        let drawing = self.drawing(solver);
        let drawing =
            Drawing { dead_ends: drawing.dead_ends.filter(|_| with_dead_ends), ..drawing };
        self.reading().draw(self.text(), drawing)
    }
}
