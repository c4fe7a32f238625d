//! The textbook backtracking search.
//!
//! A stack entry is one byte: the direction taken, and whether another was open at the time.
//! Backtracking passes the entries that had none without a look at the maze.

use super::board::Board;
use super::{BATCH, can_stand};
use crate::cancel::checkpoint;
use crate::maze::{BitGrid, Direction, Maze, Path, Walls};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub path: Option<Path>,
    /// The cells that were entered and popped again: with no path, all that were entered.
    pub dead_ends: BitGrid,
}

/// Hears of each push and pop, with the direction that entered the room. The start has none.
pub(super) trait Observer {
    fn push(&mut self, _room: usize, _way_in: Option<Direction>) {}
    fn pop(&mut self, _room: usize, _way_in: Option<Direction>) {}
}

impl Observer for () {}

// What a room's byte says. A wall's is 0.
const FREE: u8 = 1;
const ENTERED: u8 = 2;
const EXIT: u8 = 4 | FREE;

// A stack entry holds an index into the order, and this flag.
const FORK: u8 = 8;

pub fn stack(maze: &Maze) -> Search {
    observe(maze, &mut ())
}

pub(super) fn observe(maze: &Maze, observer: &mut impl Observer) -> Search {
    let board = Board::of(maze);
    let start = maze.start.filter(|&start| can_stand(maze, start));
    let Some((start, first)) = start.and_then(|start| Some((start, board.room(start)?))) else {
        return Search { path: None, dead_ends: maze.open.blank() };
    };
    let mut rooms = board.spread(&maze.open);
    for exit in maze.exits.iter().filter_map(|&exit| board.room(exit)) {
        rooms[exit] *= EXIT;
    }

    let (order, eight) = (&maze.moves.order, maze.moves.has_diagonals());
    let walk = Walk { board, order, rooms: &mut rooms, observer };
    // Unless a thin wall or a corner can bar it, a step needs only a free room to land in.
    let steps = if maze.walls == Walls::Blocks && !eight {
        walk.run::<4>(first, |_| u8::MAX)
    } else if maze.joins_diagonals() {
        walk.run::<8>(first, |_| u8::MAX)
    } else {
        let ways = board.ways(maze);
        let ways = |room: usize| ways[room];
        if eight { walk.run::<8>(first, ways) } else { walk.run::<4>(first, ways) }
    };

    let path = steps.map(|steps| {
        let (mut room, offsets) = (first, Direction::ALL.map(|way| board.offset(way)));
        rooms[room] = FREE;
        for &way in &steps {
            room = room.wrapping_add(offsets[way as usize]);
            rooms[room] = FREE;
        }
        Path { start, stride: board.stride, steps }
    });
    Search { path, dead_ends: board.gather(&rooms, ENTERED, &maze.open) }
}

struct Walk<'a, O> {
    board: Board,
    order: &'a [Direction],
    rooms: &'a mut [u8],
    observer: &'a mut O,
}

impl<O: Observer> Walk<'_, O> {
    /// The steps from `room` to the first exit that the search enters.
    #[inline(never)]
    fn run<const MOVES: usize>(
        self,
        mut room: usize,
        ways: impl Fn(usize) -> u8,
    ) -> Option<Vec<Direction>> {
        let Self { board, order, rooms, observer } = self;
        let order: [Direction; MOVES] = std::array::from_fn(|turn| order[turn]);
        let offsets = order.map(|way| board.offset(way));
        let turn_of = |entry: u8| usize::from(entry) % MOVES;
        let mut stack: Vec<u8> = Vec::new();
        observer.push(room, None);
        loop {
            checkpoint();
            'top: for _ in 0..BATCH {
                if std::mem::replace(&mut rooms[room], ENTERED) == EXIT {
                    return Some(stack.into_iter().map(|entry| order[turn_of(entry)]).collect());
                }
                let ways = ways(room);
                let free: [u8; MOVES] = std::array::from_fn(|turn| {
                    let allowed = ways.rotate_right(order[turn] as u32);
                    rooms[room.wrapping_add(offsets[turn])] & allowed & FREE
                });
                for turn in 0..MOVES {
                    if free[turn] != 0 {
                        let others = free[turn + 1..].iter().fold(0, |any, free| any | free);
                        stack.push(turn as u8 | (others * FORK));
                        room = room.wrapping_add(offsets[turn]);
                        observer.push(room, Some(order[turn]));
                        continue 'top;
                    }
                }
                loop {
                    let entry = stack.pop();
                    observer.pop(room, entry.map(|entry| order[turn_of(entry)]));
                    let entry = entry?;
                    room = room.wrapping_sub(offsets[turn_of(entry)]);
                    if entry & FORK != 0 {
                        break;
                    }
                }
            }
        }
    }
}
