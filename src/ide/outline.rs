//! The lens above a maze, and its symbols.

use super::{Action, Snapshot, Solver};
use crate::maze::Cell;
use crate::messages::{End, msg};
use crate::text::{Pos, Span};

const MAX_EXIT_SYMBOLS: usize = 200;

pub struct Lens {
    pub span: Span,
    pub title: String,
    pub click: Click,
}

/// What a click on a lens does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Click {
    /// It shows how the maze was read.
    Explain,
    Preview,
    Perform(Action),
}

pub struct Symbol {
    pub span: Span,
    pub name: String,
}

impl Snapshot {
    pub fn lenses(&self) -> Vec<Lens> {
        let reading = self.reading();
        let Some(first) = reading.grid.rows.first() else { return Vec::new() };
        let (is_guest, takes_marks) =
            (reading.config.is_guest, self.can_solve() && self.editor().why_no_marks().is_none());
        let clicks = [
            (
                msg::lens_solve(),
                Click::Perform(Action::Solve),
                !is_guest && takes_marks && self.has_footing(),
            ),
            (
                msg::lens_shortest(),
                Click::Perform(Action::Shortest),
                !is_guest && takes_marks && self.has_path(),
            ),
            (
                msg::lens_clear(),
                Click::Perform(Action::Clear),
                !is_guest && reading.legend.has_marks(),
            ),
            (
                msg::lens_preview(),
                Click::Preview,
                is_guest || !takes_marks && self.can_solve() || !self.editor().is_alone,
            ),
        ];
        let clicks = clicks.into_iter().filter(|it| it.2).map(|it| (it.0, it.1));
        let verdict = (self.verdict(Solver::Stack), Click::Explain);
        let span = Span::empty(if reading.block.literal.is_some() {
            Pos::new(reading.block.top(), 0)
        } else {
            first.span.start
        });
        [verdict]
            .into_iter()
            .chain(clicks)
            .map(|(title, click)| Lens { span, title: self.headline(&title), click })
            .collect()
    }

    pub fn symbols(&self) -> Vec<Symbol> {
        let maze = self.maze();
        let start = maze.start.iter().map(|cell| (End::Start, cell));
        let exits = maze.exits.iter().take(MAX_EXIT_SYMBOLS);
        let ends = start.chain(exits.map(|cell| (End::Exit, cell)));
        let symbol = |(end, &cell): (End, &Cell)| Symbol {
            span: self.reading().grid.span(self.text(), cell),
            name: self.say(&msg::end_symbol(end, maze.label(cell))),
        };
        ends.filter(|it| maze.open.in_bounds(*it.1)).map(symbol).collect()
    }
}
