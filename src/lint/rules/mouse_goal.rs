use super::{Cell, Context, Diagnostic, Finding, Fix, Level, Remedy, Report, Rule, RuleId, msg};
use crate::maze::{Direction, Maze};
use crate::settings::Profile;

pub static RULE: Rule = Rule {
    summary: msg::mouse_goal_summary,
    doc: msg::mouse_goal_doc,
    example: "
// maze: profile=micromouse
+---+---+---+
|     G | G |
+   +   +   +
| S | G   G |
+---+---+---+",
    profile: Some((Profile::Micromouse, Level::Warning)),
    fixes,
    ..Rule::new(RuleId::MouseGoal, Level::Off, check)
};

fn is_rectangle(maze: &Maze) -> bool {
    let extent = |index: fn(&Cell) -> u32| {
        let (low, high) = (maze.exits.iter().map(index).min(), maze.exits.iter().map(index).max());
        low.zip(high).map_or(0, |(low, high)| u64::from((high - low) / maze.stride()) + 1)
    };
    extent(|cell| cell.row).saturating_mul(extent(|cell| cell.col)) == maze.exits.len() as u64
}

fn inner_walls(maze: &Maze) -> Vec<Cell> {
    let between = |&goal: &Cell| {
        [Direction::E, Direction::S].into_iter().filter_map(move |way| {
            goal.moved(way, maze.stride()).filter(|&next| maze.is_exit(next))?;
            goal.moved(way, 1).filter(|&slot| maze.open.in_bounds(slot) && !maze.open.get(slot))
        })
    };
    let mut walls: Vec<Cell> = maze.exits.iter().flat_map(between).collect();
    walls.sort_unstable();
    walls
}

fn check(context: &Context, report: &mut Report) {
    let maze = context.maze;
    if !is_rectangle(maze) {
        return report.add(|| Finding::on([maze.exits[0]], msg::goal_no_rectangle()));
    }
    for wall in inner_walls(maze) {
        report.add(|| Finding::on([wall], msg::wall_in_goal(maze.name_walls(&[wall]))));
    }
}

fn fixes<'a>(context: Context<'a>, _: &Diagnostic) -> Vec<Fix<'a>> {
    let fix = || context.walls(Remedy::OpenGoal, inner_walls(context.maze), false);
    is_rectangle(context.maze).then(fix).into_iter().collect()
}
