//! What a cell is, the verdict, and the solved maze.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::cell_name::{end_at, name_cell};
use super::hover_picture::Picture;
use super::{Snapshot, Solver};
use crate::maze::Cell;
use crate::messages::{Locale, Message, msg};
use crate::notation::Role;
use crate::text::{Pos, Span};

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
    pub locale: Locale,
}

impl Hover {
    pub fn format(&self, format: HoverFormat) -> String {
        match (format, &self.picture) {
            (HoverFormat::PlainText, picture) => {
                self.joined(self.title.clone(), picture.as_ref().map(Picture::text))
            }
            // In a narrow editor the words run on below the image. The table holds the float.
            (HoverFormat::Illustrated, Some(picture)) => format!(
                "<table><tr><td><img align=\"left\" alt=\"{}\" \
                 src=\"data:image/svg+xml;base64,{}\">\n\n{}\n\n</td></tr></table>",
                self.locale.say(&msg::solved_maze_image()),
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
        let mut verdict = msg::sentence(self.verdict(Solver::Stack));
        let mut picture = None;
        let mut footnote = msg::read_as(self.assumptions());
        if self.can_solve() {
            verdict = self.comparison().into_iter().fold(verdict, msg::sentences);
            let drawn =
                Picture::new(self.maze(), &self.stack().on_path, &self.stack().dead_ends, cell);
            if let Some(corner) = drawn.corner {
                footnote = msg::sentences(msg::shown_from(self.maze().label(corner)), footnote);
            }
            picture = Some(drawn);
        }
        let span = self.reading().grid.span(self.text(), cell);
        Some(Hover {
            span,
            title: self.headline(&self.describe(cell)),
            paragraphs: vec![self.headline(&verdict)],
            picture,
            footnote: Some(self.say(&footnote)),
            locale: self.reading().locale(),
        })
    }

    /// How the stack solver's path compares with the best, or what would make a path.
    fn comparison(&self) -> Option<Message> {
        let maze = self.maze();
        let Some(path) = &self.stack().path else {
            let walls = self.repair()?;
            return Some(msg::opening_would_help(walls.len(), maze.name_walls(walls)));
        };
        let shortest = self.shortest()?;
        Some(match path.cost(maze.moves.diagonal_cost) > shortest.cost(maze.moves.diagonal_cost) {
            true => msg::shortest_has(shortest.steps.len()),
            false => msg::none_is_shorter(),
        })
    }

    fn describe(&self, cell: Cell) -> Message {
        let (maze, role) = (self.maze(), self.reading().role_at(cell));
        if !maze.is_room(cell) {
            return name_cell(maze, cell);
        }

        let state = match role {
            Role::Wall => msg::state_wall(),
            _ if !self.can_solve() || !self.has_footing() => msg::state_floor(),
            _ if !self.reaches(cell) => msg::state_sealed(),
            _ if self.stack().dead_ends.get(cell) => msg::state_dead_end(),
            _ => match self.stack().path.as_ref().filter(|_| self.stack().on_path.get(cell)) {
                Some(path) => msg::state_on_path(path.cells().take_while(|&it| it != cell).count()),
                None => msg::state_never_entered(),
            },
        };
        match end_at(maze, cell) {
            Some(end) => msg::end_is(maze.label(cell), end, state),
            None => msg::cell_is(maze.label(cell), state),
        }
    }
}
