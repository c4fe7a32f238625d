//! What each glyph means, and which glyphs to write.

mod draft;
mod endpoints;
mod marks;
mod walls;

use draft::Draft;

use super::census::Census;
use super::glyph::fold;
use crate::settings::{Layout, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    Start,
    Exit,
    Path,
    DeadEnd,
    Unknown,
}

/// What the grid must look like for a legend to be the right one. Counting glyphs can't tell a
/// drawn path from a wall of stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proviso {
    /// This glyph, which could be the wall, is a mark.
    IsMark(char),
    /// The marks are exactly what a solver leaves.
    Solved,
    /// The marks join start and exit, and all hang together.
    Trail,
    /// The marks all hang on an endpoint, though a wall may have cut them in two.
    OnEndpoints,
    /// The marks all hang on an endpoint, however few they are.
    Unscattered,
    /// The dead ends all hang on an endpoint or on the path.
    OnPath,
    /// The endpoints that have no glyph are painted as path.
    EndsPainted,
}

#[derive(Clone, Debug)]
pub struct Legend {
    ascii: [Role; 128],
    wide: Vec<(char, Role)>,
    /// One for each role but `Unknown`.
    written: [char; 6],
    pub(super) provisos: Vec<Proviso>,
    /// The endpoints are two digits, and only their order says which is the start.
    pub(super) guesses_endpoints: bool,
}

impl Default for Legend {
    fn default() -> Self {
        Draft::new(&Census::default(), &Settings::default()).finish()
    }
}

impl Legend {
    /// The legends that fit these counts, to be tried in order. The last has no proviso.
    pub(super) fn candidates(census: &Census, settings: &Settings, layout: Layout) -> Vec<Self> {
        walls::choices(Draft::new(census, settings), layout)
            .into_iter()
            .flat_map(|draft| endpoints::choices(draft, layout))
            .flat_map(marks::choices)
            .map(Draft::finish)
            .collect()
    }

    #[inline(always)]
    pub fn role(&self, glyph: char) -> Role {
        let glyph = fold(glyph);
        match self.ascii.get(glyph as usize) {
            Some(&role) => role,
            None => self.wide.iter().find(|it| it.0 == glyph).map_or(Role::Unknown, |it| it.1),
        }
    }

    /// The glyph to write for a role, in the file's own spelling.
    pub fn glyph(&self, role: Role) -> char {
        self.written.get(role as usize).copied().unwrap_or('?')
    }

    pub fn floor_is_blank(&self) -> bool {
        fold(self.glyph(Role::Floor)) == ' '
    }
}
