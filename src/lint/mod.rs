//! Finds a maze's faults, and fixes them.

mod explain;
mod reach;
mod report;
mod rules;

pub use explain::{explain, manual};
pub use reach::{Label, Reach};
pub use report::{Diagnostic, MAX_DIAGNOSTICS};
pub use rules::{BAD_SETTING, RULES, SEALED_REGION, UNREACHABLE_EXIT};

use crate::maze::{Cell, Maze};
use crate::notation::{Editor, Plan, Reading, Refusal, Setting, Store};
use crate::settings::{FILE_NAME, Level, Profile, Settings};
use crate::text::{Lines, Span};
use report::Report;

pub struct Rule {
    pub name: &'static str,
    pub level: Level,
    /// The profile that gives it another level.
    pub profile: Option<(Profile, Level)>,
    pub summary: &'static str,
    /// Markdown, with an example that the tests hold to firing.
    pub doc: &'static str,
    check: fn(&Context, &mut Report),
    fixes: for<'a> fn(Context<'a>, &'a Diagnostic) -> Vec<Fix<'a>>,
}

impl Rule {
    const fn new(name: &'static str, level: Level, check: fn(&Context, &mut Report)) -> Self {
        let fixes = |_: Context, _: &Diagnostic| Vec::new();
        Self { name, level, profile: None, summary: "", doc: "", check, fixes }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        RULES.iter().copied().find(|rule| rule.name == name)
    }

    pub fn level_under(&self, settings: &Settings) -> Level {
        let raised = self.profile.filter(|it| Some(it.0) == settings.profile).map(|it| it.1);
        settings.levels.get(self.name).copied().or(raised).unwrap_or(self.level)
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// A change that mends a diagnostic. Its edits are made only when it is chosen.
pub struct Fix<'a> {
    pub title: String,
    /// It leaves the maze as it reads.
    pub is_safe: bool,
    plan: Box<dyn FnOnce() -> Result<Plan, Refusal> + 'a>,
}

impl<'a> Fix<'a> {
    fn new(title: impl Into<String>, plan: impl FnOnce() -> Result<Plan, Refusal> + 'a) -> Self {
        Self { title: title.into(), is_safe: false, plan: Box::new(plan) }
    }

    pub fn plan(self) -> Result<Plan, Refusal> {
        (self.plan)()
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
        report::run(&self)
    }

    pub fn fixes(self, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
        (diagnostic.rule.fixes)(self, diagnostic)
    }

    /// Every safe fix. Each mends all faults of its kind, so one is enough.
    pub fn safe_fix(self, diagnostics: &'a [Diagnostic]) -> Option<Fix<'a>> {
        diagnostics
            .iter()
            .filter(|it| it.has_safe_fix)
            .flat_map(|it| self.fixes(it))
            .find(|fix| fix.is_safe)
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
    fn setting(self, title: impl Into<String>, settings: Vec<Setting>) -> Vec<Fix<'a>> {
        let (title, stores) = (title.into(), self.editor.stores());
        let fix = |&store: &Store| {
            let settings = settings.clone();
            Fix::new(titled(&title, store), move || Ok(Plan::setting(settings, store)))
        };
        stores.iter().filter(|&&store| self.editor.would_count(&settings, store)).map(fix).collect()
    }

    fn walls(self, title: impl Into<String>, cells: Vec<Cell>, wall: bool) -> Fix<'a> {
        Fix::new(title, move || self.editor.set_walls(cells, wall))
    }
}

fn titled(title: &str, store: Store) -> String {
    match store {
        Store::Comment => title.to_owned(),
        Store::Toml => format!("{title}, in {FILE_NAME}"),
    }
}
