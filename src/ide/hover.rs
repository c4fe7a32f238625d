//! What a cell is, the verdict, and the solved maze.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::cell_name::name_cell;
use super::hover_picture::Picture;
use super::verdict::capitalised;
use super::{Snapshot, Solver};
use crate::maze::Cell;
use crate::notation::Role;
use crate::text::{Pos, Span, count};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HoverFormat {
    #[default]
    PlainText,
    Markdown,
    /// Markdown with HTML, in which the words stand beside an image.
    Illustrated,
}

pub struct Hover {
    pub span: Span,
    pub title: String,
    /// Sentences in which the user's text stands only in code spans.
    pub paragraphs: Vec<String>,
    pub picture: Option<Picture>,
    pub footnote: Option<String>,
}

impl Hover {
    pub fn format(&self, format: HoverFormat) -> String {
        match (format, &self.picture) {
            (HoverFormat::PlainText, picture) => {
                self.joined(self.title.clone(), picture.as_ref().map(Picture::text))
            }
            // In a narrow editor the words run on below the image. The table holds the float.
            (HoverFormat::Illustrated, Some(picture)) => format!(
                "<table><tr><td><img align=\"left\" alt=\"The solved maze\" \
                 src=\"data:image/svg+xml;base64,{}\">\n\n{}\n\n</td></tr></table>",
                BASE64_STANDARD.encode(picture.svg()),
                self.joined(format!("**{}**", self.title), None)
            ),
            _ => self.markdown(),
        }
    }

    pub fn markdown(&self) -> String {
        let block = self.picture.as_ref().map(|it| format!("```maze\n{}\n```", it.text()));
        self.joined(format!("**{}**", self.title), block)
    }

    fn joined(&self, title: String, picture: Option<String>) -> String {
        let parts = [title].into_iter().chain(self.paragraphs.iter().cloned());
        parts.chain(picture).chain(self.footnote.clone()).collect::<Vec<_>>().join("\n\n")
    }
}

impl Snapshot {
    pub fn hover(&self, pos: Pos) -> Option<Hover> {
        let is_inside = |cell: &Cell| {
            let row = self.reading().grid.rows[cell.row as usize].span;
            !self.reading().config.is_guest || row.touches(Span::empty(pos))
        };
        let Some(cell) = self.reading().cell_at(self.text(), pos).filter(is_inside) else {
            return self.setting_hover(pos);
        };
        let mut verdict = capitalised(&self.verdict(Solver::Stack)) + ".";
        let mut picture = None;
        let mut footnote = format!("Read as: {}.", self.assumptions());
        if self.can_solve() {
            verdict += &self.comparison().unwrap_or_default();
            let drawn =
                Picture::new(self.maze(), &self.stack().on_path, &self.stack().dead_ends, cell);
            if let Some(corner) = drawn.corner {
                footnote = format!("Shown from {}. {footnote}", self.maze().label(corner));
            }
            picture = Some(drawn);
        }
        let span = self.reading().grid.span(self.text(), cell);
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
            return capitalised(&name_cell(maze, cell));
        }
        let endpoint = match (maze.start == Some(cell), maze.is_exit(cell)) {
            (true, _) => "start, ",
            (_, true) => "exit, ",
            _ => "",
        };
        let state = match role {
            Role::Wall => "wall".to_owned(),
            _ if !self.can_solve() || !self.has_footing() => "floor".to_owned(),
            _ if !self.reaches(cell) => "sealed off from the start".to_owned(),
            _ if self.stack().dead_ends.get(cell) => "dead end".to_owned(),
            _ => match self.stack().path.as_ref().filter(|_| self.stack().on_path.get(cell)) {
                Some(path) => format!(
                    "on the path at step {}",
                    path.cells().take_while(|&it| it != cell).count()
                ),
                None => "never entered".to_owned(),
            },
        };
        format!("{} {endpoint}{state}", maze.label(cell))
    }
}
