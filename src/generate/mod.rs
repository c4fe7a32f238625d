//! Makes mazes. A recipe gives the same maze on every platform and in every release.

mod backtracker;
mod kruskal;
mod prim;
mod random;
mod rooms;
mod size;
mod suite;
mod wilson;

use crate::maze::{BitGrid, Cell, MAX_CELLS, Maze, Walls};
use crate::messages::{Message, msg};
use random::Random;
use rooms::Rooms;
pub use suite::{Case, suite};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Algorithm {
    #[default]
    Backtracker,
    Prim,
    Kruskal,
    Wilson,
}

impl Algorithm {
    pub const ALL: [Self; 4] = [Self::Backtracker, Self::Prim, Self::Kruskal, Self::Wilson];

    pub fn name(self) -> &'static str {
        ["backtracker", "prim", "kruskal", "wilson"][self as usize]
    }

    /// What its mazes are like.
    pub fn summary(self) -> Message {
        match self {
            Self::Backtracker => msg::help_backtracker(),
            Self::Prim => msg::help_prim(),
            Self::Kruskal => msg::help_kruskal(),
            Self::Wilson => msg::help_wilson(),
        }
    }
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

#[derive(Clone, Debug, PartialEq)]
pub enum BadRecipe {
    Size { asked: (u32, u32), nearest: (u32, u32), reason: SizeFault },
    Loops(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeFault {
    Small,
    Large,
}

impl From<BadRecipe> for Message {
    fn from(fault: BadRecipe) -> Self {
        match fault {
            BadRecipe::Size { asked, nearest, reason } => {
                let reason = match reason {
                    SizeFault::Small => msg::size_too_small(),
                    SizeFault::Large => msg::size_too_large(MAX_CELLS / 1_000_000),
                };
                msg::size_not_made(asked.0, asked.1, reason, nearest.0, nearest.1)
            }
            BadRecipe::Loops(share) => msg::loops_not_a_share(share.to_string()),
        }
    }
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
    let mut open = rooms.lattice();
    if recipe.walls == Walls::Blocks && (open.rows(), open.cols()) != (recipe.rows, recipe.cols) {
        open = stretch(&open, recipe.rows, recipe.cols, &mut random);
    }
    let exits = vec![Cell::new(open.rows() - 2, open.cols() - 2)];
    Ok(Maze { open, walls: recipe.walls, start: Some(Cell::new(1, 1)), exits, ..Maze::default() })
}

/// Walls and corridors take turns, so a lattice has odd sides. An even one gets an inner line of
/// walls twice, which only makes its doors longer.
fn stretch(lattice: &BitGrid, rows: u32, cols: u32, random: &mut Random) -> BitGrid {
    let mut doubled = |had: u32, wanted| match had == wanted {
        true => had,
        false => 2 + 2 * random.below(had / 2 - 1),
    };
    let (row, col) = (doubled(lattice.rows(), rows), doubled(lattice.cols(), cols));
    let source = |index: u32, doubled: u32| index - u32::from(index > doubled);
    BitGrid::from_fn(rows, cols, |it| {
        lattice.get(Cell::new(source(it.row, row), source(it.col, col)))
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
