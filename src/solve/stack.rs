//! The textbook backtracking search.
//!
//! A stack entry is one byte, and a step forward takes no branch. Beside the stack stand its forks,
//! the entries that had another direction open, so backtracking goes straight to the latest of them.

use std::array::from_fn;
use std::cell::Cell;
use std::hint::select_unpredictable;

use super::flat_grid::{FlatGrid, RoomSet};
use super::{GridChange, can_stand};
use crate::cancel::checkpoint;
use crate::maze::{BitGrid, Direction, Maze, Path, Walls};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub path: Option<Path>,
    /// The path's cells. With no path, a grid of no cells.
    pub on_path: BitGrid,
    /// The cells that were entered and popped again: with no path, all that were entered.
    pub dead_ends: BitGrid,
}

impl Search {
    /// Whether it is also the search of `maze`, whose walls differ by `change` and whose size,
    /// endpoints and moves don't: it began, and never came within a step of what changed.
    pub fn survives(&self, maze: &Maze, change: &GridChange) -> bool {
        let (rows, words) = (&change.rows, &change.words);
        let near_rows = rows.start.saturating_sub(maze.stride())..rows.end + maze.stride();
        let is_near = |cells: &BitGrid| {
            let rows = near_rows.clone().take_while(|&row| row < cells.rows());
            let near_words = |row| cells.row(row).iter().take(words.end + 1);
            rows.flat_map(|row| near_words(row).skip(words.start.saturating_sub(1)))
                .any(|&word| word != 0)
        };
        let began = self.path.is_some() || maze.start.is_some_and(|it| self.dead_ends.get(it));
        began && !is_near(&self.on_path) && !is_near(&self.dead_ends)
    }
}

/// Hears of each push and pop, with the direction that entered the room. The start has none.
pub(super) trait Observer {
    fn push(&mut self, _room: usize, _way_in: Option<Direction>) {}
    fn pop(&mut self, _room: usize, _way_in: Option<Direction>) {}
}

impl Observer for () {}

pub fn stack(maze: &Maze) -> Search {
    observe(maze, &mut ())
}

pub(super) fn observe(maze: &Maze, observer: &mut impl Observer) -> Search {
    let flat = FlatGrid::of(maze);
    let start = maze.start.filter(|&start| can_stand(maze, start));
    let Some((start, first)) = start.and_then(|start| Some((start, flat.room(start)?))) else {
        return Search { path: None, on_path: BitGrid::default(), dead_ends: maze.open.blank() };
    };
    let mut free = flat.spread(&maze.open);
    let (order, exits) = (&maze.moves.order, flat.rooms(&maze.exits));
    let walk = Walk { flat, order, free: &mut free, exits, observer };
    // Unless a thin wall or a corner can bar it, a step needs only a free room to land in.
    let eight = maze.moves.has_diagonals();
    let steps = if maze.walls == Walls::Blocks && !eight {
        walk.run::<4>(first, |_| u8::MAX)
    } else if maze.joins_diagonals() {
        walk.run::<8>(first, |_| u8::MAX)
    } else {
        let ways = flat.ways(maze);
        let ways = |room: usize| ways[room];
        if eight { walk.run::<8>(first, ways) } else { walk.run::<4>(first, ways) }
    };

    // With the path marked, the rooms that are open but not free are the dead ends.
    const ON_PATH: u8 = 2;
    let path = steps.map(|steps| {
        let (mut room, offsets) = (first, flat.offsets());
        free[room] = ON_PATH;
        for &way in &steps {
            room = room.wrapping_add(offsets[way as usize]);
            free[room] = ON_PATH;
        }
        Path { start, stride: flat.stride, steps }
    });
    let rooms_with = |value| flat.gather(&maze.open, &free, value);
    let on_path = if path.is_some() { rooms_with(ON_PATH) } else { BitGrid::default() };
    Search { path, on_path, dead_ends: rooms_with(0) }
}

struct Walk<'a, O> {
    flat: FlatGrid,
    order: &'a [Direction],
    /// 1 for each room that is open and was never entered.
    free: &'a mut [u8],
    exits: RoomSet,
    observer: &'a mut O,
}

/// In open ground nearly every entry is a fork, and nearly every fork soon has nothing left. Those
/// are weeded out after this many steps, while their rooms are still in the cache.
const STEPS_PER_ROUND: usize = 4096;

impl<O: Observer> Walk<'_, O> {
    /// The steps from `room` to the first exit that the search enters.
    #[inline(never)]
    fn run<const MOVES: usize>(
        self,
        mut room: usize,
        ways: impl Fn(usize) -> u8,
    ) -> Option<Vec<Direction>> {
        let Self { flat, order, free, exits, observer } = self;
        let order: [Direction; MOVES] = from_fn(|turn| order[turn]);
        let offsets = order.map(|way| flat.offset(way));
        let taken = |entry: u8| order[entry.trailing_zeros() as usize % MOVES];
        // One view of the array for each direction lets one bounds check serve them all.
        let (free, margin) = (Cell::from_mut(free).as_slice_of_cells(), flat.margin());
        let view = |offset| &free[margin.wrapping_add(offset)..][..free.len() - 2 * margin];
        let (here, views): (_, [_; MOVES]) = (view(0), from_fn(|turn| view(offsets[turn])));
        let choices_at = |room: usize| {
            let allowed = |turn: usize| ways(room).rotate_right(order[turn] as u32);
            Choices::<MOVES>(from_fn(|turn| views[turn][room - margin].get() & allowed(turn)))
        };

        let ahead = ROWS_AHEAD * flat.offset(Direction::S);
        let (mut stack, mut recent_entries) = (Stack::default(), 0_u64);
        observer.push(room, None);
        loop {
            checkpoint();
            let mut steps = STEPS_PER_ROUND.min(free.len());
            stack = stack.with_space_for(steps);
            while steps > 0 {
                here[room - margin].set(0);
                if exits.contains(room) {
                    return Some(stack.entries().iter().map(|&entry| taken(entry)).collect());
                }
                prefetch(free, room.wrapping_add(ahead));
                prefetch(free, room.wrapping_sub(ahead));
                let mut choices = choices_at(room);
                while choices.count() == 0 {
                    let (fork, popped) = stack.pop_to_fork();
                    for way in popped.iter().rev().map(|&entry| taken(entry)) {
                        observer.pop(room, Some(way));
                        room = room.wrapping_sub(flat.offset(way));
                    }
                    let Some(fork) = fork else {
                        observer.pop(room, None);
                        return None;
                    };
                    (room, choices) = (fork, choices_at(fork));
                }

                let (entry, heading) = (choices.entry(), choices.first_of(offsets));
                let mut step_from = |room: usize| {
                    stack.push(room, entry, choices.count() > 1);
                    observer.push(room.wrapping_add(heading), Some(taken(entry)));
                    room.wrapping_add(heading)
                };
                (room, steps) = (step_from(room), steps - 1);

                // On a long straight, a branch lets the CPU run ahead without awaiting the array.
                recent_entries = recent_entries << 8 | u64::from(entry);
                if recent_entries == recent_entries.rotate_left(8) {
                    while steps > 0 && choices_at(room) == choices && !exits.contains(room) {
                        here[room - margin].set(0);
                        (room, steps) = (step_from(room), steps - 1);
                    }
                }
            }
            stack.weed_forks(|room| choices_at(room).count() > 0);
        }
    }
}

/// Each row is another cache line. Asking for those this far above and below takes about a fifth
/// off a search of 16 million cells.
const ROWS_AHEAD: usize = 12;

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "stable Rust has no safe prefetch")]
#[inline(always)]
fn prefetch(rooms: &[Cell<u8>], room: usize) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: every x86-64 has SSE, and a prefetch reads nothing, so any address will do.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(rooms.as_ptr().wrapping_add(room).cast()) }
}

#[cfg(not(target_arch = "x86_64"))]
fn prefetch(_rooms: &[Cell<u8>], _room: usize) {}

/// For each direction in the order, 1 if it leads to a free room.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Choices<const MOVES: usize>([u8; MOVES]);

impl<const MOVES: usize> Choices<MOVES> {
    #[inline(always)]
    fn count(self) -> u8 {
        self.0.into_iter().sum()
    }

    /// A bit for each, so that the lowest is the one taken.
    #[inline(always)]
    fn entry(self) -> u8 {
        self.0.into_iter().rfold(0, |later, choice| later * 2 + choice)
    }

    #[inline(always)]
    fn first_of(self, values: [usize; MOVES]) -> usize {
        let prefer = |later, turn| select_unpredictable(self.0[turn] != 0, values[turn], later);
        (0..MOVES - 1).rfold(values[MOVES - 1], prefer)
    }
}

/// The vectors run ahead of the counts, so that a push can write first and decide later.
#[derive(Default)]
struct Stack {
    entries: Vec<u8>,
    depth: usize,
    /// Each fork's room, and the depth at which it stands.
    forks: Vec<(u32, u32)>,
    fork_count: usize,
    /// How many forks have survived a weeding.
    weeded: usize,
}

impl Stack {
    #[inline(always)]
    fn with_space_for(self, pushes: usize) -> Self {
        let Self { mut entries, mut forks, .. } = self;
        entries.resize(entries.len().max(self.depth + pushes), 0);
        forks.resize(forks.len().max(self.fork_count + pushes), (0, 0));
        Self { entries, forks, ..self }
    }

    #[inline(always)]
    fn entries(&self) -> &[u8] {
        &self.entries[..self.depth]
    }

    #[inline(always)]
    fn push(&mut self, from: usize, entry: u8, is_fork: bool) {
        self.forks[self.fork_count] = (from as u32, self.depth as u32);
        self.fork_count += usize::from(is_fork);
        self.entries[self.depth] = entry;
        self.depth += 1;
    }

    /// The latest fork's room, and the entries above it: all of them, if there is no fork.
    #[inline(always)]
    fn pop_to_fork(&mut self) -> (Option<usize>, &[u8]) {
        let Some(latest) = self.fork_count.checked_sub(1) else { return (None, self.entries()) };
        let (room, depth) = self.forks[latest];
        (self.fork_count, self.weeded) = (latest, self.weeded.min(latest));
        let top = std::mem::replace(&mut self.depth, depth as usize);
        (Some(room as usize), &self.entries[self.depth..top])
    }

    #[inline(always)]
    fn weed_forks(&mut self, has_choice: impl Fn(usize) -> bool) {
        for index in self.weeded..self.fork_count {
            let fork = self.forks[index];
            self.forks[self.weeded] = fork;
            self.weeded += usize::from(has_choice(fork.0 as usize));
        }
        self.fork_count = self.weeded;
    }
}
