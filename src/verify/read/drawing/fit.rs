//! How well the glyphs of some lines fall on the maze's walls.

use super::glyph::Glyph;
use super::view::Ground;

/// A maze is drawn with few wall glyphs: `#`, or `+`, `-` and `|`.
const MOST_WALL_GLYPHS: usize = 4;
/// Any more kinds of glyph on walls, and the lines are something else.
const MOST_KINDS: usize = 12;
/// A wrong path crosses a few walls, but no more than one in so many.
const WALLS_PER_STRAY: usize = 8;
/// In a mask, which shows no walls, no more than one mark in so many.
const MARKS_PER_STRAY: usize = 4;

/// So many don't fall into place by chance, even in several glyphs.
pub const MANY_WALLS: usize = 20;

pub struct Fit {
    /// The commonest glyph on walls.
    pub wall: Option<Glyph>,
    /// The walls that show something that is no wall.
    pub strays: usize,
    /// How many glyphs stand for walls.
    pub wall_glyphs: usize,
    walls: usize,
    open: usize,
    /// The open cells that don't look like a wall.
    pub shown: usize,
}

struct Tally {
    glyph: Glyph,
    on_walls: usize,
    on_floor: usize,
}

impl Fit {
    pub fn of(glyphs: &[Glyph], ground: &[Ground]) -> Option<Self> {
        let on = |kind| glyphs.iter().zip(ground).filter(move |it| *it.1 == kind).map(|it| *it.0);
        let mut tallies: Vec<Tally> = Vec::new();
        for glyph in on(Ground::Wall) {
            match tallies.iter().position(|tally| tally.glyph == glyph) {
                Some(at) => tallies[at].on_walls += 1,
                None if tallies.len() == MOST_KINDS => return None,
                None => tallies.push(Tally { glyph, on_walls: 1, on_floor: 0 }),
            }
        }
        let mut open = 0;
        for glyph in on(Ground::Open) {
            open += 1;
            tallies.iter_mut().filter(|it| it.glyph == glyph).for_each(|it| it.on_floor += 1);
        }
        tallies.sort_by_key(|tally| std::cmp::Reverse(tally.on_walls));
        let is_wall = |&(rank, tally): &(usize, &Tally)| {
            rank == 0 || (tally.on_floor == 0 && tally.on_walls > 1 && tally.glyph != Glyph::Blank)
        };
        let wall_glyphs = || tallies.iter().enumerate().filter(is_wall).take(MOST_WALL_GLYPHS);
        let walls: usize = tallies.iter().map(|tally| tally.on_walls).sum();
        Some(Self {
            wall: tallies.first().map(|tally| tally.glyph),
            strays: walls - wall_glyphs().map(|it| it.1.on_walls).sum::<usize>(),
            wall_glyphs: wall_glyphs().count(),
            walls,
            open,
            shown: open - tallies.first().map_or(0, |tally| tally.on_floor),
        })
    }

    /// Most of the floor looks like the walls, so only the path stands out.
    pub fn is_mask(&self) -> bool {
        4 * self.shown < 3 * self.open
    }

    /// Whether the rows so far are worth going on with.
    pub fn is_promising(&self) -> bool {
        self.strays <= 2 + 2 * self.walls / WALLS_PER_STRAY
    }

    pub fn is_close(&self, is_lattice: bool) -> bool {
        let is_large = self.walls >= MANY_WALLS;
        // Any text has blanks, so they are walls only if nothing speaks against it.
        let allowed =
            if self.wall == Some(Glyph::Blank) { 0 } else { (self.walls + 2) / WALLS_PER_STRAY };
        self.strays <= allowed
            && self.strays * MARKS_PER_STRAY <= self.shown
            && (self.wall_glyphs <= 1 || (!self.is_mask() && (is_large || is_lattice)))
    }
}
