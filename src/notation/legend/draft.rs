//! A legend while it is being inferred.

use super::{Legend, Proviso, Role};
use crate::notation::census::Census;
use crate::notation::glyph::{FLOORS, THIN_WALL, fold, is_full_width, to_full_width};
use crate::settings::Settings;

#[derive(Clone)]
pub struct Draft<'a> {
    census: &'a Census,
    /// Folded glyphs. The first of each role is the one to write.
    roles: Vec<(char, Role)>,
    provisos: Vec<Proviso>,
    pub guesses_endpoints: bool,
}

impl<'a> Draft<'a> {
    pub fn new(census: &'a Census, settings: &Settings) -> Self {
        let draft =
            Self { census, roles: Vec::new(), provisos: Vec::new(), guesses_endpoints: false };
        draft
            .with(settings.start_glyph, Role::Start)
            .with(settings.exit_glyph, Role::Exit)
            .with(settings.path_glyph, Role::Path)
            .with(settings.dead_end_glyph, Role::DeadEnd)
            .with(settings.wall.iter().flatten().copied(), Role::Wall)
            .with(settings.floor.iter().flatten().copied(), Role::Floor)
    }

    /// Gives `role` to those of `glyphs` that have none yet.
    pub fn with(mut self, glyphs: impl IntoIterator<Item = char>, role: Role) -> Self {
        for glyph in glyphs.into_iter().map(fold) {
            if self.role(glyph).is_none() {
                self.roles.push((glyph, role));
            }
        }
        self
    }

    pub fn provided(mut self, proviso: Proviso) -> Self {
        self.provisos.push(proviso);
        self
    }

    pub fn role(&self, glyph: char) -> Option<Role> {
        self.roles.iter().find(|it| it.0 == glyph).map(|it| it.1)
    }

    fn glyphs(&self, role: Role) -> impl Iterator<Item = char> {
        self.roles.iter().filter(move |it| it.1 == role).map(|it| it.0)
    }

    pub fn first(&self, role: Role) -> Option<char> {
        self.glyphs(role).next()
    }

    /// How many cells have this role so far.
    pub fn cells(&self, role: Role) -> u32 {
        self.glyphs(role).map(|glyph| self.census.count(glyph)).sum()
    }

    /// How often a glyph occurs, unless it has a role already.
    pub fn free(&self, glyph: char) -> u32 {
        if self.role(glyph).is_some() { 0 } else { self.census.count(glyph) }
    }

    /// The first of `glyphs` that occurs and is free.
    pub fn any(&self, glyphs: &str) -> Option<char> {
        glyphs.chars().find(|&glyph| self.free(glyph) > 0)
    }

    /// The commonest of `glyphs` that occurs and is free; the earlier on a tie.
    pub fn commonest(&self, glyphs: &str) -> Option<char> {
        let counts = glyphs.chars().rev().map(|glyph| (glyph, self.free(glyph)));
        counts.filter(|it| it.1 > 0).max_by_key(|it| it.1).map(|it| it.0)
    }

    /// The cells that are floor, or will be.
    pub fn floor_cells(&self) -> u32 {
        self.cells(Role::Floor) + FLOORS.chars().map(|glyph| self.free(glyph)).sum::<u32>()
    }

    /// The path glyph that solving writes.
    pub fn own_path(&self) -> char {
        let is_available = |&glyph: &char| self.role(glyph).is_none_or(|role| role == Role::Path);
        let declared = self
            .first(Role::Path)
            .filter(|glyph| !"o+".contains(*glyph) || self.provisos.is_empty());
        declared.or_else(|| ['*', 'o', '+'].into_iter().find(is_available)).unwrap_or('~')
    }

    pub fn finish(self) -> Legend {
        let commonest = |role| {
            let present = self.glyphs(role).filter(|&glyph| self.census.count(glyph) > 0);
            present.max_by_key(|&glyph| self.census.count(glyph))
        };
        let floor = commonest(Role::Floor);
        let wall = commonest(Role::Wall).or(self.first(Role::Wall)).unwrap_or(match floor {
            Some('0') => '1',
            Some('-') => '@',
            _ => '#',
        });
        let partner = match wall {
            '1' => '0',
            '@' => '-',
            _ => ' ',
        };
        let declared_floor = self.first(Role::Floor).filter(|&glyph| glyph != ' ');
        let (start, exit) = (self.first(Role::Start), self.first(Role::Exit));
        let is_lower = start.or(exit).is_some_and(|glyph| glyph.is_ascii_lowercase());
        // Marks that cover all the floor no longer show why they were chosen, so they stay as they are.
        let drawn = |role| commonest(role).filter(|_| floor.is_none());
        let path = drawn(Role::Path).filter(|&glyph| glyph == 'o');
        let dead_end = drawn(Role::DeadEnd).or(path.and(Some('!')));
        let folded = [
            wall,
            floor.or(declared_floor).unwrap_or(partner),
            start.unwrap_or(if is_lower { 's' } else { 'S' }),
            exit.unwrap_or(if is_lower {
                'e'
            } else if wall == THIN_WALL {
                'G'
            } else {
                'E'
            }),
            path.unwrap_or(self.own_path()),
            dead_end.or(self.first(Role::DeadEnd)).unwrap_or('!'),
        ];
        let is_wide = self.census.spelling(floor.unwrap_or(wall)).is_some_and(is_full_width);
        let sized = |glyph| if is_wide { to_full_width(glyph) } else { glyph };
        let written =
            folded.map(|glyph| self.census.spelling(glyph).unwrap_or_else(|| sized(glyph)));

        let mut ascii = [Role::Unknown; 128];
        let mut wide = Vec::new();
        for &(glyph, role) in &self.roles {
            match ascii.get_mut(glyph as usize) {
                Some(slot) => *slot = role,
                None => wide.push((glyph, role)),
            }
        }
        Legend {
            ascii,
            wide,
            written,
            provisos: self.provisos,
            guesses_endpoints: self.guesses_endpoints,
        }
    }
}
