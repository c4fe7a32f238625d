//! Hadlock's algorithm for four moves and one target, on 64 cells at a time.
//!
//! A path's length is the Manhattan distance plus twice its detours: the steps that lead away
//! from the target. So take all that steps toward the target can reach, then allow one detour
//! more, and so on. Each round goes depth first, so the last one ends early.

use fearless_simd::dispatch;

use crate::cancel::checkpoint;
use crate::maze::Direction::{self, E, N, S, W};
use crate::maze::{BitGrid, Cell};
use crate::solve::{BATCH, cpu};

/// Some cells of one word, which a step in the direction `way` reaches if they are open.
#[derive(Clone, Copy)]
struct Arrival {
    cells: u64,
    row: u32,
    word: u32,
    way: Direction,
}

/// Of each cell of a word: whether it was entered, and the two bits of the direction that did it.
type Marks = [u64; 3];

struct Search<'a> {
    open: &'a BitGrid,
    to: Cell,
    marks: Vec<Marks>,
    arrivals: Arrivals,
}

pub fn steps(open: &BitGrid, from: Cell, to: Cell) -> Option<Vec<Direction>> {
    let start = Arrival { cells: 1 << (from.col % 64), row: from.row, word: from.col / 64, way: N };
    let marks = vec![[0; 3]; open.words().len()];
    let mut search = Search { open, to, marks, arrivals: Arrivals::default() };
    search.arrivals.add(true, start);
    dispatch!(cpu(), _ => search.run())?;

    let (mut cell, mut steps) = (to, Vec::new());
    while cell != from {
        let marks = search.marks[search.index(cell.row, cell.col / 64)];
        let [_, low, high] = marks.map(|bits| (bits >> (cell.col % 64) & 1) as usize);
        let way = Direction::ALL[high << 2 | low << 1];
        steps.push(way);
        cell = cell.moved(way.opposite(), 1)?;
    }
    steps.reverse();
    Some(steps)
}

/// `seeds`, and the cells of `free` that a row of them leads to on their right.
#[inline(always)]
fn run_east(seeds: u64, free: u64) -> u64 {
    let track = free | seeds;
    (track.wrapping_add(seeds) ^ track) & track | seeds
}

/// The same to the left, where no carry helps: the reach doubles six times.
#[inline(always)]
fn run_west(mut seeds: u64, mut free: u64) -> u64 {
    for distance in [1, 2, 4, 8, 16, 32] {
        seeds |= seeds >> distance & free;
        free &= free >> distance;
    }
    seeds
}

impl Search<'_> {
    #[inline(always)]
    fn index(&self, row: u32, word: u32) -> usize {
        row as usize * self.open.words_per_row() + word as usize
    }

    #[inline(always)]
    fn run(&mut self) -> Option<()> {
        let goal = self.index(self.to.row, self.to.col / 64);
        loop {
            checkpoint();
            for _ in 0..BATCH {
                let arrival = self.arrivals.next()?;
                self.enter(arrival);
                if self.marks[goal][0] >> (self.to.col % 64) & 1 == 1 {
                    return Some(());
                }
            }
        }
    }

    #[inline(always)]
    fn enter(&mut self, Arrival { cells, row, word, way }: Arrival) {
        let index = self.index(row, word);
        let [entered, low, high] = &mut self.marks[index];
        let free = self.open.words()[index] & !*entered;
        let seeds = cells & free;
        if seeds == 0 {
            return;
        }
        // The columns that a step east, and a step west, enters without a detour.
        let target = i64::from(self.to.col) - i64::from(word) * 64;
        let eastward = !u64::MAX.unbounded_shl((target + 1).max(0) as u32);
        let westward = u64::MAX.unbounded_shl(target.max(0) as u32);
        let east = run_east(seeds, free & eastward) & !seeds;
        let west =
            if westward == 0 { 0 } else { run_west(seeds, free & westward & !east) & !seeds };
        let cells = seeds | east | west;
        *entered |= cells;
        for (cells, way) in [(seeds, way), (east, E), (west, W)] {
            *low |= cells * (way as u64 >> 1 & 1);
            *high |= cells * (way as u64 >> 2);
        }

        let free = free & !cells;
        for (way, next) in [(E, cells << 1), (W, cells >> 1)] {
            self.arrivals.add(false, Arrival { cells: next & free, row, word, way });
        }
        if cells >> 63 == 1 && (word as usize) + 1 < self.open.words_per_row() {
            self.queue(target > 63, Arrival { cells: 1, row, word: word + 1, way: E });
        }
        if cells & 1 == 1 && word > 0 {
            self.queue(target < 0, Arrival { cells: 1 << 63, row, word: word - 1, way: W });
        }
        if row > 0 {
            self.queue(self.to.row < row, Arrival { cells, row: row - 1, word, way: N });
        }
        if row + 1 < self.open.rows() {
            self.queue(self.to.row > row, Arrival { cells, row: row + 1, word, way: S });
        }
    }

    #[inline(always)]
    fn queue(&mut self, is_toward_target: bool, arrival: Arrival) {
        let index = self.index(arrival.row, arrival.word);
        let cells = arrival.cells & self.open.words()[index] & !self.marks[index][0];
        self.arrivals.add(is_toward_target, Arrival { cells, ..arrival });
    }
}

/// Two stacks: of the arrivals with as many detours as this round allows, and with one more.
#[derive(Default)]
struct Arrivals {
    now: Pile,
    later: Pile,
}

#[derive(Default)]
struct Pile {
    slots: Vec<Arrival>,
    len: usize,
}

impl Arrivals {
    /// Drops an arrival with no cells, and takes no branch to decide that.
    #[inline(always)]
    fn add(&mut self, is_for_now: bool, arrival: Arrival) {
        let pile = if is_for_now { &mut self.now } else { &mut self.later };
        match pile.slots.get_mut(pile.len) {
            Some(slot) => *slot = arrival,
            None => pile.slots.push(arrival),
        }
        pile.len += usize::from(arrival.cells != 0);
    }

    #[inline(always)]
    fn next(&mut self) -> Option<Arrival> {
        if self.now.len == 0 {
            std::mem::swap(&mut self.now, &mut self.later);
        }
        self.now.len = self.now.len.checked_sub(1)?;
        Some(self.now.slots[self.now.len])
    }
}
