//! Finds the order in which to walk a set of cells: a drawn path, or a list in reading order.

use std::collections::VecDeque;

use super::answer::Unreadable;
use super::walk::{Fault, place_of, walk};
use crate::maze::{BitGrid, Cell, Direction, Maze, Path};

/// Ordering cells that touch is a Hamiltonian path problem, so the search for an order may take
/// this many steps, and so many more for each cell.
const BUDGET: (u64, u64) = (200_000, 4);

/// The path that uses exactly the marked cells. The start and the exit need no mark.
pub fn through_marks(
    maze: &Maze,
    start: Cell,
    mut marks: BitGrid,
) -> Result<Result<Path, Fault>, Unreadable> {
    for &end in maze.exits.iter().chain([&start]).filter(|&&end| maze.open.in_bounds(end)) {
        marks.set(end, false);
    }
    let total = marks.count();
    if total == 0 && maze.is_exit(start) {
        return Ok(Ok(Path { start, stride: maze.stride(), steps: Vec::new() }));
    }
    let uses_all = |path: &Path| path.steps.len() as u64 == total + 1;
    let (reached, direct) = spread(maze, start, &marks);
    let end = direct.end();
    let unreached = || marks.cells().filter(|&cell| !reached.get(cell));
    if !maze.is_exit(end) {
        // Going on to the nearest cell that is left shows what stands in the way.
        let apart = |cell: &Cell| {
            let (down, across) = (cell.row.abs_diff(end.row), cell.col.abs_diff(end.col));
            (down.max(across), down.min(across))
        };
        let near_exits = maze.exits.iter().copied().filter(|it| apart(it).0 <= 2 * maze.stride());
        let next = unreached().chain(near_exits).min_by_key(apart);
        let places = direct.cells().chain(next).map(|cell| place_of(maze, cell));
        return Ok(walk(maze, start, places, false));
    }
    if uses_all(&direct) {
        return Ok(Ok(direct));
    }
    let is_tip =
        |&cell: &Cell| ways_on(maze, &marks, cell) + u32::from(touches(maze, start, cell)) < 2;
    let stray = unreached().next().or_else(|| marks.cells().find(is_tip));
    if stray.is_none() {
        let retraced = |order: Vec<_>| retrace(maze, start, marks.clone(), &order);
        if let Some(path) = usual_orders(maze).filter_map(retraced).find(uses_all) {
            return Ok(Ok(path));
        }
        if let Some(path) = cover(maze, start, marks.clone())? {
            return Ok(Ok(path));
        }
    }
    Ok(Err(branch(maze, &direct, marks, stray)))
}

/// The maze's own order of directions, then those that other programs are likely to have: any
/// order of four, or eight that go round the compass.
fn usual_orders(maze: &Maze) -> impl Iterator<Item = Vec<Direction>> {
    let shuffles = (0..24).map(|number: usize| {
        let mut rest = Direction::STRAIGHT.to_vec();
        [number / 6, number / 2 % 3, number % 2, 0].map(|at| rest.remove(at)).to_vec()
    });
    let rounds = (0..if maze.moves.has_diagonals() { 16 } else { 0 }).map(|number: usize| {
        let turn = if number < 8 { 1 } else { 7 };
        (0..8).map(|at| Direction::ALL[(number + at * turn) % 8]).collect()
    });
    [maze.moves.order.clone()].into_iter().chain(shuffles).chain(rounds)
}

/// Kept to its own path, a backtracking search walks all of it and never turns back.
fn retrace(maze: &Maze, start: Cell, mut left: BitGrid, order: &[Direction]) -> Option<Path> {
    let (mut here, mut steps) = (start, Vec::new());
    while !maze.is_exit(here) {
        let mut ahead = order.iter().filter_map(|&way| Some((way, maze.step(here, way)?)));
        let (way, next) = ahead.find(|&(_, next)| left.get(next) || maze.is_exit(next))?;
        left.set(next, false);
        steps.push(way);
        here = next;
    }
    Some(Path { start, stride: maze.stride(), steps })
}

fn touches(maze: &Maze, one: Cell, other: Cell) -> bool {
    let is_near = one.row.abs_diff(other.row).max(one.col.abs_diff(other.col)) <= maze.stride();
    is_near && maze.neighbours(one).any(|(_, next)| next == other)
}

fn ways_on(maze: &Maze, marks: &BitGrid, cell: Cell) -> u32 {
    maze.neighbours(cell).filter(|&(_, next)| marks.get(next) || maze.is_exit(next)).count() as u32
}

/// The marks that the start reaches over marks, and the most direct way over them: to an exit if
/// there is one, else to the farthest mark.
fn spread(maze: &Maze, start: Cell, marks: &BitGrid) -> (BitGrid, Path) {
    let index = |cell: Cell| cell.row as usize * marks.cols() as usize + cell.col as usize;
    let mut ways_in = vec![0u8; marks.rows() as usize * marks.cols() as usize];
    let mut reached = marks.blank();
    reached.set(start, true);
    let mut waiting = VecDeque::from([start]);
    let mut end = start;
    while let Some(cell) = waiting.pop_front() {
        end = if maze.is_exit(end) { end } else { cell };
        for (way, next) in maze.neighbours(cell) {
            if (marks.get(next) || maze.is_exit(next)) && !reached.get(next) {
                reached.set(next, true);
                ways_in[index(next)] = way as u8;
                waiting.push_back(next);
            }
        }
    }
    let mut steps = Vec::new();
    while end != start {
        let way = Direction::ALL[usize::from(ways_in[index(end)])];
        steps.push(way);
        end = end.moved(way.opposite(), maze.stride()).unwrap_or(start);
    }
    steps.reverse();
    (reached, Path { start, stride: maze.stride(), steps })
}

/// A path over every mark, found by backtracking. It tries the most hemmed-in cell first.
fn cover(maze: &Maze, start: Cell, mut left: BitGrid) -> Result<Option<Path>, Unreadable> {
    let total = left.count();
    let mut steps: Vec<Direction> = Vec::new();
    // For each cell on the way, how many of its choices have been tried.
    let mut tried = vec![0u8];
    let mut here = start;
    for _ in 0..BUDGET.0 + BUDGET.1 * total {
        if steps.len() as u64 == total
            && let Some((way, _)) = maze.neighbours(here).find(|&(_, next)| maze.is_exit(next))
        {
            steps.push(way);
            return Ok(Some(Path { start, stride: maze.stride(), steps }));
        }
        let onward = maze.neighbours(here).filter(|&(_, next)| left.get(next));
        let mut choices: Vec<_> =
            onward.map(|(way, next)| (ways_on(maze, &left, next), way, next)).collect();
        choices.sort_unstable();
        // A cell with one other way is lost unless it comes next.
        let urgent = choices.iter().take_while(|choice| choice.0 <= 1).count();
        choices.truncate([choices.len(), 1].get(urgent).copied().unwrap_or(0));
        let count = &mut tried[steps.len()];
        if let Some(&(_, way, next)) = choices.get(usize::from(*count)) {
            *count += 1;
            tried.push(0);
            steps.push(way);
            left.set(next, false);
            here = next;
        } else if let Some(way) = steps.pop() {
            tried.pop();
            left.set(here, true);
            here = here.moved(way.opposite(), maze.stride()).unwrap_or(start);
        } else {
            return Ok(None);
        }
    }
    Err(Unreadable::Tangled)
}

/// The fault of marks that reach an exit by `direct`, but are more than one path.
fn branch(maze: &Maze, direct: &Path, mut marks: BitGrid, stray: Option<Cell>) -> Fault {
    direct.cells().for_each(|cell| marks.set(cell, false));
    let side = |cell| maze.neighbours(cell).map(|(_, next)| next).find(|&next| marks.get(next));
    let fork = direct.cells().zip(1..).find_map(|(cell, step)| Some((step, cell, side(cell)?)));
    match fork {
        Some((step, cell, side)) => {
            let (cell, side) = (maze.label(cell), maze.label(side));
            Fault { step, why: format!("forks at {cell}: no one path covers {side} and the rest") }
        }
        None => {
            let stray = maze.label(stray.unwrap_or(direct.start));
            let why = format!("is one too many: the path reaches the exit without {stray}");
            Fault { step: direct.steps.len() as u32 + 1, why }
        }
    }
}
