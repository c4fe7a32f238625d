//! Finds a maze's faults, and fixes them.

mod explain;
mod fix;
mod reach;
mod report;
mod rules;
mod run;

pub use explain::{explain, manual};
pub use fix::{Fix, Remedy};
pub use reach::{Label, Reach};
pub use report::Diagnostic;
pub use rules::RULES;
pub use run::MAX_DIAGNOSTICS;

use crate::maze::{Cell, Maze};
use crate::messages::{Message, msg};
use crate::notation::{Editor, Plan, Reading, Setting, Store};
use crate::settings::{Level, Profile, RuleId, Settings};
use crate::text::{Lines, Span};
use report::Report;

pub struct Rule {
    pub id: RuleId,
    pub level: Level,
    /// The profile that gives it another level.
    pub profile: Option<(Profile, Level)>,
    pub summary: fn() -> Message,
    /// Markdown, around the example as a code block.
    doc: fn(Message) -> Message,
    /// A maze, after a line break. The tests hold it to firing.
    pub example: &'static str,
    check: fn(&Context, &mut Report),
    fixes: for<'a> fn(Context<'a>, &'a Diagnostic) -> Vec<Fix<'a>>,
}

impl Rule {
    const fn new(id: RuleId, level: Level, check: fn(&Context, &mut Report)) -> Self {
        let fixes = |_: Context, _: &Diagnostic| Vec::new();
        Self {
            id,
            level,
            profile: None,
            summary: msg::none,
            doc: |example| example,
            example: "",
            check,
            fixes,
        }
    }

    pub fn of(id: RuleId) -> &'static Self {
        RULES[id as usize]
    }

    pub fn level_under(&self, settings: &Settings) -> Level {
        let raised = self.profile.filter(|it| Some(it.0) == settings.profile).map(|it| it.1);
        settings.levels.get(&self.id).copied().or(raised).unwrap_or(self.level)
    }
}

/// One maze, as a rule looks at it.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    text: &'a dyn Lines,
    reading: &'a Reading,
    maze: &'a Maze,
    reach: &'a Reach,
    editor: Editor<'a>,
}

impl<'a> Context<'a> {
    pub fn new(editor: Editor<'a>, reach: &'a Reach) -> Self {
        Self {
            text: editor.text,
            reading: editor.reading,
            maze: editor.reading.maze(),
            reach,
            editor,
        }
    }

    /// The gravest first, and at most [`MAX_DIAGNOSTICS`].
    pub fn diagnostics(self) -> Vec<Diagnostic> {
        run::run(&self)
    }

    pub fn fixes(self, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
        (Rule::of(diagnostic.rule).fixes)(self, diagnostic)
    }

    /// Every safe fix. Each mends all faults of its kind, so one is enough.
    pub fn safe_fix(self, diagnostics: &'a [Diagnostic]) -> Option<Fix<'a>> {
        diagnostics
            .iter()
            .filter(|it| it.has_safe_fix)
            .flat_map(|it| self.fixes(it))
            .find(Fix::is_safe)
    }

    fn reaches(self, cell: Cell) -> bool {
        self.reach.reaches(self.maze, cell)
    }

    /// Of cells in reading order, those side by side with the first: a span can't be a column.
    fn span(&self, cells: &[Cell]) -> Span {
        let Some(&first) = cells.first() else { return self.top() };
        let beside = cells
            .windows(2)
            .take_while(|it| it[1].row == first.row && it[1].col - it[0].col <= self.maze.stride());
        let last = cells[beside.count()];
        self.reading.grid.run_span(self.text, first.row, first.col..last.col.saturating_add(1))
    }

    /// Where to report what concerns the whole maze.
    fn top(&self) -> Span {
        let line = self.reading.block.body.start;
        match self.reading.grid.rows.iter().position(|row| !row.absent) {
            Some(row) => self.reading.grid.run_span(self.text, row as u32, 0..1),
            None => Span::on_line(line, 0..self.text.part(line, 0..60).len()),
        }
    }

    /// A fix for each place that these settings can be written to and would count in.
    fn setting(self, remedy: Remedy, settings: Vec<Setting>) -> Vec<Fix<'a>> {
        let stores = self.editor.stores();
        let fix = |&store: &Store| {
            let settings = settings.clone();
            Fix::new(remedy.clone(), move || Ok(Plan::setting(settings, store)))
                .stored_in(Some(store))
        };
        stores.iter().filter(|&&store| self.editor.would_count(&settings, store)).map(fix).collect()
    }

    fn walls(self, remedy: Remedy, cells: Vec<Cell>, wall: bool) -> Fix<'a> {
        Fix::new(remedy, move || self.editor.set_walls(cells, wall))
    }
}
