//! Reads drawings. The maze is their key: a block of lines is a drawing of it if its walls fall
//! where the maze's do, so no legend is needed.

mod cutting;
mod find;
mod fit;
mod glyph;
mod groups;
mod view;

use std::ops::Range;
use std::sync::OnceLock;

use super::lines::Line;
use super::piece::{Caption, Content, Drawing, Piece};
use crate::maze::Maze;
use find::Finder;
use fit::MANY_WALLS;
use glyph::Glyph;
use view::View;

/// Walls, floor, the two ends, the path, dead ends and one more.
const USUAL_GLYPHS: usize = 7;

/// A maze, as drawings are matched against it.
pub struct Key<'a> {
    pub maze: &'a Maze,
    /// They take a byte for each cell, so they wait for an output that can hold a drawing.
    views: OnceLock<Vec<View>>,
}

pub struct Found {
    /// Indices into the lines.
    pub lines: Range<usize>,
    pub piece: Piece,
    /// The lines can be nothing else.
    pub is_certain: bool,
}

impl<'a> Key<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        Self { maze, views: OnceLock::new() }
    }

    pub(super) fn drawings(&self, lines: &[Line]) -> Vec<Found> {
        // A drawing may leave out the border, and the blanks at the ends of its lines.
        let (rows, cols) = self.maze.size();
        let is_long = |line: &Line| 2 * (line.text.len() + 1) >= cols as usize;
        if lines.len() + 2 < rows as usize || !lines.iter().any(is_long) {
            return Vec::new();
        }
        let views = self.views.get_or_init(|| View::all(self.maze));
        let mut echoed_floor = None;
        let found = Finder::new(lines, views).filter_map(|block| {
            let content = groups::content(self.maze, &block, &mut echoed_floor);
            let is_numbered = matches!(content, Content::Drawing(Drawing::Numbered(_)));
            if !is_numbered && block.kinds > USUAL_GLYPHS && block.view.walls < MANY_WALLS {
                return None;
            }
            let is_binary = block.glyphs.iter().all(|it| matches!(it, Glyph::Number(0 | 1)));
            let is_proven = block.view.is_telling()
                && (block.is_exact || (!block.fit.is_mask() && block.view.walls >= MANY_WALLS));
            let is_certain = is_proven
                || (is_binary && block.is_exact && block.view.cols.min(block.view.rows) > 2);
            let piece = Piece {
                lines: (lines[block.lines.start].number, lines[block.lines.end - 1].number),
                content,
                caption: Caption::default().with(match block.fit.wall {
                    Some(Glyph::Text(first, _)) => u64::from(first) << 32,
                    _ => 0,
                }),
                is_plain: is_certain,
            };
            Some(Found { lines: block.lines, piece, is_certain })
        });
        found.collect()
    }
}
