//! Lists what can be done at a place, and makes the edits once something is chosen.

use serde::{Deserialize, Serialize};

use super::{Obstacle, Snapshot, Solver};
use crate::convert;
use crate::generate::{Recipe, generate};
use crate::maze::{Cell, Maze, Walls};
use crate::messages::{End, Message, msg};
use crate::notation::{Drawing, NotAMaze, Outcome, Plan, Refusal, Role, Standing, kind};
use crate::settings::{Host, Layout};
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
        /// Its place among the diagnostic's fixes.
        fix: usize,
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
        let mut offer = |title: Message, action: Action| {
            offers.extend(wants(action.kind()).then(|| Offer {
                title: self.say(&title),
                action,
                is_preferred: false,
            }));
        };
        if self.reading().not_a_maze == Some(NotAMaze::Empty) {
            let chosen = self.reading().settings.layout;
            offer(msg::offer_fill(), Action::Fill(chosen.unwrap_or(Layout::Packed)));
            if chosen.is_none() {
                offer(msg::offer_fill_thin(), Action::Fill(Layout::Thin));
            }
        }
        if self.reading().not_a_maze.is_some() {
            return offers;
        }
        if self.editor().why_no_marks().is_none() {
            offer(msg::offer_solve(), Action::Solve);
            offer(msg::offer_path(), Action::Path);
            offer(msg::offer_shortest(), Action::Shortest);
        }
        if self.editor().why_no_marks().is_none() || self.reading().legend.has_marks() {
            offer(msg::offer_clear(), Action::Clear);
        }
        if let Some(cell @ Cell { row, col }) = self.reading().cell_at(self.text(), span.start) {
            let (maze, role) = (self.maze(), self.reading().role_at(cell));
            let is_free = !maze.is_endpoint(cell) && !self.editor().is_occupied(cell);
            if is_free && maze.can_hold_wall(cell) {
                offer(
                    if role == Role::Wall {
                        msg::offer_remove_wall()
                    } else {
                        msg::offer_put_wall()
                    },
                    Action::ToggleWall(row, col),
                );
            }
            if is_free && maze.is_room(cell) {
                offer(msg::offer_move_end(End::Start), Action::MoveStart(row, col));
                offer(msg::offer_move_end(End::Exit), Action::MoveExit(row, col));
            }
        }
        let lost = convert::own_glyphs(self.reading());
        let is_other = |it: &Layout| {
            *it != self.reading().grid.layout() && kind(*it).holds_marks && self.can_convert()
        };
        for layout in Layout::ALL.into_iter().filter(is_other) {
            let to = (kind(layout).title)();
            let title = match &lost {
                Some(glyphs) => msg::offer_convert_without(to, glyphs),
                None => msg::offer_convert(to),
            };
            offer(title, Action::Convert(layout));
        }
        if self.lint().safe_fix(self.diagnostics()).is_some() {
            offer(msg::offer_fix_all(), Action::FixAll);
        }
        offers
    }

    /// Another layout would not compile, and a pasted array has no lines of its own to replace.
    fn can_convert(&self) -> bool {
        let (block, host) = (&self.reading().block, self.reading().config.host);
        let is_whole = self.editor().is_alone && matches!(host, Host::Maze | Host::Data);
        block.language.is_none() && host != Host::Json && (is_whole || block.literal.is_none())
    }

    fn fix_offers(&self, span: Span) -> Vec<Offer> {
        let here = self.diagnostics().iter().enumerate().filter(|(_, it)| it.span.touches(span));
        let mut offers: Vec<Offer> = Vec::new();
        for (index, diagnostic) in here.take(MAX_FIXED_AT_ONCE) {
            for (place, fix) in self.lint().fixes(diagnostic).into_iter().enumerate() {
                let action = Action::Fix { diagnostic: index, fix: place };
                offers.push(Offer {
                    title: self.say(&fix.title()),
                    action,
                    is_preferred: place == 0,
                });
            }
        }
        offers
    }

    pub fn perform(&self, action: &Action) -> Result<Outcome, Refusal> {
        self.perform_and_tell(action, drop)
    }

    /// `tell` hears of anything that the new text lacks.
    pub fn perform_and_tell(
        &self,
        action: &Action,
        tell: impl FnMut(Message),
    ) -> Result<Outcome, Refusal> {
        // An editor asks for all safe fixes once for a whole file.
        let mazes: Vec<Self> =
            if *action == Action::FixAll { self.mazes().collect() } else { vec![self.clone()] };
        let mut notes = Vec::new();
        let plans = mazes.iter().map(|maze| Ok((maze.place(), maze.plan(action, &mut notes)?)));
        let outcome = self.document().confirm(self.text(), plans.collect::<Result<_, Refusal>>()?);
        notes.into_iter().filter(|_| outcome.is_ok()).for_each(tell);
        // Safe fixes run unasked, so one that can't be made is passed over in silence.
        outcome.or_else(|refusal| {
            if *action == Action::FixAll { Ok(Outcome::default()) } else { Err(refusal) }
        })
    }

    /// What an action would do to this maze, before it is read back.
    pub fn plan(&self, action: &Action, notes: &mut Vec<Message>) -> Result<Plan, Refusal> {
        let editor = self.editor();
        match (action, self.obstacle()) {
            (Action::FixAll, _) => self
                .lint()
                .safe_fix(self.diagnostics())
                .map_or(Ok(Plan::default()), |fix| fix.plan()),
            (&Action::Fix { diagnostic, fix }, _) => {
                let fixes = self.diagnostics().get(diagnostic).map(|it| self.lint().fixes(it));
                fixes.into_iter().flatten().nth(fix).ok_or_else(msg::fix_is_gone)?.plan()
            }
            (&Action::Fill(layout), _) => self.fill(layout),
            (_, Some(Obstacle::NotAMaze(reason))) => Err(reason.into()),
            (Action::Solve, _) => self.insert(Solver::Stack, true),
            (Action::Path, _) => self.insert(Solver::Stack, false),
            (Action::Shortest, _) => self.insert(Solver::Shortest, false),
            // The setting may be the one that says that `*` or `@` is no mark.
            (Action::Clear, Some(Obstacle::BadSetting)) => Err(self.refusal()),
            (Action::Clear, _) => editor.draw(Drawing::default()),
            (&Action::ToggleWall(row, col), _) => {
                editor.set_walls([Cell::new(row, col)], self.maze().open.get(Cell::new(row, col)))
            }
            (&Action::MoveStart(row, col), _) => {
                editor.place(Role::Start, &[Cell::new(row, col)], None)
            }
            (&Action::MoveExit(row, col), _) => {
                editor.place(Role::Exit, &[Cell::new(row, col)], None)
            }
            (&Action::Convert(layout), _) => self.convert(layout, notes),
        }
    }

    fn convert(&self, layout: Layout, notes: &mut Vec<Message>) -> Result<Plan, Refusal> {
        let (reading, text) = (self.reading(), self.text());
        if !self.can_convert() {
            return Err(msg::convert_would_break_file());
        }
        if let Some(doubt) = self.why_not_judged().filter(|_| reading.doubt().is_some()) {
            return Err(doubt);
        }
        let converted = convert::convert(self.editor(), layout)?;
        notes.extend(converted.notes);
        let is_whole = self.editor().is_alone
            && reading.block.standing != Standing::Guest
            && reading.config.host != Host::Markdown;
        let mut lines = if is_whole { 0..text.line_count() } else { reading.block.extent.clone() };
        // The empty lines that part it from its neighbours stay.
        lines.start =
            lines.clone().find(|&line| is_whole || text.line_len(line) > 0).unwrap_or(lines.start);
        let end = if lines.end < text.line_count() { Pos::new(lines.end, 0) } else { text.end() };
        let edit = Edit::replace(Span { start: Pos::new(lines.start, 0), end }, converted.text);
        Ok(Plan::rewrite(vec![edit], self.maze().open.clone()))
    }

    /// Comments stay above the new maze.
    fn fill(&self, layout: Layout) -> Result<Plan, Refusal> {
        let (text, walls) = (self.text(), convert::walls_of(layout));
        if self.reading().not_a_maze != Some(NotAMaze::Empty) {
            return Err(msg::file_not_empty());
        }
        let (rows, cols) = if walls == Walls::Thin { (10, 10) } else { (15, 31) };
        let seed = getrandom::u64().map_err(|error| msg::no_seed(error.to_string()))?;
        let recipe = Recipe { rows, cols, walls, seed, ..Recipe::default() };
        let maze = generate(&recipe)?;
        let settings = &self.reading().settings;
        let maze = Maze { moves: settings.moves(), origin: settings.origin.unwrap_or(0), ..maze };
        let lead = if text.end().byte > 0 { "\n" } else { "" };
        let grid = format!("{lead}{}", convert::write_among(&maze, layout, settings)?.text);
        Ok(Plan::rewrite(
            vec![Edit::insert(text.end(), grid.replace('\n', text.newline()))],
            maze.open,
        ))
    }

    fn insert(&self, solver: Solver, with_dead_ends: bool) -> Result<Plan, Refusal> {
        if !self.can_solve() || self.grave_errors().next().is_some() {
            return Err(self.refusal());
        }
        let drawing = self.drawing(solver);
        let drawing =
            Drawing { dead_ends: drawing.dead_ends.filter(|_| with_dead_ends), ..drawing };
        let has_left_start = drawing.dead_ends.is_some_and(|cells| cells.cells().nth(1).is_some());
        // Marks that are there are out of date, and go even if no others come.
        if drawing.path.is_none()
            && !has_left_start
            && !(with_dead_ends && self.reading().legend.has_marks())
        {
            return Err(msg::nothing_to_draw(self.verdict(solver)));
        }
        self.editor().draw(drawing)
    }

    fn refusal(&self) -> Refusal {
        let error = self.grave_errors().next();
        error.map_or_else(|| self.verdict(Solver::Stack), |it| it.message.clone())
    }
}
