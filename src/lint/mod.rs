//! Finds a maze's faults, and fixes them.

mod analysis;
mod explain;
mod report;
mod rules;

pub use analysis::Analysis;
pub use explain::{explain, manual};
pub use report::{Diagnostic, MAX_DIAGNOSTICS};
pub use rules::RULES;

use crate::maze::{Cell, Maze};
use crate::notation::{Reading, Refusal};
use crate::settings::{Level, Profile, Settings};
use crate::text::{Edit, Lines, Span};
use report::Report;

pub struct Rule {
    pub name: &'static str,
    pub level: Level,
    /// The profile that makes it a warning.
    pub profile: Option<Profile>,
    /// Whether a solution would be a guess while this rule finds an error.
    pub stops_solving: bool,
    pub summary: &'static str,
    /// Markdown, with an example that the tests hold to firing.
    pub doc: &'static str,
    check: fn(&Context, &mut Report),
    fixes: for<'a> fn(Context<'a>, &'a Diagnostic) -> Vec<Fix<'a>>,
}

impl Rule {
    const fn new(name: &'static str, level: Level, check: fn(&Context, &mut Report)) -> Self {
        let fixes = |_: Context, _: &Diagnostic| Vec::new();
        Self {
            name,
            level,
            profile: None,
            stops_solving: false,
            summary: "",
            doc: "",
            check,
            fixes,
        }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        RULES.iter().copied().find(|rule| rule.name == name)
    }

    fn level_under(&self, settings: &Settings) -> Level {
        let is_raised = self.profile.is_some() && self.profile == settings.profile;
        let usual = if is_raised { Level::Warning } else { self.level };
        settings.levels.get(self.name).copied().unwrap_or(usual)
    }
}

/// A change that mends a diagnostic. Its edits are made only when it is chosen.
pub struct Fix<'a> {
    pub title: String,
    /// It leaves the maze as it reads.
    pub is_safe: bool,
    edits: Box<dyn FnOnce() -> Result<Vec<Edit>, Refusal> + 'a>,
}

impl<'a> Fix<'a> {
    fn new(title: impl Into<String>, edits: impl FnOnce() -> Vec<Edit> + 'a) -> Self {
        Self::fallible(title, || Ok(edits()))
    }

    fn fallible(
        title: impl Into<String>,
        edits: impl FnOnce() -> Result<Vec<Edit>, Refusal> + 'a,
    ) -> Self {
        Self { title: title.into(), is_safe: false, edits: Box::new(edits) }
    }

    pub fn edits(self) -> Result<Vec<Edit>, Refusal> {
        (self.edits)()
    }
}

/// What a rule looks at.
#[derive(Clone, Copy)]
struct Context<'a> {
    text: &'a dyn Lines,
    analysis: &'a Analysis,
    reading: &'a Reading,
    maze: &'a Maze,
}

impl<'a> Context<'a> {
    fn new(analysis: &'a Analysis, text: &'a dyn Lines) -> Self {
        Self { text, analysis, reading: analysis.reading(), maze: analysis.reading().maze() }
    }

    /// Of cells in reading order, those side by side with the first: a span can't be a column.
    fn span(&self, cells: &[Cell]) -> Span {
        let Some(&first) = cells.first() else { return self.top() };
        let beside = cells
            .windows(2)
            .take_while(|it| it[1].row == first.row && it[1].col - it[0].col <= self.maze.stride());
        let last = cells[beside.count()];
        self.reading.run_span(self.text, first.row, first.col..last.col.saturating_add(1))
    }

    /// Where to report what concerns the whole file.
    fn top(&self) -> Span {
        match self.reading.rows().iter().position(|row| !row.absent) {
            Some(row) => self.reading.run_span(self.text, row as u32, 0..1),
            None => Span::on_line(0, 0..self.text.part(0, 0..60).len()),
        }
    }

    /// A fix that writes a setting into the file, unless `--set` would overrule it.
    fn setting(
        self,
        title: impl Into<String>,
        values: Vec<(&'static str, String)>,
    ) -> Option<Fix<'a>> {
        let forced = &self.reading.config().forced;
        let mut wished = Settings::default();
        values
            .iter()
            .try_for_each(|(key, value)| wished.set(key, &value.replace(' ', "space")))
            .ok()?;
        let takes_effect = !forced.conflicts_with(&wished);
        takes_effect.then(|| Fix::new(title, move || self.reading.set(self.text, &values)))
    }

    fn walls(self, title: impl Into<String>, cells: Vec<Cell>, wall: bool) -> Fix<'a> {
        Fix::new(title, move || self.reading.set_walls(self.text, cells, wall))
    }
}

impl Analysis {
    /// The gravest first, and at most [`MAX_DIAGNOSTICS`].
    pub fn diagnostics(&self, text: &dyn Lines) -> Vec<Diagnostic> {
        report::run(&Context::new(self, text))
    }

    pub fn fixes<'a>(&'a self, text: &'a dyn Lines, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
        (diagnostic.rule.fixes)(Context::new(self, text), diagnostic)
    }

    /// Every safe fix. Each mends all faults of its kind, so one is enough.
    pub fn safe_fixes<'a>(
        &'a self,
        text: &'a dyn Lines,
        diagnostics: &'a [Diagnostic],
    ) -> Option<Fix<'a>> {
        let mendable = diagnostics.iter().filter(|it| it.has_safe_fix);
        mendable.flat_map(|it| self.fixes(text, it)).find(|fix| fix.is_safe)
    }
}
