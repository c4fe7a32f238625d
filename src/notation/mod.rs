//! Text to maze and back: layouts, legends, endpoints, and where each cell stands in the text.

mod board;
mod border;
mod build;
mod census;
mod comments;
mod drawing;
mod endpoints;
mod glyph;
mod header;
mod layout;
mod legend;
mod masks;
mod not_a_maze;
mod outline;
mod paint;
mod place;
mod reading;
mod reshape;
mod rows;
mod sample;
mod seam;
mod shape;
mod size;
mod trail;

pub use board::Run;
pub use border::{Side, ring};
pub use comments::Pair;
pub use drawing::Drawing;
pub use endpoints::{Endpoints, Gap, Source, room_at};
pub use layout::movingai::defaults as movingai_defaults;
pub use legend::{Legend, Role};
pub use not_a_maze::NotAMaze;
pub use paint::Refusal;
pub use reading::Reading;
pub use rows::Row;
pub use size::SizeLine;
pub use trail::{Break, region_around};

use std::sync::Arc;

use crate::maze::{BitGrid, Cell, Maze};
use crate::settings::{Config, Layout, Settings};
use crate::text::Lines;

impl Reading {
    /// Has no cells if the text is [no maze](Self::not_a_maze).
    pub fn maze(&self) -> &Maze {
        &self.board.maze
    }

    pub fn not_a_maze(&self) -> Option<NotAMaze> {
        self.not_a_maze
    }

    pub fn layout(&self) -> Layout {
        self.outline.shape.layout
    }

    pub fn legend(&self) -> &Legend {
        &self.board.legend
    }

    /// What all sources say together.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn config(&self) -> &Arc<Config> {
        &self.config
    }

    /// The pairs of the file's `// maze:` comments.
    pub fn pairs(&self) -> &[Pair] {
        &self.comments.pairs
    }

    /// The pair that counts for `key`.
    pub fn pair(&self, key: &str) -> Option<&Pair> {
        self.comments.pair(key)
    }

    pub fn endpoints(&self) -> &Endpoints {
        &self.board.endpoints
    }

    pub fn is_bordered(&self) -> bool {
        self.board.border.exists
    }

    /// One for each row of the grid.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn size_line(&self) -> Option<SizeLine> {
        self.outline.size
    }

    /// Lines around the grid that may say something about it.
    pub fn unread_lines(&self, text: &dyn Lines) -> impl Iterator<Item = u32> {
        self.outline.unread.iter().copied().chain(self.outline.footer(text))
    }

    /// An empty line inside the grid, if two mazes may meet there.
    pub fn seam(&self, text: &dyn Lines) -> Option<u32> {
        seam::find(self, text)
    }

    /// The path that is drawn in the text. It may be a grid of no cells.
    pub fn drawn_path(&self) -> &BitGrid {
        &self.board.path
    }

    pub fn trail_break(&self) -> Option<Break> {
        self.trail_break
    }

    /// A path mark that no solver drew, and that may be a treasure of the user's own.
    pub fn stray_mark(&self) -> Option<Cell> {
        self.board.stray_mark()
    }

    /// Where the glyphs of the start or of the exits stand, in reading order.
    pub fn markers(&self, role: Role) -> &[Cell] {
        if role == Role::Start { &self.board.starts } else { &self.board.exits }
    }

    pub fn unknown_runs(&self) -> &[Run] {
        &self.board.unknown
    }

    pub fn has_unknown_in(&self, row: u32) -> bool {
        self.board.has_unknown_in(row)
    }

    /// A line of thin walls that has gained or lost a character, so that nothing after it fits.
    pub fn is_shifted(&self, row: u32) -> bool {
        self.layout() == Layout::Thin
            && self.rows[row as usize].filled != self.maze().open.cols()
            && self.has_unknown_in(row)
    }

    /// Whether some cell holds several glyphs, among which an endpoint may hide.
    pub fn has_crowded_cells(&self) -> bool {
        self.census.count(glyph::CROWDED) > 0
    }

    /// The glyphs in the text that have this role, and how often each occurs.
    pub fn glyphs_of(&self, role: Role) -> impl Iterator<Item = (char, u32)> {
        self.census.glyphs().filter(move |it| self.board.legend.role(it.0) == role)
    }

    pub fn has_marks(&self) -> bool {
        self.glyphs_of(Role::Path).chain(self.glyphs_of(Role::DeadEnd)).next().is_some()
    }

    /// What the text has in a cell. Endpoints that are set or assumed don't show here.
    pub fn role_at(&self, cell: Cell) -> Role {
        let board = &self.board;
        if board.is_unknown(cell) {
            Role::Unknown
        } else if !board.maze.open.get(cell) {
            Role::Wall
        } else if board.is_marker(cell) {
            if board.starts.binary_search(&cell).is_ok() { Role::Start } else { Role::Exit }
        } else if board.path.get(cell) {
            Role::Path
        } else if board.dead_ends.get(cell) {
            Role::DeadEnd
        } else {
            Role::Floor
        }
    }
}
