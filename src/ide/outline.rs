//! The lens above a maze, and its symbols.

use super::verdict::capitalised;
use super::{Action, Snapshot, Solver};
use crate::maze::Cell;
use crate::notation::Role;
use crate::text::Span;

const MAX_EXIT_SYMBOLS: usize = 200;

pub struct Lens {
    pub span: Span,
    pub title: String,
    pub action: Option<Action>,
}

pub struct Symbol {
    pub span: Span,
    pub name: String,
}

impl Snapshot {
    pub fn lenses(&self) -> Vec<Lens> {
        let Some(first) = self.reading().rows().first() else { return Vec::new() };
        let actions = [
            ("Solve", Action::Solve, self.can_solve() && self.analysis().has_footing()),
            ("Shortest path", Action::Shortest, self.can_solve() && self.has_path()),
            ("Clear", Action::Clear, self.reading().has_marks()),
        ];
        let actions = actions.into_iter().filter(|it| it.2).map(|it| (it.0.to_owned(), Some(it.1)));
        let verdict = (capitalised(&self.verdict(Solver::Stack)), None);
        let span = Span::empty(first.span.start);
        [verdict]
            .into_iter()
            .chain(actions)
            .map(|(title, action)| Lens { span, title, action })
            .collect()
    }

    pub fn symbols(&self) -> Vec<Symbol> {
        let maze = self.maze();
        let shown =
            |role, most| if self.reading().endpoints().is_premature(role) { 0 } else { most };
        let start = maze.start.iter().take(shown(Role::Start, 1)).map(|cell| ("start", cell));
        let exits = maze.exits.iter().take(shown(Role::Exit, MAX_EXIT_SYMBOLS));
        let ends = start.chain(exits.map(|cell| ("exit", cell)));
        let symbol = |(name, &cell): (&str, &Cell)| Symbol {
            span: self.reading().span(self.text(), cell),
            name: format!("{name} {}", maze.label(cell)),
        };
        ends.filter(|it| maze.open.in_bounds(*it.1)).map(symbol).collect()
    }
}
