//! Makes mazes. A recipe gives the same maze on every platform and in every release.

mod backtracker;
mod kruskal;
mod prim;
mod random;
mod rooms;
mod size;
mod wilson;

use clap::ValueEnum;
use thiserror::Error;

use crate::maze::{Cell, MAX_CELLS, Maze, Walls};
use random::Random;
use rooms::Rooms;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Algorithm {
    /// Long winding corridors with few dead ends
    #[default]
    Backtracker,
    /// Many short dead ends around a fairly straight path
    Prim,
    /// Many short dead ends, evenly spread
    Kruskal,
    /// Every possible maze is equally likely
    Wilson,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Recipe {
    /// With `cols`, the [size](Maze::size) of the maze: rooms, where walls are thin.
    pub rows: u32,
    pub cols: u32,
    pub walls: Walls,
    pub algorithm: Algorithm,
    pub seed: u64,
    /// The share, from 0 to 1, of the walls between rooms to open once the maze is perfect.
    pub loops: f64,
}

#[derive(Clone, Debug, PartialEq, Error)]
pub enum BadRecipe {
    #[error(
        "a maze of {}x{} can't be made, as {reason}; the nearest that can is {}x{}",
        asked.0, asked.1, nearest.0, nearest.1
    )]
    Size { asked: (u32, u32), nearest: (u32, u32), reason: SizeFault },
    #[error("loops is a share from 0 to 1, such as 0.1, not {0}")]
    Loops(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SizeFault {
    #[error("walls and corridors take turns, so rows and columns must be odd")]
    Even,
    #[error("the start and the exit need a room each")]
    Small,
    #[error("a grid may have {} million cells, walls included", MAX_CELLS / 1_000_000)]
    Large,
}

/// A maze with its start in the top left room and its exit in the bottom right one.
pub fn generate(recipe: &Recipe) -> Result<Maze, BadRecipe> {
    let (rows, cols) = size::in_rooms((recipe.rows, recipe.cols), recipe.walls)?;
    if !(0.0..=1.0).contains(&recipe.loops) {
        return Err(BadRecipe::Loops(recipe.loops));
    }
    let carve = match recipe.algorithm {
        Algorithm::Backtracker => backtracker::carve,
        Algorithm::Prim => prim::carve,
        Algorithm::Kruskal => kruskal::carve,
        Algorithm::Wilson => wilson::carve,
    };
    let mut rooms = Rooms::new(rows, cols);
    let mut random = Random::new(recipe.seed);
    carve(&mut rooms, &mut random);
    open_loops(&mut rooms, recipe.loops, &mut random);
    Ok(Maze {
        open: rooms.lattice(),
        walls: recipe.walls,
        start: Some(Cell::new(1, 1)),
        exits: vec![Cell::new(2 * rows - 1, 2 * cols - 1)],
        ..Maze::default()
    })
}

/// Opens exactly `share` of a perfect maze's inner walls, in one pass (Knuth's algorithm S).
fn open_loops(rooms: &mut Rooms, share: f64, random: &mut Random) {
    let mut standing = (rooms.rows - 1) * (rooms.cols - 1);
    let mut wanted = (f64::from(standing) * share).round() as u32;
    for door in rooms.doors() {
        if wanted == 0 {
            return;
        }
        if !rooms.is_open(door) {
            if random.below(standing) < wanted {
                rooms.set_open(door, true);
                wanted -= 1;
            }
            standing -= 1;
        }
    }
}
