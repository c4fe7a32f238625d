//! Follows places through the maze, and says where they first go wrong.

use super::judgement::Fault;
use super::place::{Place, cell_of, moved, place_of};
use crate::maze::{BitGrid, Cell, Direction, Maze, Path};

/// The path as far as it is right, and what is wrong with its next step.
pub type Stumble = (Path, Fault);

pub struct Walker<'a> {
    pub maze: &'a Maze,
    pub start: Cell,
    /// Empty between walks, so that a walk costs its length and not the maze's area.
    entered: BitGrid,
}

impl<'a> Walker<'a> {
    pub fn new(maze: &'a Maze, start: Cell) -> Self {
        Self { maze, start, entered: maze.open.blank() }
    }

    pub fn path(&self, steps: Vec<Direction>) -> Path {
        Path { start: self.start, stride: self.maze.stride(), steps }
    }

    /// The path through `places`, from the start to an exit.
    pub fn walk(&mut self, places: impl IntoIterator<Item = Place>) -> Result<Path, Stumble> {
        let mut path = self.path(Vec::new());
        let outcome = self.follow(places.into_iter(), &mut path.steps);
        path.cells().for_each(|cell| self.entered.set(cell, false));
        match outcome {
            Ok(()) => Ok(path),
            Err(fault) => Err((path, fault)),
        }
    }

    fn follow(
        &mut self,
        mut places: impl Iterator<Item = Place>,
        steps: &mut Vec<Direction>,
    ) -> Result<(), Fault> {
        let mut here = self.start;
        if let Some(first) = places.next().filter(|&first| first != place_of(self.maze, here)) {
            return Err(Fault::BeginsAt(first));
        }
        for place in places {
            self.entered.set(here, true);
            let (way, next) = step(self.maze, here, place)?;
            if self.entered.get(next) {
                return Err(Fault::Returns(next));
            }
            steps.push(way);
            here = next;
        }
        if self.maze.is_exit(here) { Ok(()) } else { Err(Fault::Stops) }
    }

    /// Whether a search could have visited `places` in this order: each lies one legal step from
    /// an earlier one.
    pub fn could_visit(&mut self, places: &[Place]) -> bool {
        let maze = self.maze;
        let cells = || places.iter().map(|&place| cell_of(maze, place));
        let is_search = cells().all(|cell| {
            let Some(cell) = cell.filter(|&cell| maze.open.get(cell)) else { return false };
            self.entered.set(cell, true);
            cell == self.start || maze.neighbours(cell).any(|(_, next)| self.entered.get(next))
        });
        cells().flatten().for_each(|cell| self.entered.set(cell, false));
        is_search
    }
}

fn step(maze: &Maze, from: Cell, place: Place) -> Result<(Direction, Cell), Fault> {
    let here = place_of(maze, from);
    let way = Direction::ALL.into_iter().find(|&way| moved(here, way) == place);
    let allowed = way.filter(|way| !way.is_diagonal() || maze.moves.has_diagonals());
    if let Some(step) = allowed.and_then(|way| Some((way, maze.step(from, way)?))) {
        return Ok(step);
    }
    let to = cell_of(maze, place).ok_or(Fault::OffTheGrid(place))?;
    let joins = |&cell: &Cell| maze.neighbours(cell).any(|(_, next)| next == to);
    Err(match way {
        _ if to == from => Fault::Stays,
        None => Fault::Jumps { to, over: maze.neighbours(from).map(|it| it.1).find(joins) },
        _ if !maze.open.get(to) => Fault::IntoWall(to),
        _ if allowed.is_none() => Fault::Diagonal(to),
        Some(way) if way.is_diagonal() => Fault::PastCorner(to),
        Some(_) => Fault::ThroughWall(to),
    })
}
