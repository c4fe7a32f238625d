//! The grid that the algorithms carve.

use super::random::Random;
use crate::maze::{BitGrid, Cell};

/// A room's index. A margin of unused indices surrounds the rooms, so each has four neighbours.
pub type Room = usize;

/// East, south, west or north, as 0 to 3.
pub type Side = usize;

/// The wall between two rooms: twice the index of the first, plus 1 if the other lies south of it.
#[derive(Clone, Copy)]
pub struct Door(u32);

pub struct Rooms {
    pub rows: u32,
    pub cols: u32,
    /// For each room, bit 0 is set if its east door is open, and bit 1 if its south door is.
    open: Vec<u8>,
}

impl Rooms {
    /// Rooms with every door shut.
    pub fn new(rows: u32, cols: u32) -> Self {
        Self { rows, cols, open: vec![0; (rows as usize + 2) * (cols as usize + 1)] }
    }

    /// One more than the highest index, margin included.
    pub fn indices(&self) -> usize {
        self.open.len()
    }

    #[inline]
    fn width(&self) -> usize {
        self.cols as usize + 1
    }

    pub fn at(&self, row: u32, col: u32) -> Room {
        (row as usize + 1) * self.width() + col as usize + 1
    }

    pub fn any(&self, random: &mut Random) -> Room {
        self.at(random.below(self.rows), random.below(self.cols))
    }

    /// A value for each index: `inside` for the first `rows` by `cols` rooms, else `outside`.
    pub fn table<T: Copy>(&self, (rows, cols): (u32, u32), inside: T, outside: T) -> Vec<T> {
        let mut table = vec![outside; self.indices()];
        for row in 0..rows {
            table[self.at(row, 0)..][..cols as usize].fill(inside);
        }
        table
    }

    #[inline]
    pub fn beside(&self, room: Room, side: Side) -> Room {
        let width = self.width() as isize;
        room.wrapping_add_signed([1, width, -1, -width][side])
    }

    /// A bit for each side whose neighbour passes `test`.
    #[inline]
    pub fn sides(&self, room: Room, test: impl Fn(Room) -> bool) -> u8 {
        (0..4).fold(0, |mask, side| mask | u8::from(test(self.beside(room, side))) << side)
    }

    #[inline]
    pub fn door(&self, room: Room, side: Side) -> Door {
        Door((room.min(self.beside(room, side)) * 2 + side % 2) as u32)
    }

    #[inline]
    pub fn joined_by(&self, Door(door): Door) -> (Room, Room) {
        let room = door as usize / 2;
        (room, self.beside(room, door as usize % 2))
    }

    /// Every door between two rooms, in reading order.
    pub fn doors(&self) -> impl Iterator<Item = Door> + use<> {
        let (rows, cols, width) = (self.rows, self.cols, self.width() as u32);
        (1..=rows).flat_map(move |row| {
            let (first, last) = (2 * (row * width + 1), 2 * (row * width + cols));
            let inner = move |&door: &u32| if door % 2 == 0 { door != last } else { row < rows };
            (first..last + 2).filter(inner).map(Door)
        })
    }

    #[inline]
    pub fn is_open(&self, Door(door): Door) -> bool {
        self.open[door as usize / 2] >> (door % 2) & 1 == 1
    }

    #[inline]
    pub fn set_open(&mut self, Door(door): Door, open: bool) {
        let (doors, bit) = (&mut self.open[door as usize / 2], door % 2);
        *doors = *doors & !(1 << bit) | u8::from(open) << bit;
    }

    /// The open cells, on a grid with a cell for each room, door and post.
    pub fn lattice(&self) -> BitGrid {
        let mut grid = BitGrid::new(2 * self.rows + 1, 2 * self.cols + 1);
        for row in 0..self.rows {
            for (col, doors) in (0..self.cols).zip(&self.open[self.at(row, 0)..]) {
                let (row, col) = (2 * row + 1, 2 * col + 1);
                grid.set(Cell::new(row, col), true);
                grid.set(Cell::new(row, col + 1), doors & 1 != 0);
                grid.set(Cell::new(row + 1, col), doors & 2 != 0);
            }
        }
        grid
    }
}
