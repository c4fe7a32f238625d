//! Shows the solution on the text without changing it: tokens and highlights.

use std::ops::Range;

use super::Snapshot;
use crate::maze::Cell;
use crate::notation::Role;
use crate::solve::shortest_between;
use crate::text::{Pos, Span};

/// More than any screen shows. Past these, an editor has to ask for the range that it needs.
const MAX_TOKENS: usize = 100_000;
const MAX_HIGHLIGHTED_CELLS: usize = 5_000;

/// Cells of one role, side by side on one line.
pub struct Token {
    pub span: Span,
    pub role: Role,
}

impl Snapshot {
    /// Where the text has marks, tokens follow them; otherwise they show the stack solver's.
    pub fn tokens(&self, lines: Range<u32>) -> Vec<Token> {
        let (reading, maze) = (self.reading(), self.maze());
        let shows_solution = self.can_solve() && !reading.has_marks();
        let role = |cell: Cell| match reading.role_at(cell) {
            role @ (Role::Wall | Role::Unknown) => role,
            _ if maze.start == Some(cell) => Role::Start,
            _ if maze.is_exit(cell) => Role::Exit,
            _ if shows_solution => self.solved_role(cell),
            role => role,
        };
        let mut tokens: Vec<Token> = Vec::new();
        for row in reading.rows_on(lines.clone()) {
            crate::cancel::checkpoint();
            let spans = reading.cell_spans(self.text(), row).into_iter().zip(0..maze.open.cols());
            for (span, col) in
                spans.filter(|(span, _)| span.start < span.end && lines.contains(&span.start.line))
            {
                match (role(Cell::new(row, col)), tokens.last_mut()) {
                    (Role::Floor | Role::Unknown, _) => {}
                    (role, Some(last)) if last.role == role && last.span.end == span.start => {
                        last.span.end = span.end
                    }
                    (role, _) => tokens.push(Token { span, role }),
                }
            }
            if tokens.len() >= MAX_TOKENS {
                tokens.truncate(MAX_TOKENS);
                break;
            }
        }
        tokens
    }

    /// A shortest way from the start to the cursor: of a very long one, the part near the cursor.
    pub fn highlights(&self, pos: Pos) -> Vec<Span> {
        let (reading, maze) = (self.reading(), self.maze());
        let target = reading
            .cell_at(self.text(), pos)
            .filter(|&it| maze.is_room(it) && self.analysis().reaches(it));
        let Some(path) = maze
            .start
            .zip(target)
            .and_then(|(start, target)| shortest_between(maze, start, &[target]))
        else {
            return Vec::new();
        };
        let mut cells: Vec<Cell> = path
            .cells()
            .skip((path.steps.len() + 1).saturating_sub(MAX_HIGHLIGHTED_CELLS))
            .collect();
        cells.sort_unstable();
        let is_beside = |a: &Cell, b: &Cell| {
            a.row == b.row && maze.step(*a, crate::maze::Direction::E) == Some(*b)
        };
        let span = |run: &[Cell]| {
            reading.run_span(self.text(), run[0].row, run[0].col..run[run.len() - 1].col + 1)
        };
        cells.chunk_by(is_beside).map(span).collect()
    }
}
