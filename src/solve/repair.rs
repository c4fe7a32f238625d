//! The fewest walls that stand between the start and a target.

use std::collections::VecDeque;

use super::{area, index};
use crate::cancel::checkpoint;
use crate::maze::{Cell, Direction, Maze};

/// The fewest inner walls whose removal joins the start to one of `targets`, in walking order.
/// An endpoint that lies in an inner wall is one of them. `None` when no removal would do.
pub fn repair(maze: &Maze, targets: &[Cell]) -> Option<Vec<Cell>> {
    let open = &maze.open;
    let passable =
        |cell| open.get(cell) || open.in_bounds(cell) && !open.on_ring(cell) && !maze.is_post(cell);
    let ways: &[_] = if maze.joins_diagonals() { &Direction::ALL } else { &Direction::STRAIGHT };
    let start = maze.start.filter(|&start| passable(start) && maze.is_room(start))?;
    let mut goals = open.blank();
    for &target in targets.iter().filter(|&&it| passable(it) && maze.is_room(it)) {
        goals.set(target, true);
    }
    let mut ways_in = vec![None; area(maze)];
    let mut queue = VecDeque::from([start]);
    while let Some(mut cell) = queue.pop_front() {
        checkpoint();
        if goals.get(cell) {
            let mut walk = vec![cell];
            while let Some(way) = ways_in[index(maze, cell)] {
                cell = cell.moved(Direction::opposite(way), 1)?;
                walk.push(cell);
            }
            return Some(walk.into_iter().rev().filter(|&cell| !open.get(cell)).collect());
        }
        for &way in ways {
            let Some(next) = cell.moved(way, 1).filter(|&it| it != start && passable(it)) else {
                continue;
            };
            if ways_in[index(maze, next)].is_none() {
                ways_in[index(maze, next)] = Some(way);
                if open.get(next) { queue.push_front(next) } else { queue.push_back(next) }
            }
        }
    }
    None
}
