//! The grid as sets of cells, one bit each.

use std::ops::Range;

use super::border::Border;
use crate::maze::{BitGrid, Cell, Maze, Walls};
use crate::notation::glyph::DISPUTED;
use crate::notation::grid::{Grid, split};
use crate::notation::legend::{FIRST_DEAD_END, INKS, Inference};
use crate::solve::GridChange;
use crate::text::Lines;

const EVEN_COLUMNS: u64 = 0x5555_5555_5555_5555;

// The planes that a glyph's cells can go into. Those of the inks follow.
const PLAIN: u8 = 0;
const WALL: u8 = 1;
const ITEM: u8 = 2;
const FIRST_INK: u8 = 3;
const PLANES: usize = FIRST_INK as usize + INKS.len();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Class {
    plane: u8,
    /// Its cells are few, and are listed too.
    is_listed: bool,
}

/// What becomes of each code, and of the cells that a short row lacks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Classes {
    by_code: Vec<(u8, Class)>,
    missing: u8,
}

impl Classes {
    pub fn new(inference: &Inference, plain: Option<usize>) -> Self {
        let (glyphs, best, inks) = (&inference.evidence.glyphs, &inference.best, inference.inks());
        let mut by_code = Vec::new();
        for (place, seen) in glyphs.iter().enumerate() {
            let is_marker = [best.ends.start, best.ends.exit].contains(&Some(place));
            let plane = match inks.iter().position(|ink| *ink == Some(&seen.glyph)) {
                _ if best.walls.contains(&place) || best.outside == Some(place) => WALL,
                Some(ink) => FIRST_INK + ink as u8,
                None if is_marker || plain == Some(place) => PLAIN,
                None => ITEM,
            };
            // Clearing brings back only one spelling of the floor, so the others take no marks.
            let plane =
                |nth: usize| if plane == PLAIN && !is_marker && nth > 0 { ITEM } else { plane };
            let is_listed = is_marker || seen.glyph == DISPUTED;
            by_code.extend(
                seen.codes
                    .iter()
                    .enumerate()
                    .map(|(nth, &code)| (code, Class { plane: plane(nth), is_listed })),
            );
        }
        let missing = match plain.or(best.floor) {
            _ if best.outside.is_some() => WALL,
            Some(floor) if glyphs[floor].glyph != " " && plain.is_some() => ITEM,
            _ => PLAIN,
        };
        Self { by_code, missing }
    }

    /// Whether rows that hold only `codes` come out the same under both.
    pub fn agree_on(&self, other: &Self, codes: &[u8]) -> bool {
        let class = |classes: &Self, code: u8| {
            classes.by_code.iter().find(|it| it.0 == code).map(|it| it.1)
        };
        self.missing == other.missing
            && codes.iter().all(|&code| class(self, code) == class(other, code))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Board {
    pub maze: Maze,
    pub border: Border,
    pub classes: Classes,
    /// Open cells with a glyph of the user's own. Like each ink, it has no cells until it needs them.
    pub items: BitGrid,
    /// The cells of each glyph that we may draw with, whoever put it there.
    pub inks: [BitGrid; INKS.len()],
    /// The cells of endpoints' glyphs and of disputed walls, in reading order, with their codes.
    pub listed: Vec<(Cell, u8)>,
}

/// What reading some rows again changed.
pub struct Patch {
    pub walls: GridChange,
    /// Something that a drawn path may run over came, went or moved.
    pub touched_trail: bool,
}

impl Board {
    pub fn new(text: &dyn Lines, grid: &mut Grid, cols: u32, classes: Classes) -> Self {
        let maze =
            Maze { open: BitGrid::new(0, cols), walls: grid.kind().walls, ..Maze::default() };
        let mut board = Self { maze, classes, ..Self::default() };
        board.splice(text, grid, 0..0, grid.rows.len() as u32);
        board
    }

    /// Replaces the rows `old` with `count` of the grid's.
    pub fn splice(
        &mut self,
        text: &dyn Lines,
        grid: &mut Grid,
        old: Range<u32>,
        count: u32,
    ) -> Patch {
        let (width, resized) = (self.maze.open.words_per_row(), old.len() as u32 != count);
        if resized {
            let planes =
                [&mut self.items].into_iter().chain(&mut self.inks).filter(|it| it.cols() > 0);
            planes
                .chain([&mut self.maze.open])
                .for_each(|plane| plane.splice_rows(old.clone(), count));
        }
        let mut class_of = [Class::default(); 256];
        self.classes.by_code.iter().for_each(|&(code, class)| class_of[usize::from(code)] = class);
        let inside = u64::MAX >> (width as u32 * 64 - self.maze.open.cols());
        let (mut first_word, mut end_word) = if resized { (0, width) } else { (width, 0) };
        let (mut listed, mut touched_trail) = (Vec::new(), resized);
        let mut masks = vec![0_u64; PLANES * width];
        for row in old.start..old.start + count {
            let codes = grid.decode(text, row).0;
            let codes = &codes[..codes.len().min(self.maze.open.cols() as usize)];
            let mut used = 1 << PLAIN | 1 << WALL;
            split(
                codes,
                #[inline(always)]
                |word, code, mask| {
                    let Class { plane, is_listed } = class_of[usize::from(code)];
                    masks[usize::from(plane) * width + word] |= mask;
                    used |= 1_u16 << plane;
                    if is_listed {
                        listed.extend(
                            BitGrid::bits(mask)
                                .map(|bit| (Cell::new(row, word as u32 * 64 + bit), code)),
                        );
                    }
                },
            );
            if codes.len() < self.maze.open.cols() as usize {
                let missing = &mut masks[usize::from(self.classes.missing) * width..][..width];
                missing[codes.len() / 64] |= u64::MAX << (codes.len() % 64);
                missing[codes.len() / 64 + 1..].fill(u64::MAX);
                missing[width - 1] &= inside;
                used |= 1 << self.classes.missing;
            }

            let posts =
                if self.maze.walls == Walls::Thin && row % 2 == 0 { EVEN_COLUMNS } else { 0 };
            let walls = &mut masks[usize::from(WALL) * width..][..width];
            walls[width - 1] |= !inside;
            for (word, (open, wall)) in
                self.maze.open.row_mut(row).iter_mut().zip(walls).enumerate()
            {
                let now = !(std::mem::take(wall) | posts);
                if std::mem::replace(open, now) != now {
                    (first_word, end_word) = (first_word.min(word), end_word.max(word + 1));
                }
            }
            for (plane, cells) in (ITEM..).zip([&mut self.items].into_iter().chain(&mut self.inks))
            {
                if used >> plane & 1 == 1 && cells.cols() == 0 {
                    *cells = self.maze.open.blank();
                }
                if cells.cols() > 0 {
                    let words =
                        cells.row_mut(row).iter_mut().zip(&mut masks[usize::from(plane) * width..]);
                    let changed = words.fold(0, |changed, (old, new)| {
                        changed | (std::mem::replace(old, *new) ^ std::mem::take(new))
                    });
                    touched_trail |= changed != 0 && plane < FIRST_INK + FIRST_DEAD_END as u8;
                }
            }
        }

        listed.sort_unstable();
        let first_from = |row: u32| self.listed.partition_point(|it| it.0.row < row);
        let replaced = first_from(old.start)..first_from(old.end);
        for (cell, _) in self.listed[replaced.end..].iter_mut().filter(|_| resized) {
            cell.row = cell.row - old.end + old.start + count;
        }
        touched_trail |= self.listed[replaced.clone()] != listed;
        self.listed.splice(replaced, listed);

        let words = first_word.min(end_word)..end_word;
        let on_ring = words.start == 0
            || words.end == width
            || old.start == 0
            || old.end == self.maze.open.rows();
        if !words.is_empty() && on_ring {
            self.border = Border::of(&self.maze);
        }
        Patch { walls: GridChange { rows: old, new_rows: count, words }, touched_trail }
    }

    /// The listed cells that hold one of `codes`.
    pub fn cells_of<'a>(&'a self, codes: &'a [u8]) -> impl Iterator<Item = Cell> + 'a {
        self.listed.iter().filter(|it| codes.contains(&it.1)).map(|it| it.0)
    }

    pub fn is_listed(&self, cell: Cell) -> bool {
        self.listed.binary_search_by_key(&cell, |it| it.0).is_ok()
    }
}
