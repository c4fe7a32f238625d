//! Which glyphs we draw with in this maze: the first that the user has not taken for their own.

use super::planes::{Board, Patch};
use super::trail::{Break, Ground, most_cuts};
use crate::maze::{BitGrid, Cell, Corners, Walls};
use crate::notation::grid::Grid;
use crate::notation::legend::{FIRST_DEAD_END, INKS, Inference, Role};

/// A keystroke looks at the dead ends in so many cells' worth of rows. Erasing looks at all.
const GLANCE: u32 = 1 << 14;

/// Places in [`Board::inks`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub path: Option<usize>,
    pub dead_end: Option<usize>,
    pub trail_break: Option<Break>,
    /// The inks that are the user's items, a bit for each.
    kept: u8,
    counts: [u64; INKS.len()],
    /// Only a glance was taken at the dead ends.
    is_unchecked: bool,
}

impl Marks {
    /// `ends` are the endpoints' glyphs. `earlier` are the marks before an edit that left the path alone.
    pub fn find(
        board: &Board,
        grid: &Grid,
        inference: &Inference,
        ends: [Option<usize>; 2],
        earlier: Option<Self>,
    ) -> Self {
        let (glyphs, inks) = (&inference.evidence.glyphs, inference.inks());
        let seen = inks.map(|ink| glyphs.iter().position(|it| Some(&*it.glyph) == ink));
        let tallies = |ink: usize| {
            grid.tallies().iter().filter(move |it| {
                seen[ink].is_some_and(|seen| glyphs[seen].codes.contains(&it.code))
            })
        };
        let is_free = |&ink: &usize| {
            inks[ink].is_some() && (seen[ink].is_none() || !ends.contains(&seen[ink]))
        };
        let is_declared = |role| inference.evidence.declared_as(role).is_some();
        let is_floor = |ink: usize| seen[ink].is_some() && seen[ink] == inference.best.floor;
        let mut marks = Self {
            counts: std::array::from_fn(|ink| tallies(ink).map(|it| u64::from(it.count)).sum()),
            ..Self::default()
        };
        let counts = marks.counts;
        let earlier = earlier.filter(|it| {
            it.counts[..FIRST_DEAD_END] == counts[..FIRST_DEAD_END]
                && it.has_dead_end_ink() == marks.has_dead_end_ink()
        });

        // The inks for paths that come after the one that is used are the user's own.
        let spare = |path: usize| {
            (path + 1..FIRST_DEAD_END)
                .filter(|&ink| !is_floor(ink))
                .fold(0, |kept, ink| kept | 1 << ink)
        };
        for ink in (0..FIRST_DEAD_END).filter(is_free) {
            let has_spare = spare(ink) & marks.present() != 0;
            // Where nothing else is floor, a few wrong turns are a floor of stars and no edit.
            let is_only_floor = is_floor(ink)
                && inference.plain_floor(None).is_none_or(|it| glyphs[it].as_wall >= 0.0);
            let cuts = if is_only_floor && (!marks.has_dead_end_ink() || has_spare) {
                0
            } else {
                most_cuts(counts[ink])
            };
            let trial = Self { path: Some(ink), kept: marks.kept | spare(ink), ..marks };
            let is_drawn = || match earlier {
                Some(earlier) => earlier.path == Some(ink),
                None => trial.on(board, |ground| ground.is_path(&board.inks[ink], cuts)),
            };
            if counts[ink] == 0 || is_declared(Role::Path) || is_drawn() {
                marks = trial;
                break;
            }
            marks.kept |= u8::from(!is_floor(ink)) << ink;
        }
        // `@` goes with `*`, and in a field without walls it would read as one.
        let takes_at = (marks.path == Some(0) && !inference.best.walls.is_empty())
            || is_declared(Role::DeadEnd)
            || is_declared(Role::Path);
        for ink in (FIRST_DEAD_END..INKS.len()).filter(is_free) {
            if marks.dead_end.is_none() && (takes_at || ink > FIRST_DEAD_END) {
                let first = tallies(ink).next().map_or(0, |it| it.first.row);
                let rows = first
                    ..board.maze.open.rows().min(first + (GLANCE / board.maze.open.cols()).max(1));
                let is_unchecked = rows.end < board.maze.open.rows()
                    && counts[ink] > 0
                    && !is_declared(Role::DeadEnd);
                let trial = Self { dead_end: Some(ink), is_unchecked, ..marks };
                if counts[ink] == 0
                    || is_declared(Role::DeadEnd)
                    || trial.has_spent_dead_ends(board, rows)
                {
                    marks = trial;
                    continue;
                }
            }
            marks.kept |= 1 << ink;
        }

        let (path, dead_ends) =
            (marks.plane(board, marks.path), marks.plane(board, marks.dead_end));
        marks.trail_break = match earlier.filter(|it| {
            (it.path, it.dead_end) == (marks.path, marks.dead_end)
                && marks.kept >> FIRST_DEAD_END & marks.present() >> FIRST_DEAD_END == 0
        }) {
            Some(earlier) => earlier.trail_break,
            None if marks.path.is_none_or(|ink| counts[ink] == 0) => None,
            None => marks.on(board, |ground| ground.find_break(path, dead_ends)),
        };
        marks
    }

    fn present(&self) -> u8 {
        self.counts
            .iter()
            .enumerate()
            .fold(0, |set, (ink, &count)| set | u8::from(count > 0) << ink)
    }

    fn has_dead_end_ink(&self) -> bool {
        self.present() >> FIRST_DEAD_END != 0
    }

    /// The cells of an ink. It may be a grid of no cells.
    pub fn plane<'a>(&self, board: &'a Board, ink: Option<usize>) -> &'a BitGrid {
        static NONE: BitGrid = BitGrid::EMPTY;
        ink.filter(|&ink| self.counts[ink] > 0).map_or(&NONE, |ink| &board.inks[ink])
    }

    fn on<T>(&self, board: &Board, work: impl FnOnce(Ground) -> T) -> T {
        let kept = u64::from(self.kept & self.present());
        let is_kept = |cell: Cell| {
            board.items.get(cell)
                || BitGrid::bits(kept).any(|ink| board.inks[ink as usize].get(cell))
                || (board.is_listed(cell) && board.maze.open.get(cell))
        };
        work(Ground { maze: &board.maze, is_kept: &is_kept })
    }

    fn has_spent_dead_ends(&self, board: &Board, rows: std::ops::Range<u32>) -> bool {
        let count = |ink: Option<usize>| ink.map_or(0, |ink| self.counts[ink]);
        // Any other ink is the user's own.
        let all =
            Self { kept: self.kept | (0xf0 & !self.dead_end.map_or(0, |ink| 1 << ink)), ..*self };
        all.on(board, |ground| {
            ground.are_dead_ends(
                self.plane(board, self.dead_end),
                count(self.dead_end),
                rows,
                self.plane(board, self.path),
                count(self.path),
            )
        })
    }

    /// Whether every dead end is one, and not just those that a keystroke has time for.
    pub fn are_all_ours(&self, board: &Board) -> bool {
        !self.is_unchecked || self.has_spent_dead_ends(board, 0..board.maze.open.rows())
    }

    /// Whether the path is surely still one, and breaks where it did. That saves walking it on
    /// each keystroke.
    pub fn survive(&self, board: &Board, Patch { walls, touched_trail }: &Patch) -> bool {
        let maze = &board.maze;
        let rows = walls.rows.start.saturating_sub(4)..maze.open.rows().min(walls.rows.end + 4);
        let words = walls.words.start.saturating_sub(1)..walls.words.end + 1;
        let is_near = |cell: &Cell| rows.contains(&cell.row);
        let is_near_path = || {
            let planes = board.inks[..FIRST_DEAD_END]
                .iter()
                .chain([&board.items])
                .filter(|it| it.cols() > 0);
            planes
                .flat_map(|plane| {
                    rows.clone()
                        .flat_map(|row| plane.row(row).iter().take(words.end).skip(words.start))
                })
                .any(|&word| word != 0)
        };
        // Thin walls and corners can stop a path without standing on it.
        let needs_only_marks = maze.walls == Walls::Blocks
            && (!maze.moves.has_diagonals() || maze.moves.corners == Corners::Squeeze);
        let walls_matter = || {
            maze.start.iter().chain(&maze.exits).any(is_near)
                || (!needs_only_marks && is_near_path())
        };
        !touched_trail
            && !self.trail_break.is_some_and(|it| is_near(&it.after))
            && (walls.words.is_empty() || !walls_matter())
    }
}
