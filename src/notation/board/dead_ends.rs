//! Tells drawn dead ends from the user's own glyphs: a solver gives up a cell only when it has
//! entered all that lies beside it, and it got there from the start.

use std::collections::BTreeSet;
use std::ops::Range;

use super::trail::{Ground, most_cuts};
use crate::maze::{BitGrid, Cell, Direction, Moves};

/// Up to so many dead ends are followed one by one.
const FOLLOWED: u64 = 5_000;

impl Ground<'_> {
    /// Looks at the dead ends in `rows`. `count` is that of all of them, and `path` may have no cells.
    pub fn are_dead_ends(
        self,
        dead_ends: &BitGrid,
        count: u64,
        rows: Range<u32>,
        path: &BitGrid,
        path_count: u64,
    ) -> bool {
        let maze = self.maze;
        let cuts = if path_count > 0 {
            most_cuts(count + path_count)
        } else {
            most_cuts(count).min(count / 4)
        };
        // A search that found no path never came near an exit.
        let is_entered = |&exit: &Cell| {
            dead_ends.get(exit) || maze.neighbours(exit).any(|it| dead_ends.get(it.1))
        };
        if path_count == 0 && maze.exits.iter().take(FOLLOWED as usize).any(is_entered) {
            return false;
        }
        // Floor that an edit has opened beside them.
        let mut scars = BTreeSet::new();
        for cell in
            rows.flat_map(|row| dead_ends.cells_in_row(row)).filter(|&cell| maze.is_room(cell))
        {
            let is_spent = |it: Cell| {
                dead_ends.get(it)
                    || maze.start == Some(it)
                    || (!maze.is_exit(it) && (path.get(it) || (self.is_kept)(it)))
            };
            scars.extend(
                Direction::STRAIGHT
                    .into_iter()
                    .filter_map(|way| maze.step(cell, way))
                    .filter(|&it| !is_spent(it)),
            );
            if scars.len() as u64 > cuts {
                return false;
            }
        }
        if count > FOLLOWED {
            return true;
        }

        let (mut loose, moves) = (dead_ends.clone(), Moves::eight());
        let is_on_trail =
            |cell: Cell| path.get(cell) || maze.start == Some(cell) || (self.is_kept)(cell);
        let touches = |cell: Cell, reach: i32, is_it: &dyn Fn(Cell) -> bool| {
            let around = |index: u32| {
                (-reach..=reach)
                    .filter_map(move |by| index.checked_add_signed(by * maze.stride() as i32))
            };
            around(cell.row).any(|row| around(cell.col).any(|col| is_it(Cell::new(row, col))))
        };
        let is_rooted = |cell: Cell| path.get(cell) || maze.start == Some(cell);
        let hangs = |&cell: &Cell| {
            maze.start == Some(cell)
                || Direction::ALL.into_iter().filter_map(|way| maze.step(cell, way)).any(is_rooted)
        };
        let roots: Vec<Cell> = dead_ends.cells().filter(hangs).collect();
        let beside_kept =
            path.cells().filter(|&cell| path_count <= FOLLOWED && touches(cell, 1, self.is_kept));
        self.consume(&moves, roots.into_iter().chain(maze.start).chain(beside_kept), &mut loose);
        // One wall on a junction cuts off three branches, each of which still lies beside the rest.
        for _ in 0..cuts * 3 {
            let is_joined =
                |cell: Cell| is_on_trail(cell) || (dead_ends.get(cell) && !loose.get(cell));
            let Some(piece) =
                loose.cells().find(|&cell| maze.is_room(cell) && touches(cell, 2, &is_joined))
            else {
                break;
            };
            // A lone glyph with floor beside it was put there.
            if !touches(piece, 1, &|it| it != piece && loose.get(it))
                && scars
                    .iter()
                    .filter(|&&scar| maze.neighbours(scar).any(|it| it.1 == piece))
                    .count()
                    > 1
            {
                return false;
            }
            self.consume(&moves, [piece].into_iter(), &mut loose);
        }
        !loose.cells().any(|cell| maze.is_room(cell))
    }
}
