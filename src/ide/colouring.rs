//! Shows the solution on the text without changing it: tokens and highlights.

use std::ops::Range;

use super::Snapshot;
use crate::maze::Cell;
use crate::notation::Role;
use crate::solve::Router;
use crate::text::{Pos, Span};

/// More than any screen shows.
const MAX_HIGHLIGHTED_CELLS: usize = 5_000;

/// Cells of one role, side by side on one line.
pub struct Token {
    pub span: Span,
    pub role: Role,
}

impl Snapshot {
    /// Those of all mazes on some lines, up to a limit.
    pub fn tokens(&self, lines: Range<u32>, most: usize) -> Vec<Token> {
        let mut tokens: Vec<Token> = Vec::new();
        self.mazes_on(lines.clone())
            .for_each(|maze| maze.add_tokens(lines.clone(), most, &mut tokens));
        // Where rows share their lines, they don't come in the text's order.
        if !tokens.is_sorted_by_key(|token| token.span) {
            tokens.sort_by_key(|token| token.span);
        }
        tokens.truncate(most);
        tokens
    }

    pub(super) fn mazes_on(&self, lines: Range<u32>) -> impl Iterator<Item = Self> {
        self.mazes().filter(move |maze| !maze.reading().grid.rows_on(lines.clone()).is_empty())
    }

    /// Where the text has marks, tokens follow them; otherwise they show the stack solver's.
    fn add_tokens(&self, lines: Range<u32>, most: usize, tokens: &mut Vec<Token>) {
        let (reading, maze) = (self.reading(), self.maze());
        let solution = (self.can_solve() && !reading.legend.has_marks())
            .then(|| (&self.stack().on_path, &self.stack().dead_ends));
        let role = |cell: Cell| match (reading.role_at(cell), solution) {
            (Role::Wall, _) => Role::Wall,
            _ if maze.start == Some(cell) => Role::Start,
            _ if maze.is_exit(cell) => Role::Exit,
            (Role::Floor | Role::Item, Some((path, _))) if path.get(cell) => Role::Path,
            (Role::Floor | Role::Item, Some((_, dead_ends))) if dead_ends.get(cell) => {
                Role::DeadEnd
            }
            (role, _) => role,
        };
        for row in reading.grid.rows_on(lines.clone()) {
            crate::cancel::checkpoint();
            let cells = reading.grid.cells_in(self.text(), row, 0..maze.open.cols());
            for (cell, span) in
                cells.filter(|(_, span)| span.start < span.end && lines.contains(&span.start.line))
            {
                match (role(cell), tokens.last_mut()) {
                    (Role::Floor | Role::Item, _) => {}
                    (role, Some(last)) if last.role == role && last.span.end == span.start => {
                        last.span.end = span.end
                    }
                    (role, _) => tokens.push(Token { span, role }),
                }
            }
            if tokens.len() >= most {
                break;
            }
        }
    }

    /// A shortest way from the start to the cursor: of a very long one, the part near the cursor.
    pub fn highlights(&self, pos: Pos) -> Vec<Span> {
        let (reading, maze) = (self.reading(), self.maze());
        let target =
            reading.cell_at(self.text(), pos).filter(|&it| maze.is_room(it) && self.reaches(it));
        let Some(path) = maze
            .start
            .zip(target)
            .and_then(|(start, target)| Router::new(maze).path(start, &[target]))
        else {
            return Vec::new();
        };
        let mut cells: Vec<Cell> = path
            .cells()
            .skip((path.steps.len() + 1).saturating_sub(MAX_HIGHLIGHTED_CELLS))
            .collect();
        cells.sort_unstable();
        let is_beside = |a: &Cell, b: &Cell| {
            reading.grid.shape.format.is_linewise()
                && a.row == b.row
                && maze.step(*a, crate::maze::Direction::E) == Some(*b)
        };
        let span = |run: &[Cell]| {
            reading.grid.run_span(self.text(), run[0].row, run[0].col..run[run.len() - 1].col + 1)
        };
        cells.chunk_by(is_beside).map(span).collect()
    }
}
