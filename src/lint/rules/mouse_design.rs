//! What today's contests ask of a maze beyond its start and goal. Old ones did not, so these are
//! only for information.

use super::{Cell, Context, Finding, Level, Report, Rule, RuleId, msg};
use crate::maze::{Direction, Maze, Walls};
use crate::settings::Profile;

const fn advice(id: RuleId, check: fn(&Context, &mut Report)) -> Rule {
    Rule { profile: Some((Profile::Micromouse, Level::Info)), ..Rule::new(id, Level::Off, check) }
}

pub static ENTRANCES: Rule = Rule {
    summary: msg::mouse_entrances_summary,
    doc: msg::mouse_entrances_doc,
    example: "
// maze: profile=micromouse
+---+---+
|     G |
+   +   +
| S |   |
+---+---+",
    ..advice(RuleId::MouseEntrances, entrances)
};

pub static POST: Rule = Rule {
    summary: msg::mouse_post_summary,
    doc: msg::mouse_post_doc,
    example: "
// maze: profile=micromouse
+---+---+---+
|         G |
+   +   +---+
|       |   |
+   +---+   +
| S |       |
+---+---+---+",
    ..advice(RuleId::MousePost, posts)
};

pub static FOLLOWER: Rule = Rule {
    summary: msg::mouse_follower_summary,
    doc: msg::mouse_follower_doc,
    example: "
// maze: profile=micromouse
+---+---+
|     G |
+   +---+
| S |   |
+---+---+",
    ..advice(RuleId::MouseFollower, follower)
};

fn entrances(context: &Context, report: &mut Report) {
    let maze = context.maze;
    let ways_in = |&goal: &Cell| {
        Direction::STRAIGHT
            .into_iter()
            .filter(move |&way| maze.step(goal, way).is_some_and(|it| !maze.is_exit(it)))
    };
    let goal = || maze.exits.iter().filter(|&&it| maze.open.get(it));
    let found = goal().flat_map(ways_in).count();
    if found > 1 {
        report.add(|| Finding::on([maze.exits[0]], msg::goal_entrances(found)));
    }
}

fn posts(context: &Context, report: &mut Report) {
    let maze = context.maze;
    let inner =
        |len: u32| (2..len.saturating_sub(1)).step_by(2).filter(|_| maze.walls == Walls::Thin);
    for post in inner(maze.open.rows())
        .flat_map(|row| inner(maze.open.cols()).map(move |col| Cell::new(row, col)))
    {
        let around = |diagonal: bool| {
            Direction::ALL
                .into_iter()
                .filter(move |it| it.is_diagonal() == diagonal)
                .filter_map(move |way| post.moved(way, 1))
        };
        if around(false).all(|slot| maze.open.get(slot))
            && !around(true).all(|room| maze.is_exit(room))
        {
            let room = || maze.label(Cell::new(post.row - 1, post.col - 1));
            report.add(|| Finding::on([post], msg::bare_post(room())));
        }
    }
}

/// `turn` is a quarter turn toward the hand on the wall, in eighths of a circle.
fn follows_to_goal(maze: &Maze, start: Cell, turn: usize) -> bool {
    let next = |(cell, heading): (Cell, Direction)| {
        let ways =
            (0..4).map(|tried| Direction::ALL[(heading as usize + turn + tried * (8 - turn)) % 8]);
        ways.into_iter().find_map(|way| Some((maze.step(cell, way)?, way)))
    };
    // Each step can be undone, so the walk comes back to its first.
    let first = next((start, Direction::N));
    let mut walk =
        std::iter::successors(first, |&state| next(state).filter(|&it| Some(it) != first));
    walk.any(|(cell, _)| maze.is_exit(cell))
}

fn follower(context: &Context, report: &mut Report) {
    let maze = context.maze;
    let Some(start) = maze.start.filter(|_| context.reach.has_footing()) else { return };
    if let Some((is_left, _)) =
        [(true, 6), (false, 2)].into_iter().find(|it| follows_to_goal(maze, start, it.1))
    {
        report.add(|| Finding::on([start], msg::follower_arrives(is_left)));
    }
}
