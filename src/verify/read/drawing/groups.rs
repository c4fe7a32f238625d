//! Tells the path in a drawing from its floor and its dead ends.

use std::collections::HashMap;

use super::find::Block;
use super::glyph::{Glyph, is_dressing};
use crate::maze::{Cell, Direction, Maze};
use crate::verify::place::place_of;
use crate::verify::read::piece::{Content, Drawing};
use crate::verify::read::ways::letter;

/// What bare floor looks like, the likeliest first. Those from `.` on may also draw a path.
const FLOORS: &str = " 0□⬜░·._-1Oo";
const SURE_FLOORS: usize = 5;
/// Where one of these covers all the floor, it is no echo.
const MARKS: &str = "*@+2●★☆";
/// Eight arrows, floor, dead ends and a runner. More groups are a table.
const MOST_GROUPS: usize = 11;

struct Group {
    glyph: Glyph,
    cells: Vec<Cell>,
}

/// What a block shows. `echoed_floor` is what the floor looked like in the last echo.
pub fn content(maze: &Maze, block: &Block, echoed_floor: &mut Option<Glyph>) -> Content {
    let rooms =
        || block.view.cells().zip(block.glyphs.iter().copied()).filter(|it| maze.is_room(it.0));
    let open = || rooms().filter(|&(cell, _)| maze.open.get(cell));
    if block.fit.strays == 0
        && let Some(cells) = numbered(maze, open, block.fit.wall)
    {
        return Content::Drawing(Drawing::Numbered(
            cells.iter().map(|&it| place_of(maze, it)).collect(),
        ));
    }
    let mut groups: Vec<Group> = Vec::new();
    let mut hides_floor = false;
    for (cell, glyph) in open().filter(|&(cell, _)| !maze.is_endpoint(cell)) {
        match groups.iter().position(|group| group.glyph == glyph) {
            _ if Some(glyph) == block.fit.wall => hides_floor = true,
            Some(at) => groups[at].cells.push(cell),
            None if groups.len() == MOST_GROUPS => return Content::Search,
            None => groups.push(Group { glyph, cells: vec![cell] }),
        }
    }
    for (cell, glyph) in rooms().filter(|&(cell, _)| block.fit.strays > 0 && !maze.open.get(cell)) {
        groups.iter_mut().filter(|it| it.glyph == glyph).for_each(|it| it.cells.push(cell));
    }

    if groups.len() == 1 && !hides_floor {
        let Group { glyph, cells } = groups.remove(0);
        let is_mark = echoed_floor.map_or(is_in(MARKS, glyph).is_some(), |floor| {
            floor != glyph && floor_rank(glyph).is_none()
        });
        *echoed_floor = echoed_floor.or((!is_mark).then_some(glyph));
        return if is_mark { Content::Drawing(Drawing::Covered(cells)) } else { Content::Echo };
    }
    let shown_at = |wanted: Option<Cell>| open().find(|it| Some(it.0) == wanted).map(|it| it.1);
    let at_start = shown_at(maze.start);
    let likeness_to_floor = |group: &Group| match floor_rank(group.glyph) {
        _ if Some(group.glyph) == *echoed_floor => Some(0),
        rank => rank.map(|rank| rank + 1),
    };
    // A mask has no floor to tell its path from.
    let floors = groups.iter().enumerate().filter(|_| groups.len() > 1);
    let floor = floors.filter_map(|(at, group)| Some((likeness_to_floor(group)?, at))).min();
    let floor = floor.map(|(_, at)| groups.remove(at).cells).unwrap_or_default();
    groups.sort_by_key(|it| {
        (it.glyph != Glyph::of('*'), Some(it.glyph) != at_start, std::cmp::Reverse(it.cells.len()))
    });

    let joined = |wanted: fn(Glyph) -> bool, fewest: usize| {
        let members = || groups.iter().filter(|group| wanted(group.glyph));
        (members().count() >= fewest)
            .then(|| members().flat_map(|it| it.cells.iter().copied()).collect())
    };
    let (arrows, all) =
        (joined(points_the_way, 2), joined(|_| true, 3).filter(|_| block.fit.strays == 0));
    let is_bare = |group: &Group| floor_rank(group.glyph).is_some_and(|rank| rank < SURE_FLOORS);
    if groups.iter().all(is_bare) {
        // Floor that has been walled up as it was visited, or the path on a ground of walls.
        return groups
            .pop()
            .map_or(Content::Echo, |it| Content::Drawing(Drawing::Covered(it.cells)));
    }
    let marks =
        arrows.into_iter().chain(groups.into_iter().map(|it| it.cells)).chain(all).collect();
    Content::Drawing(Drawing::Marked { marks, floor })
}

fn is_in(glyphs: &str, glyph: Glyph) -> Option<usize> {
    let shown = match glyph {
        Glyph::Blank => ' ',
        Glyph::Number(number) => char::from_digit(number.try_into().ok()?, 10)?,
        Glyph::Text(first, _) if is_dressing(first) && first != '|' => ' ',
        Glyph::Text('F' | 'f', 'e') => '0',
        Glyph::Text(first, _) => first,
    };
    glyphs.chars().position(|it| it == shown)
}

fn floor_rank(glyph: Glyph) -> Option<usize> {
    is_in(FLOORS, glyph)
}

/// An arrow, a compass point or a piece of line.
fn points_the_way(glyph: Glyph) -> bool {
    let is_line = |c| matches!(c, '-' | '|' | '+' | '/' | '\\' | '─'..='╰');
    matches!(glyph, Glyph::Text(first, _) if letter(first).is_some() || is_line(first))
}

/// The cells of a path whose steps are numbered, from the start to an exit. In a table of
/// distances or of visits, other cells have such numbers too.
fn numbered<I: Iterator<Item = (Cell, Glyph)>>(
    maze: &Maze,
    open: impl Fn() -> I,
    wall: Option<Glyph>,
) -> Option<Vec<Cell>> {
    /// Smaller numbers may stand for floor, a path and dead ends.
    const TELLING: i32 = 4;
    let numbers = || {
        open().filter_map(|(cell, glyph)| match glyph {
            Glyph::Number(number) => Some((cell, number)),
            _ => None,
        })
    };
    numbers().find(|&(_, number)| number == TELLING)?;
    let numbers: HashMap<Cell, i32> = numbers().collect();
    let start = maze.start?;
    let beside = |cell: Cell, number: i32| {
        let around = Direction::ALL.into_iter().filter_map(move |way| maze.step(cell, way));
        let numbers = &numbers;
        around.filter(move |next| numbers.get(next) == Some(&number))
    };
    let chain_from = |first: i32| {
        let mut cells = vec![start];
        for number in first.. {
            let here = cells[cells.len() - 1];
            // Floor and walls may share a number with a step, which the next step gives away.
            let next =
                beside(here, number).max_by_key(|&it| beside(it, number + 1).next().is_some());
            let exit = || maze.neighbours(here).map(|it| it.1).find(|&it| maze.is_exit(it));
            match next.or_else(exit) {
                _ if maze.is_exit(here) => break,
                Some(next) => cells.push(next),
                None => return None,
            }
        }
        let steps = first.max(2)..first + cells.len() as i32;
        let is_step = |number: &i32| steps.contains(number) && wall != Some(Glyph::Number(*number));
        let on_path =
            cells.iter().filter_map(|cell| numbers.get(cell)).filter(|it| is_step(it)).count();
        let has_others = numbers.values().filter(|it| is_step(it)).count() > on_path;
        (steps.contains(&TELLING) && !has_others).then_some(cells)
    };
    (1..=3).find_map(chain_from)
}
