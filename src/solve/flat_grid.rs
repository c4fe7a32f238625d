//! Flat arrays with a byte for each room, on which a step is one addition.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x64};

use super::cpu;
use crate::maze::{BitGrid, Cell, Coords, Corners, Direction, Maze};

/// Numbers the rooms row by row, inside a margin that a step off the grid lands on.
///
/// With a stride of 1 every cell is a room; with 2, those whose row and column are odd.
#[derive(Clone, Copy, Debug)]
pub struct FlatGrid {
    pub stride: u32,
    rows: u32,
    cols: u32,
}

/// A number in the margin, where branch-free code sends the writes that it doesn't mean.
pub const NOWHERE: usize = 0;

impl FlatGrid {
    pub fn new(grid: &BitGrid, stride: u32) -> Self {
        Self { stride, rows: grid.rows() / stride, cols: grid.cols() / stride }
    }

    pub fn of(maze: &Maze) -> Self {
        Self::new(&maze.open, maze.stride())
    }

    /// The length of an array, with space for a whole vector at the end of the last row.
    pub fn len(self) -> usize {
        self.row_start(self.rows + 1) + 64
    }

    /// The number of a cell, if it is a room.
    #[inline]
    pub fn room(self, cell: Cell) -> Option<usize> {
        let odd = self.stride - 1;
        let (row, col) = (cell.row >> odd, cell.col >> odd);
        (cell.row & cell.col & odd == odd && row < self.rows && col < self.cols)
            .then(|| self.row_start(row) + col as usize)
    }

    /// Those of `cells` that are rooms.
    pub fn rooms(self, cells: &[Cell]) -> RoomSet {
        RoomSet::new(cells.iter().filter_map(|&cell| self.room(cell)))
    }

    #[inline]
    pub fn coords(self, room: usize) -> Coords {
        let (index, pitch) = (room as u32 - 1, self.pitch() as u32);
        Coords(index / pitch - 1, index % pitch)
    }

    pub fn cell(self, room: usize) -> Cell {
        let Coords(row, col) = self.coords(room);
        Cell::new(self.grid_line(row), self.grid_line(col))
    }

    /// Follows `backs` from `last` to one of `starts`. Gives that, and the steps from it to `last`.
    pub fn retrace(self, backs: &[u8], last: usize, starts: &[usize]) -> (usize, Vec<Direction>) {
        let offsets = self.offsets();
        let (mut room, mut steps) = (last, Vec::new());
        while !starts.contains(&room) {
            let back = usize::from(backs[room]) % 8;
            steps.push(Direction::ALL[back].opposite());
            room = room.wrapping_add(offsets[back]);
        }
        steps.reverse();
        (room, steps)
    }

    /// What a step adds to a room's number, wrapping.
    #[inline]
    pub fn offset(self, way: Direction) -> usize {
        let (down, right) = way.delta();
        (down as isize * self.pitch() as isize + right as isize) as usize
    }

    /// The [offset](Self::offset) of each direction, at `direction as usize`.
    pub fn offsets(self) -> [usize; 8] {
        Direction::ALL.map(|way| self.offset(way))
    }

    /// The longest offset. No room is nearer than this to either end of an array.
    pub fn margin(self) -> usize {
        self.offset(Direction::SE)
    }

    #[inline]
    fn pitch(self) -> usize {
        self.cols as usize + 1
    }

    #[inline]
    fn row_start(self, row: u32) -> usize {
        (row as usize + 1) * self.pitch() + 1
    }

    #[inline]
    fn grid_line(self, line: u32) -> u32 {
        (line + 1) * self.stride - 1
    }

    /// 1 for each room in `cells`, and 0 elsewhere.
    pub fn spread(self, cells: &BitGrid) -> Vec<u8> {
        dispatch!(cpu(), simd => self.fill(
            simd,
            cells,
            #[inline(always)]
            |near| lanes(simd, near.cells(0, 0), 1),
        ))
    }

    /// For each room the directions in which one may leave it, at bit `direction as u8`.
    pub fn ways(self, maze: &Maze) -> Vec<u8> {
        // Blocks are taken two at a time only by straight moves.
        let has_diagonals = maze.moves.has_diagonals() && self.stride == maze.stride();
        let corners = has_diagonals.then(|| match maze.moves.corners {
            Corners::Squeeze if !maze.joins_diagonals() => Corners::Cut,
            corners => corners,
        });
        dispatch!(cpu(), simd => match self.stride {
            1 => self.fill(simd, &maze.open, #[inline(always)] |near| near.ways(simd, 1, corners)),
            _ => self.fill(simd, &maze.open, #[inline(always)] |near| near.ways(simd, 2, corners)),
        })
    }

    /// The rooms in `cells` whose byte is `value`.
    pub fn gather(self, cells: &BitGrid, bytes: &[u8], value: u8) -> BitGrid {
        let mut found = cells.blank();
        dispatch!(cpu(), simd => for row in 0..self.rows {
            let line = self.grid_line(row);
            let starts = (self.row_start(row)..).step_by(64 / self.stride as usize);
            for ((word, among), at) in found.row_mut(line).iter_mut().zip(cells.row(line)).zip(starts) {
                let mut chunk = u8x64::from_slice(simd, &bytes[at..at + 64]);
                if self.stride == 2 {
                    chunk = u8x64::splat(simd, !value).zip_low(chunk);
                }
                *word = chunk.simd_eq(value).to_bitmask() & among;
            }
        });
        found
    }

    /// `bytes_of` gives a byte for each of 64 cells, which must be 0 for a closed one.
    #[inline(always)]
    fn fill<S: Simd>(
        self,
        simd: S,
        grid: &BitGrid,
        bytes_of: impl Fn(Near) -> u8x64<S>,
    ) -> Vec<u8> {
        let mut bytes = vec![0; self.len()];
        for row in 0..self.rows {
            let rows = [-2, -1, 0, 1, 2].map(|down| {
                let line = self.grid_line(row).checked_add_signed(down);
                line.filter(|&line| line < grid.rows()).map_or(&[][..], |line| grid.row(line))
            });
            for word in 0..grid.words_per_row() {
                let mut chunk = bytes_of(Near { rows, word });
                if self.stride == 2 {
                    chunk = chunk.unzip_high(u8x64::splat(simd, 0));
                }
                // What spills past the end of a row is 0, and the next row overwrites it.
                let at = self.row_start(row) + ((word * 64) >> (self.stride - 1));
                chunk.store_slice(&mut bytes[at..at + 64]);
            }
        }
        bytes
    }
}

#[inline(always)]
fn lanes<S: Simd>(simd: S, bits: u64, value: u8) -> u8x64<S> {
    mask8x64::from_bitmask(simd, bits).select(u8x64::splat(simd, value), u8x64::splat(simd, 0))
}

/// The surroundings of one word of a grid.
#[derive(Clone, Copy)]
struct Near<'a> {
    rows: [&'a [u64]; 5],
    word: usize,
}

impl Near<'_> {
    /// Whether the cell this far from each of the word's own is set.
    #[inline(always)]
    fn cells(self, down: i32, right: i32) -> u64 {
        let row = self.rows[(down + 2) as usize];
        let word = |by| row.get(self.word.wrapping_add_signed(by)).copied().unwrap_or(0);
        match right {
            0 => word(0),
            1.. => word(0) >> right | word(1) << (64 - right),
            _ => word(0) << -right | word(-1) >> (64 + right),
        }
    }

    /// Whether a straight step is open from the cell this far from each of the word's own.
    #[inline(always)]
    fn straight(self, stride: i32, (row, col): (i32, i32), (down, right): (i32, i32)) -> u64 {
        self.cells(row + down, col + right) & self.cells(row + down * stride, col + right * stride)
    }

    /// [`Maze::step`] in every direction, for 64 cells at once. Four moves have no `corners`.
    #[inline(always)]
    fn ways<S: Simd>(self, simd: S, stride: i32, corners: Option<Corners>) -> u8x64<S> {
        use Direction::{E, N, NE, NW, S, SE, SW, W};
        // Written out, as a loop would leave the directions unknown to the compiler.
        let straight = self.straight_way(simd, stride, N)
            | self.straight_way(simd, stride, E)
            | self.straight_way(simd, stride, S)
            | self.straight_way(simd, stride, W);
        let Some(corners) = corners else { return straight };
        straight
            | self.diagonal_way(simd, stride, NE, corners)
            | self.diagonal_way(simd, stride, SE, corners)
            | self.diagonal_way(simd, stride, SW, corners)
            | self.diagonal_way(simd, stride, NW, corners)
    }

    #[inline(always)]
    fn straight_way<S: Simd>(self, simd: S, stride: i32, way: Direction) -> u8x64<S> {
        lanes(simd, self.cells(0, 0) & self.straight(stride, (0, 0), way.delta()), 1 << way as u8)
    }

    #[inline(always)]
    fn diagonal_way<S: Simd>(
        self,
        simd: S,
        stride: i32,
        way: Direction,
        corners: Corners,
    ) -> u8x64<S> {
        let (down, right) = way.delta();
        let vertical_first = self.straight(stride, (0, 0), (down, 0))
            & self.straight(stride, (down * stride, 0), (0, right));
        let horizontal_first = self.straight(stride, (0, 0), (0, right))
            & self.straight(stride, (0, right * stride), (down, 0));
        let allowed = match corners {
            Corners::Squeeze => self.cells(down, right),
            Corners::Cut => vertical_first | horizontal_first,
            Corners::Never => vertical_first & horizontal_first,
        };
        lanes(simd, self.cells(0, 0) & allowed, 1 << way as u8)
    }
}

/// A set of rooms that answers at once for those before its first and after its last.
pub struct RoomSet {
    first: usize,
    members: Vec<bool>,
}

impl RoomSet {
    fn new(rooms: impl Iterator<Item = usize> + Clone) -> Self {
        let first = rooms.clone().min().unwrap_or(0);
        let mut members = vec![false; rooms.clone().max().map_or(0, |last| last + 1 - first)];
        rooms.for_each(|room| members[room - first] = true);
        Self { first, members }
    }

    #[inline(always)]
    pub fn contains(&self, room: usize) -> bool {
        self.members.get(room.wrapping_sub(self.first)) == Some(&true)
    }
}
