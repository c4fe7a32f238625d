//! Breadth-first search with no branch that depends on the maze.
//!
//! A room queues all its neighbours but the one it came from with one vector store, from a table.
//! Entering it clears its ways, so that when it comes up again it queues nothing.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x8};

use super::flat_grid::{FlatGrid, NOWHERE};
use super::{BATCH, cpu};
use crate::cancel::checkpoint;
use crate::maze::{BitGrid, Direction, Maze};

/// A queue entry: a room's number, above three bits for the direction that leads back.
#[inline]
pub fn entry(room: usize, back: Direction) -> u32 {
    (room as u32) << 3 | back as u32
}

/// Goes through the rooms in order of their steps from the nearest of `starts`, until `is_goal`.
///
/// `enter` hears of each room but the starts, once, with the direction that leads back.
/// In between it hears of [`NOWHERE`].
pub fn flood(
    maze: &Maze,
    flat: FlatGrid,
    starts: &[usize],
    is_goal: impl Fn(usize) -> bool,
    enter: impl FnMut(usize, usize, Direction),
) -> Option<usize> {
    if let Some(&goal) = starts.iter().find(|&&start| is_goal(start)) {
        return Some(goal);
    }
    let mut ways = flat.ways(maze);
    let table = neighbours(flat);
    let mut queue = Vec::new();
    for &start in starts {
        let ways = std::mem::take(&mut ways[start]);
        let entries = &table[usize::from(ways)][..ways.count_ones() as usize];
        queue.extend(entries.iter().map(|next| next.wrapping_add(entry(start, Direction::N))));
    }
    dispatch!(cpu(), simd => drain(simd, queue, &mut ways, &table, is_goal, enter))
}

/// For each set of ways, what to add to a room's entry to make those of its neighbours.
fn neighbours(flat: FlatGrid) -> [[u32; 8]; 256] {
    let mut table = [[0; 8]; 256];
    for (ways, entries) in (0..).zip(&mut table) {
        for (next, bit) in entries.iter_mut().zip(BitGrid::bits(ways)) {
            let way = Direction::ALL[bit as usize];
            *next = entry(flat.offset(way), way.opposite());
        }
    }
    table
}

#[inline(always)]
fn drain<S: Simd>(
    simd: S,
    mut queue: Vec<u32>,
    ways: &mut [u8],
    table: &[[u32; 8]; 256],
    is_goal: impl Fn(usize) -> bool,
    mut enter: impl FnMut(usize, usize, Direction),
) -> Option<usize> {
    let batch = ways.len().min(BATCH / 16);
    let mut tail = queue.len();
    while tail > 0 {
        checkpoint();
        let (mut head, limit) = (0, 2 * tail + batch);
        queue.resize(queue.len().max(limit + 8), 0);
        let slots = &mut queue[..limit + 8];
        while head < tail && tail < limit {
            let (room, back) = (slots[head] as usize >> 3, slots[head] as usize & 7);
            head += 1;
            let open = std::mem::take(&mut ways[room]);
            // Steps work both ways, so a room that is new has at least the way back.
            enter(select_unpredictable(open != 0, room, NOWHERE), room, Direction::ALL[back]);
            if is_goal(room) {
                return Some(room);
            }
            let onward = open & !(1 << back);
            let next = u32x8::load_array_ref(simd, &table[usize::from(onward)]);
            (next + entry(room, Direction::N)).store_slice(&mut slots[tail..tail + 8]);
            tail += onward.count_ones() as usize;
        }
        queue.copy_within(head..tail, 0);
        tail -= head;
    }
    None
}
