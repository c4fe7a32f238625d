//! The outcome of inference: each glyph's role, and what to write for each role.

use super::inference::Inference;
use super::role::Role;
use super::score::floor_among;
use super::usual::{self, CERTAIN, FIRST_DEAD_END, INKS};
use crate::maze::{Cell, Walls};
use crate::notation::glyph::{BOX_DRAWING, WALL, as_wide_as, fold};
use crate::notation::grid::Grid;
use crate::settings::Layout;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Folded.
    pub glyph: String,
    /// As the file mostly has it.
    pub spelling: String,
    pub role: Role,
    /// Its role is a guess that no setting or habit backs.
    pub is_unknown: bool,
    pub count: u32,
    pub first: Cell,
}

#[derive(Clone, Debug, Default)]
pub struct Legend {
    pub entries: Vec<Entry>,
    /// One for each role but `Item`. There may be no glyph left to draw with.
    written: [Option<String>; 6],
}

impl Inference {
    /// What we may draw with here. A glyph that a setting names is the only one for its job.
    pub fn inks(&self) -> [Option<&str>; INKS.len()] {
        let Self { evidence, best, .. } = self;
        let is_wall = |ink: &str| best.walls.iter().any(|&it| evidence.glyphs[it].glyph == ink);
        std::array::from_fn(|place| {
            let role = if place < FIRST_DEAD_END { Role::Path } else { Role::DeadEnd };
            match evidence.declared_as(role) {
                Some(ink) => (place % FIRST_DEAD_END == 0).then_some(ink),
                None => Some(INKS[place])
                    .filter(|ink| !is_wall(ink) && evidence.declared.iter().all(|it| it.0 != *ink)),
            }
        })
    }

    /// The likeliest floor that can't turn out to be a drawing.
    pub fn plain_floor(&self, covered: Option<&str>) -> Option<usize> {
        let Self { evidence, best, .. } = self;
        if let Some(covered) = covered {
            return evidence.glyphs.iter().position(|it| it.glyph == fold(covered));
        }
        let (inks, taken) = (self.inks(), [best.outside, best.ends.start, best.ends.exit]);
        let is_plain = |it: &usize| {
            !best.walls.contains(it)
                && !taken.contains(&Some(*it))
                && !inks.contains(&Some(&evidence.glyphs[*it].glyph))
        };
        best.floor.filter(is_plain).or_else(|| {
            floor_among(evidence, &(0..evidence.glyphs.len()).filter(is_plain).collect::<Vec<_>>())
        })
    }
}

impl Legend {
    /// `ends` are the endpoints' glyphs, `marks` those to draw with, and `covered` the floor that a
    /// setting says is under them.
    pub fn new(
        inference: &Inference,
        grid: &Grid,
        ends: [Option<usize>; 2],
        marks: [Option<&str>; 2],
        covered: Option<&str>,
    ) -> Self {
        let Inference { evidence, best, .. } = inference;
        let is_mark = |it: usize| marks.contains(&Some(&evidence.glyphs[it].glyph));
        let floor = best
            .floor
            .filter(|&it| covered.is_none() && !is_mark(it))
            .or_else(|| inference.plain_floor(covered));
        let entry = |(place, seen): (usize, &super::evidence::Seen)| {
            let is_expected = seen.declared.is_some();
            let (role, is_known) = match Some(place) {
                it if it == best.outside => (Role::Wall, true),
                _ if best.walls.contains(&place) => (
                    Role::Wall,
                    is_expected || place == best.walls[0] || seen.glyph.starts_with(BOX_DRAWING),
                ),
                it if it == ends[0] => (Role::Start, true),
                it if it == ends[1] => (Role::Exit, true),
                _ if marks[0] == Some(&seen.glyph) => (Role::Path, true),
                _ if marks[1] == Some(&seen.glyph) => (Role::DeadEnd, true),
                it if it == floor => (Role::Floor, true),
                _ => (
                    Role::Item,
                    is_expected
                        || seen.as_wall <= -CERTAIN
                        || (evidence.walls == Walls::Thin && usual::is_annotation(&seen.glyph)),
                ),
            };
            let tallies = || grid.tallies().iter().filter(|tally| seen.codes.contains(&tally.code));
            Entry {
                glyph: seen.glyph.clone(),
                spelling: grid.palette().spelling(seen.codes[0]).to_owned(),
                role,
                is_unknown: !is_known,
                count: tallies().map(|tally| tally.count).sum(),
                first: tallies().next().map(|tally| tally.first).unwrap_or_default(),
            }
        };
        let entries: Vec<Entry> = evidence.glyphs.iter().enumerate().map(entry).collect();

        let spelling = |place: Option<usize>| place.map(|it| &*entries[it].spelling);
        let wall = if evidence.walls == Walls::Thin {
            Some(WALL)
        } else {
            spelling(best.walls.first().copied()).or(evidence.declared_as(Role::Wall))
        };
        let floor = covered.or(spelling(floor));
        let model = floor
            .filter(|it| !it.is_empty())
            .or(wall.filter(|it| *it != WALL))
            .or(entries.iter().find(|it| it.role != Role::Wall).map(|it| &*it.spelling))
            .unwrap_or(" ");
        // Values are as wide as they like, so only marks copy their width.
        let is_doubled = grid.shape.format.layout() == Layout::Doubled;
        let spelt = |glyph: &str, is_wide: bool| match entries.iter().find(|it| it.glyph == glyph) {
            Some(entry) => entry.spelling.clone(),
            None if is_wide || !model.is_ascii() && model.chars().count() < 3 && !is_doubled => {
                as_wide_as(glyph, model)
            }
            None => glyph.to_owned(),
        };
        let partner = |of: Option<&str>, or: &str| {
            spelt(of.and_then(|it| usual::partner(&fold(it))).unwrap_or(or), is_doubled)
        };
        let declared_floor = || {
            evidence
                .declared_as(Role::Floor)
                .filter(|it| *it != " ")
                .map(|it| spelt(it, is_doubled))
        };
        let is_lower = ends
            .into_iter()
            .flatten()
            .any(|it| entries[it].glyph.starts_with(|it: char| it.is_ascii_lowercase()));
        let marker = |side: usize, role, usual: &str| {
            let usual = if is_lower { usual.to_lowercase() } else { usual.to_owned() };
            spelling(ends[side]).map_or_else(
                || spelt(evidence.declared_as(role).unwrap_or(&usual), false),
                str::to_owned,
            )
        };
        let written = [
            Some(wall.map_or_else(|| partner(floor, "#"), str::to_owned)),
            Some(
                floor
                    .map(str::to_owned)
                    .or_else(declared_floor)
                    .unwrap_or_else(|| partner(wall, " ")),
            ),
            Some(marker(0, Role::Start, "S")),
            Some(marker(
                1,
                Role::Exit,
                if evidence.walls == Walls::Thin && !is_lower { "G" } else { "E" },
            )),
            marks[0].map(|it| spelt(it, true)),
            marks[1].map(|it| spelt(it, true)),
        ];
        Self { entries, written }
    }

    /// The glyph to write for a role, in the file's own spelling.
    pub fn glyph(&self, role: Role) -> &str {
        self.written.get(role as usize).and_then(Option::as_deref).unwrap_or("?")
    }

    pub fn can_draw(&self) -> bool {
        self.written.iter().all(Option::is_some)
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.role == role)
    }

    pub fn unknown(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_unknown)
    }

    pub fn entry(&self, spelling: &str) -> Option<&Entry> {
        let glyph = fold(spelling);
        self.entries.iter().find(|entry| entry.glyph == glyph)
    }

    pub fn has_marks(&self) -> bool {
        self.entries.iter().any(|entry| matches!(entry.role, Role::Path | Role::DeadEnd))
    }

    pub fn floor_is_blank(&self) -> bool {
        fold(self.glyph(Role::Floor)) == " "
    }
}
