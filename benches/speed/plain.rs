//! The peers in Rust. They rely on the mazes' borders, so they test no bounds of their own.

use maze_lsp::maze::DiagonalCost;
use pathfinding::prelude::{astar, bfs, bfs_bidirectional};

use crate::grids::Flat;

pub type Search = fn(&Flat) -> Option<Vec<u32>>;

/// The `pathfinding` crate's searches that suit a grid. Each gives the cells of its path.
pub const PATHFINDING: [Search; 3] = [
    |maze| bfs(&(maze.start as u32), |&it| open_around(maze, it), |&it| it == maze.exit as u32),
    |maze| {
        let around = |&cell: &u32| open_around(maze, cell);
        bfs_bidirectional(&(maze.start as u32), &(maze.exit as u32), around, around)
    },
    |maze| {
        let (exit, side) = (maze.exit as u32, maze.side as u32);
        let steps = |&cell: &u32| open_around(maze, cell).map(|next| (next, 1));
        let left =
            |&it: &u32| (it / side).abs_diff(exit / side) + (it % side).abs_diff(exit % side);
        Some(astar(&(maze.start as u32), steps, left, |&cell| cell == exit)?.0)
    },
];

fn open_around(maze: &Flat, cell: u32) -> impl Iterator<Item = u32> {
    let around = maze.around(cell as usize).into_iter();
    around.filter(|&next| maze.cells[next] != b'#').map(|next| next as u32)
}

/// The `pathfinding` crate's A* with eight moves that cut no corner. Gives the least cost.
pub fn octile_search(maze: &Flat, diagonal_cost: DiagonalCost) -> Option<f64> {
    const STRAIGHT: u64 = 1 << 32;
    let factor = if diagonal_cost == DiagonalCost::Sqrt2 { std::f64::consts::SQRT_2 } else { 1.0 };
    let diagonal = (STRAIGHT as f64 * factor) as u64;
    let steps = |&cell: &usize| {
        let around = maze.around(cell);
        let is_open = |cell: usize| maze.cells[cell] != b'#';
        let corners = (0..4).filter_map(move |way| {
            let (first, second) = (around[way], around[(way + 1) % 4]);
            (is_open(first) && is_open(second)).then_some((first + second - cell, diagonal))
        });
        around
            .into_iter()
            .map(|next| (next, STRAIGHT))
            .chain(corners)
            .filter(move |it| is_open(it.0))
    };
    let left = |&cell: &usize| {
        let rows = (cell / maze.side).abs_diff(maze.exit / maze.side) as u64;
        let cols = (cell % maze.side).abs_diff(maze.exit % maze.side) as u64;
        rows.max(cols) * STRAIGHT + rows.min(cols) * (diagonal - STRAIGHT)
    };
    Some(astar(&maze.start, steps, left, |&cell| cell == maze.exit)?.1 as f64 / STRAIGHT as f64)
}

/// A queue search over a flat array, in which each cell notes the direction that entered it.
pub fn queue_search(maze: &Flat) -> Option<Vec<u32>> {
    let mut cells = maze.cells.clone();
    let mut queue = std::collections::VecDeque::from([maze.start as u32]);
    cells[maze.start] = 0;
    while cells[maze.exit] == b' ' {
        for (way, next) in maze.around(queue.pop_front()? as usize).into_iter().enumerate() {
            if cells[next] == b' ' {
                cells[next] = way as u8;
                queue.push_back(next as u32);
            }
        }
    }
    let back = |&cell: &usize| {
        (cell != maze.start).then(|| maze.around(cell)[usize::from(cells[cell] ^ 2) % 4])
    };
    let mut path: Vec<u32> =
        std::iter::successors(Some(maze.exit), back).map(|cell| cell as u32).collect();
    path.reverse();
    Some(path)
}

/// The textbook's backtracking search, which finds no exit here and so draws `@` on all it enters.
pub fn textbook_stack(maze: &Flat) -> Vec<u8> {
    struct Entry {
        row: i32,
        col: i32,
        tried: i32,
    }
    const MOVES: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

    let (mut cells, side) = (maze.cells.clone(), maze.side as i32);
    let index = |row: i32, col: i32| (row * side + col) as usize;
    let start = maze.start as i32;
    let mut stack = vec![Entry { row: start / side, col: start % side, tried: 0 }];
    cells[maze.start] = b'*';
    while let Some(top) = stack.last_mut() {
        let Some((down, right)) = MOVES.get(top.tried as usize) else {
            cells[index(top.row, top.col)] = b'@';
            stack.pop();
            continue;
        };
        top.tried += 1;
        let (row, col) = (top.row + down, top.col + right);
        match cells[index(row, col)] {
            b'E' => break,
            b' ' => {
                cells[index(row, col)] = b'*';
                stack.push(Entry { row, col, tried: 0 });
            }
            _ => {}
        }
    }
    cells
}
