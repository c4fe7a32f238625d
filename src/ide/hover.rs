//! What a cell is, the verdict, and the solved maze.

use std::ops::Range;

use super::verdict::capitalised;
use super::{Snapshot, Solver};
use crate::maze::Cell;
use crate::notation::Role;
use crate::text::{Pos, Span, count, fence_for, printable};

/// Rows and columns: a maze up to the first size is drawn whole, a larger one as a window.
const WHOLE: (u32, u32) = (41, 81);
const WINDOW: (u32, u32) = (21, 61);

pub struct Hover {
    pub span: Span,
    pub title: String,
    /// Sentences in which the user's text stands only in code spans.
    pub paragraphs: Vec<String>,
    pub picture: Option<String>,
    pub footnote: Option<String>,
}

impl Hover {
    pub fn markdown(&self) -> String {
        self.joined(format!("**{}**", self.title), |picture| {
            let fence = fence_for(picture, 3);
            format!("{fence}maze\n{picture}\n{fence}")
        })
    }

    pub fn plain_text(&self) -> String {
        self.joined(self.title.clone(), str::to_owned)
    }

    fn joined(&self, title: String, framed: impl Fn(&str) -> String) -> String {
        let parts = [title].into_iter().chain(self.paragraphs.iter().cloned());
        let parts: Vec<String> =
            parts.chain(self.picture.as_deref().map(framed)).chain(self.footnote.clone()).collect();
        parts.join("\n\n")
    }
}

impl Snapshot {
    pub fn hover(&self, pos: Pos) -> Option<Hover> {
        let Some(cell) = self.reading().cell_at(self.text(), pos) else {
            return self.setting_hover(pos);
        };
        let mut verdict = capitalised(&self.verdict(Solver::Stack)) + ".";
        let mut picture = None;
        let mut footnote = format!("Read as: {}.", self.assumptions());
        if self.can_solve() {
            verdict += &self.comparison().unwrap_or_default();
            let (rows, cols) = self.window(cell);
            if (rows.len() as u32, cols.len() as u32)
                != (self.maze().open.rows(), self.maze().open.cols())
            {
                footnote = format!(
                    "Shown from {}. {footnote}",
                    self.maze().label(Cell::new(rows.start, cols.start))
                );
            }
            let lines =
                self.reading().excerpt(self.text(), rows, cols, |cell| self.solved_role(cell));
            picture = Some(
                lines
                    .iter()
                    .map(|line| printable(&line.replace('\t', " ")))
                    .collect::<Vec<_>>()
                    .join("\n"),
            );
        }
        let span = self.reading().span(self.text(), cell);
        Some(Hover {
            span,
            title: self.describe(cell),
            paragraphs: vec![verdict],
            picture,
            footnote: Some(footnote),
        })
    }

    /// How the stack solver's path compares with the best, or what would make a path.
    fn comparison(&self) -> Option<String> {
        let maze = self.maze();
        let Some(path) = &self.stack().path else {
            let walls = self.repair()?;
            return Some(format!(
                " Opening {} would make one: {}.",
                count(walls.len(), "wall"),
                maze.name_walls(walls)
            ));
        };
        let shortest = self.shortest()?;
        Some(match path.cost(maze.moves.diagonal_cost) > shortest.cost(maze.moves.diagonal_cost) {
            true => format!(" The shortest path has {}.", count(shortest.steps.len(), "step")),
            false => " No path is shorter.".to_owned(),
        })
    }

    fn describe(&self, cell: Cell) -> String {
        let (maze, role) = (self.maze(), self.reading().role_at(cell));
        if !maze.is_room(cell) {
            let thing = if role == Role::Wall { "Wall" } else { "Opening" };
            return if maze.is_post(cell) {
                "Post".to_owned()
            } else {
                format!("{thing} {}", maze.name_walls(&[cell]))
            };
        }
        let known = self.reading().endpoints();
        let endpoint = match (maze.start == Some(cell), maze.is_exit(cell)) {
            (true, _) if !known.is_premature(Role::Start) => "start, ",
            (_, true) if !known.is_premature(Role::Exit) => "exit, ",
            _ => "",
        };
        let state = match role {
            Role::Wall => "wall".to_owned(),
            Role::Unknown => "unknown glyph".to_owned(),
            _ if !self.can_solve() || !self.analysis().has_footing() => "floor".to_owned(),
            _ if !self.analysis().reaches(cell) => "sealed off from the start".to_owned(),
            _ if self.stack().dead_ends.get(cell) => "dead end".to_owned(),
            _ => match self.stack().path.as_ref().filter(|_| self.stack_path().get(cell)) {
                Some(path) => format!(
                    "on the path at step {}",
                    path.cells().take_while(|&it| it != cell).count()
                ),
                None => "never entered".to_owned(),
            },
        };
        format!("{} {endpoint}{state}", maze.label(cell))
    }

    fn window(&self, centre: Cell) -> (Range<u32>, Range<u32>) {
        let (rows, cols) = (self.maze().open.rows(), self.maze().open.cols());
        let most = if rows <= WHOLE.0 && cols <= WHOLE.1 { WHOLE } else { WINDOW };
        // An even start keeps a window of thin walls on its posts.
        let around = |centre: u32, most: u32, len: u32| {
            let start = centre.saturating_sub(most / 2).min(len.saturating_sub(most));
            let start = start - start % self.maze().stride();
            start..(start + most).min(len)
        };
        (around(centre.row, most.0, rows), around(centre.col, most.1, cols))
    }

    /// What a cell would hold after the action "solve".
    pub(super) fn solved_role(&self, cell: Cell) -> Role {
        match self.reading().role_at(cell) {
            role @ (Role::Wall | Role::Start | Role::Exit | Role::Unknown) => role,
            _ if self.stack_path().get(cell) => Role::Path,
            _ if self.stack().dead_ends.get(cell) => Role::DeadEnd,
            _ => Role::Floor,
        }
    }
}
