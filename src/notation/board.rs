//! The grid under one legend: its walls, its marks and its markers.

use std::ops::Range;

use super::border::Border;
use super::endpoints::{Endpoints, Gap, Source, room_at};
use super::layout::Format;
use super::legend::{Legend, Role};
use super::masks::Decoder;
use super::rows::Row;
use crate::maze::{BitGrid, Cell, Coords, Maze, Walls};
use crate::settings::{Layout, Settings};
use crate::solve::GridChange;
use crate::text::Lines;

const ODD_COLUMNS: u64 = 0xaaaa_aaaa_aaaa_aaaa;

#[derive(Clone, Debug, Default)]
pub struct Board {
    pub legend: Legend,
    /// An unknown glyph is open here, so that it causes no second diagnostic.
    pub maze: Maze,
    /// The drawn marks. Each is a grid of no cells until there is a mark to put in it.
    pub path: BitGrid,
    pub dead_ends: BitGrid,
    /// Where start glyphs, exit glyphs and unknown glyphs stand, in reading order.
    pub starts: Vec<Cell>,
    pub exits: Vec<Cell>,
    pub unknown: Vec<Run>,
    pub border: Border,
    pub endpoints: Endpoints,
}

/// Cells side by side in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub first: Cell,
    pub len: u32,
}

/// What reading some rows again changed.
pub struct Patch {
    pub grid: GridChange,
    /// A path mark or a marker came, went or moved.
    pub touched_trail: bool,
}

impl Board {
    pub fn new(legend: Legend, format: Format, cols: u32) -> Self {
        let walls = if format.is_thin() { Walls::Thin } else { Walls::Blocks };
        Self {
            legend,
            maze: Maze { open: BitGrid::new(0, cols), walls, ..Maze::default() },
            ..Self::default()
        }
    }

    /// Replaces the rows `old` with `new`.
    pub fn splice(
        &mut self,
        text: &dyn Lines,
        format: Format,
        old: Range<u32>,
        new: &[Row],
    ) -> Patch {
        let count = new.len() as u32;
        let width = self.maze.open.words_per_row();
        let resized = old.len() != new.len();
        if resized {
            self.maze.open.splice_rows(old.clone(), count);
            for marks in
                [&mut self.path, &mut self.dead_ends].into_iter().filter(|it| it.cols() > 0)
            {
                marks.splice_rows(old.clone(), count);
            }
        }

        let (mut starts, mut exits, mut unknown) = (Vec::new(), Vec::new(), Vec::<Run>::new());
        let (mut first_word, mut end_word) = if resized { (0, width) } else { (width, 0) };
        let mut touched_trail = resized;
        let mut decoder = Decoder::default();
        let mut masks = vec![[0_u64; 7]; width];
        for (row, index) in new.iter().zip(old.start..) {
            crate::cancel::checkpoint();
            masks.fill([0; 7]);
            decoder.decode(format, &text.slice(row.span)).split(
                #[inline(always)]
                |word, glyph, mask| {
                    if let Some(masks) = masks.get_mut(word) {
                        masks[self.legend.role(glyph) as usize] |= mask;
                    }
                },
            );
            if let Some(last) = masks.last_mut() {
                let inside = u64::MAX >> (width as u32 * 64 - self.maze.open.cols());
                *last = last.map(|mask| mask & inside);
                last[Role::Wall as usize] |= !inside;
            }

            let posts =
                if self.maze.walls == Walls::Thin && index % 2 == 0 { !ODD_COLUMNS } else { 0 };
            for (word, (open, masks)) in
                self.maze.open.row_mut(index).iter_mut().zip(&masks).enumerate()
            {
                let now = !(masks[Role::Wall as usize] | posts);
                if std::mem::replace(open, now) != now {
                    (first_word, end_word) = (first_word.min(word), end_word.max(word + 1));
                }
            }
            let of = |role: Role| masks.iter().map(move |masks| masks[role as usize]);
            touched_trail |= store_marks(&mut self.path, &self.maze.open, index, of(Role::Path));
            store_marks(&mut self.dead_ends, &self.maze.open, index, of(Role::DeadEnd));
            self.collect_rare(index, &masks, [&mut starts, &mut exits], &mut unknown);
        }

        touched_trail |= replace(&mut self.starts, |cell| &mut cell.row, &old, count, starts);
        touched_trail |= replace(&mut self.exits, |cell| &mut cell.row, &old, count, exits);
        replace(&mut self.unknown, |run| &mut run.first.row, &old, count, unknown);
        let words = first_word.min(end_word)..end_word;
        let on_ring = words.start == 0
            || words.end == width
            || old.start == 0
            || old.end == self.maze.open.rows();
        if !words.is_empty() && on_ring {
            self.border = Border::of(&self.maze);
        }
        Patch { grid: GridChange { rows: old, new_rows: count, words }, touched_trail }
    }

    fn collect_rare(
        &self,
        row: u32,
        masks: &[[u64; 7]],
        markers: [&mut Vec<Cell>; 2],
        unknown: &mut Vec<Run>,
    ) {
        for (masks, word) in masks.iter().zip(0..) {
            let [starts, exits, strangers] =
                [Role::Start, Role::Exit, Role::Unknown].map(|role| masks[role as usize]);
            for bit in BitGrid::bits(starts | exits | strangers) {
                let cell = Cell::new(row, word * 64 + bit);
                let is_door = self.maze.open.on_ring(cell) && !self.maze.is_post(cell);
                if strangers >> bit & 1 == 0 && (self.maze.is_room(cell) || is_door) {
                    markers[(exits >> bit & 1) as usize].push(cell);
                    continue;
                }
                match unknown.last_mut() {
                    Some(run) if run.first.row == row && run.first.col + run.len == cell.col => {
                        run.len += 1
                    }
                    _ => unknown.push(Run { first: cell, len: 1 }),
                }
            }
        }
    }

    pub fn is_unknown(&self, cell: Cell) -> bool {
        let before = &self.unknown[..self.unknown.partition_point(|run| run.first <= cell)];
        before
            .last()
            .is_some_and(|run| run.first.row == cell.row && cell.col < run.first.col + run.len)
    }

    pub fn has_unknown_in(&self, row: u32) -> bool {
        self.unknown.binary_search_by_key(&row, |run| run.first.row).is_ok()
    }

    /// Whether a start or exit glyph stands here.
    pub fn is_marker(&self, cell: Cell) -> bool {
        self.starts.binary_search(&cell).is_ok() || self.exits.binary_search(&cell).is_ok()
    }

    /// Settles what depends on the whole grid and on the settings: moves, endpoints and gaps.
    pub fn settle(&mut self, rows: &[Row], settings: &Settings, layout: Layout) {
        let origin = settings.origin.unwrap_or(0);
        (self.maze.moves, self.maze.origin) = (settings.moves(), origin);
        let maze = &self.maze;
        let typed = |Coords(row, col)| {
            maze.cell_at(Coords(row.wrapping_sub(origin), col.wrapping_sub(origin)))
        };
        let marked = |&cell: &Cell| room_at(maze, cell);
        let start = settings.start.map(typed).or_else(|| self.starts.first().map(marked));
        let mut exits: Vec<Cell> = match &settings.exits {
            Some(exits) => exits.iter().copied().map(typed).collect(),
            None => self.exits.iter().map(marked).collect(),
        };
        exits.sort();
        exits.dedup();

        let by_glyph = if self.legend.guesses_endpoints { Source::Digit } else { Source::Marked };
        let source = |is_set: bool| if is_set { Source::Set } else { by_glyph };
        self.endpoints = Endpoints {
            start: start.map(|_| source(settings.start.is_some())),
            exit: exits.first().map(|_| source(settings.exits.is_some())),
            ..Endpoints::default()
        };
        (self.maze.start, self.maze.exits) = (start, exits);
        if layout == Layout::MovingAi {
            return;
        }
        let cols = self.maze.open.cols();
        let is_hole = |cell: Cell| {
            // A long row or an unknown glyph has shifted the wall, and is the fault to report.
            let row = &rows[cell.row as usize];
            let is_pushed_out = ((cell.col == 0 || cell.col + 1 == cols) && row.filled > cols)
                || (cell.col >= row.len && self.has_unknown_in(cell.row));
            let is_door = self.maze.is_endpoint(room_at(&self.maze, cell)) || self.is_marker(cell);
            row.absent || !(is_pushed_out || is_door || self.is_unknown(cell))
        };
        let gaps = self.border.runs(is_hole).into_iter().map(|cells| Gap { cells, taken_as: None });
        self.endpoints.gaps = gaps.collect();
        self.endpoints.assume(&mut self.maze, self.border.exists);
    }
}

/// Says whether the row changed.
fn store_marks(
    marks: &mut BitGrid,
    like: &BitGrid,
    row: u32,
    words: impl Iterator<Item = u64> + Clone,
) -> bool {
    if marks.cols() == 0 {
        if words.clone().fold(0, |any, word| any | word) == 0 {
            return false;
        }
        *marks = like.blank();
    }
    marks
        .row_mut(row)
        .iter_mut()
        .zip(words)
        .fold(false, |changed, (old, new)| changed | (std::mem::replace(old, new) != new))
}

/// Replaces the items of the rows `old`, moves later ones along, and says whether any changed.
fn replace<T: Copy + PartialEq>(
    items: &mut Vec<T>,
    row: fn(&mut T) -> &mut u32,
    old: &Range<u32>,
    count: u32,
    new: Vec<T>,
) -> bool {
    let first_from = |line: u32| items.partition_point(|item| *row(&mut item.clone()) < line);
    let replaced = first_from(old.start)..first_from(old.end);
    if old.len() as u32 != count {
        items[replaced.end..]
            .iter_mut()
            .map(row)
            .for_each(|row| *row = *row - old.end + old.start + count);
    }
    let changed = items[replaced.clone()] != new;
    items.splice(replaced, new);
    changed
}
