//! Scores one choice of walls by a few things that are true of mazes in general.
//!
//! A file that is misread changes a weight here or adds a term. It never gets a condition of its own.

use super::ends::{self, Ends};
use super::evidence::Evidence;
use super::plane::Plane;
use super::role::Role;
use super::usual::{self, CERTAIN};
use crate::maze::{Cell, Walls};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// The wall and the floor are glyphs that files usually have in those roles.
    UsualGlyphs,
    /// The outer ring is wall.
    Border,
    /// The floor hangs together.
    OneRegion,
    /// The endpoints, or the usual places for them, are open and joined.
    Endpoints,
    /// Glyphs that are neither wall, floor, endpoint nor a drawing.
    Leftovers,
    FurtherWalls,
    /// Over three quarters of what is inside the ring is wall.
    MostlyWall,
    /// There is no more wall than there are leftovers, so that open floor proves nothing.
    NoWall,
}

impl Term {
    pub const ALL: [Self; 8] = [
        Self::UsualGlyphs,
        Self::Border,
        Self::OneRegion,
        Self::Endpoints,
        Self::Leftovers,
        Self::FurtherWalls,
        Self::MostlyWall,
        Self::NoWall,
    ];

    fn weight(self) -> f32 {
        match self {
            Self::UsualGlyphs => 0.5,
            Self::Border => 4.0,
            Self::OneRegion | Self::Endpoints => 3.0,
            Self::Leftovers => -6.0,
            Self::FurtherWalls => -1.5,
            Self::MostlyWall => -2.0,
            Self::NoWall => -3.0,
        }
    }
}

/// One way to read the glyphs, as places in [`Evidence::glyphs`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Candidate {
    /// The main one first.
    pub walls: Vec<usize>,
    pub floor: Option<usize>,
    pub ends: Ends,
    /// Blanks that never touch a visible floor lie outside the maze's outline.
    pub outside: Option<usize>,
    measures: [f32; Term::ALL.len()],
}

impl Candidate {
    pub fn new(evidence: &Evidence, walls: Vec<usize>) -> Self {
        let glyphs = &evidence.glyphs;
        let mut open: Vec<usize> = (0..glyphs.len()).filter(|it| !walls.contains(it)).collect();
        let outside = outside(evidence, &open);
        open.retain(|&it| Some(it) != outside);
        let ends = ends::choose(
            evidence,
            &open,
            floor_among(evidence, &open),
            walls.first().map(|&it| &*glyphs[it].glyph),
        );
        open.retain(|&it| ![ends.start, ends.exit].contains(&Some(it)));
        let mut candidate =
            Self { walls, floor: floor_among(evidence, &open), ends, outside, ..Self::default() };
        candidate.measure(evidence, &open);
        candidate
    }

    /// How far a term holds, mostly from 0 to 1.
    pub fn measure_of(&self, term: Term) -> f32 {
        self.measures[term as usize]
    }

    pub fn points(&self, term: Term) -> f32 {
        self.measure_of(term) * term.weight()
    }

    pub fn score(&self) -> f32 {
        Term::ALL.into_iter().map(|term| self.points(term)).sum()
    }

    /// `open` are the glyphs that are neither walls nor endpoints.
    fn measure(&mut self, evidence: &Evidence, open: &[usize]) {
        let glyphs = &evidence.glyphs;
        let cells = |glyph: Option<usize>| glyph.map(|it| glyphs[it].cells).unwrap_or_default();
        let walls = self.walls.iter().fold(cells(self.outside), |all, &it| all | glyphs[it].cells);
        let (floor, markers) =
            (evidence.in_view() - walls, [cells(self.ends.start), cells(self.ends.exit)]);
        let (ring, beyond) = evidence.edges();
        let sides = ring - markers[0] - markers[1];
        // With both endpoints, no floor and no inside, the ring is a corridor and borders nothing.
        let is_corridor = self.ends.start.and(self.ends.exit).is_some()
            && self.floor.is_none()
            && ring == evidence.in_view();
        let border = if is_corridor { 0.0 } else { border(evidence, sides, walls) };
        let is_begun = is_begun(evidence, sides, walls);

        let is_drawn =
            |&it: &usize| looks_drawn(evidence, it, cells(self.floor.filter(|&floor| floor != it)));
        let others = || open.iter().filter(|it| !is_drawn(it)).copied();
        // A glyph that is rare says little, and a weak habit counts only for the main wall and floor.
        let lean = |it: usize, is_main: bool| match glyphs[it].as_wall {
            usual if is_main || usual.abs() >= CERTAIN => {
                usual * (evidence.share(it) * 10.0).min(1.0)
            }
            _ => 0.0,
        };
        let as_walls: f32 =
            self.walls.iter().enumerate().map(|(place, &it)| lean(it, place == 0)).sum();
        let as_floors: f32 = others().map(|it| lean(it, Some(it) == self.floor)).sum();
        let is_left = |&it: &usize| {
            Some(it) != self.floor && glyphs[it].declared.is_none() && glyphs[it].as_wall > -CERTAIN
        };
        let leftovers: f32 = others().filter(is_left).map(|it| evidence.share(it)).sum();
        self.measures = [
            as_walls - as_floors,
            border,
            floor.largest_region(beyond, evidence.has_diagonals) as f32
                / floor.count().max(1) as f32,
            endpoints(evidence, floor, markers, border).max(if is_begun {
                2.0 / 3.0
            } else {
                -1.0
            }),
            leftovers,
            self.walls.len().saturating_sub(1) as f32,
            f32::from((walls - ring).count() * 4 > (evidence.in_view() - ring).count() * 3),
            f32::from(self.walls.iter().map(|&it| evidence.share(it)).sum::<f32>() <= leftovers),
        ];
    }
}

/// The glyph that marks are written on.
pub fn floor_among(evidence: &Evidence, open: &[usize]) -> Option<usize> {
    let weight = |&it: &usize| {
        let seen = &evidence.glyphs[it];
        let is_marker = seen.count <= 4
            && (usual::LONE_STARTS.contains(&*seen.glyph)
                || usual::LONE_EXITS.contains(&*seen.glyph));
        let is_floor = match seen.declared {
            _ if evidence.walls == Walls::Thin => seen.glyph == " ",
            Some(role) => role == Role::Floor,
            None => {
                !is_marker
                    && !["@", "!"].contains(&&*seen.glyph)
                    && (seen.count > 1 || usual::as_floor(&seen.glyph) > 1)
            }
        };
        is_floor
            .then(|| (u64::from(seen.count) * usual::as_floor(&seen.glyph), std::cmp::Reverse(it)))
    };
    open.iter().filter_map(weight).max().map(|it| it.1.0)
}

fn outside(evidence: &Evidence, open: &[usize]) -> Option<usize> {
    let glyphs = &evidence.glyphs;
    let blank = open
        .iter()
        .copied()
        .find(|&it| glyphs[it].glyph == " " && glyphs[it].declared.is_none())?;
    let inside = open.iter().copied().filter(|&it| it != blank);
    inside.clone().find(|&it| {
        glyphs[it].as_wall < 0.0 && glyphs[it].count > 3 && evidence.walls == Walls::Blocks
    })?;
    let touched = inside.fold(Plane::default(), |all, it| all | glyphs[it].cells).around(false);
    (glyphs[blank].cells.meets(evidence.edges().0) && !glyphs[blank].cells.meets(touched))
        .then_some(blank)
}

/// A path's cells touch each other, and dead ends have no floor left beside them.
fn looks_drawn(evidence: &Evidence, glyph: usize, floor: Plane) -> bool {
    let cells = evidence.glyphs[glyph].cells;
    let faults = match &*evidence.glyphs[glyph].glyph {
        "*" | "o" => cells - cells.around(true),
        "@" | "!" => cells & floor.around(false),
        _ => return false,
    };
    faults.count() * 8 <= cells.count()
}

/// A maze that is being typed has no bottom yet, and its endpoints can't be held against it.
fn is_begun(evidence: &Evidence, ring: Plane, walls: Plane) -> bool {
    let bottom = Plane::rows(evidence.rows.max(2) - 1..evidence.rows, !1);
    let (sides, open) = (ring - bottom, ring - walls);
    let doors = u32::from(sides.count() >= 10);
    (open & sides).count() <= doors && (open & bottom).count() * 4 > evidence.cols
}

/// 0 up to 60% of the ring, and 1 from 95%. A short ring may be wall by chance.
fn border(evidence: &Evidence, ring: Plane, walls: Plane) -> f32 {
    let whole = (ring & walls).count() as f32 / ring.count().max(1) as f32;
    let begun = if is_begun(evidence, ring, walls) { 0.85 } else { 0.0 };
    let cells = ring.count() as f32;
    let length = if whole == 1.0 && cells > 4.0 {
        (cells / 32.0).clamp(0.6, 1.0)
    } else {
        ((cells - 8.0) / 12.0).clamp(0.0, 1.0)
    };
    ((whole.max(begun) - 0.6) / 0.35).clamp(0.0, 1.0) * length
}

/// 1 if they are open and joined, a third if only open, and less than 0 if one that is named is wall.
fn endpoints(evidence: &Evidence, floor: Plane, markers: [Plane; 2], border: f32) -> f32 {
    let (ring, beyond) = evidence.edges();
    let judge = |[start, exit]: [Plane; 2], if_blocked: f32| {
        // What is out of view is reached through the view's edge.
        let [start, exit] = [start, exit].map(|it| if it.is_empty() { beyond & floor } else { it });
        match (start | exit) - floor {
            blocked if !blocked.is_empty() => if_blocked,
            _ if floor.clone().take_region(start, evidence.has_diagonals).meets(exit) => 1.0,
            _ => 1.0 / 3.0,
        }
    };
    let named = evidence.named_ends.iter().map(|cells| {
        let mut cells = cells.iter().copied().map(Plane::of);
        let mut next = |side: usize| {
            if evidence.is_named[side] { cells.next().unwrap_or_default() } else { markers[side] }
        };
        judge([next(0), next(1)], -2.0 / 3.0)
    });
    if let Some(best) = named.reduce(f32::max) {
        return best;
    }
    let doors = (ring & floor) - markers[0] - markers[1];
    match markers.map(|it| it.is_empty()) {
        // Round an open ring, nearly any two cells are joined.
        [false, false] if doors == ring => return judge(markers, 0.0).min(2.0 / 3.0),
        [false, false] => return judge(markers, 0.0),
        [false, true] => return judge([markers[0], doors], 0.0),
        [true, false] => return judge([doors, markers[1]], 0.0),
        [true, true] => {}
    }
    let corners = |inset: u32| {
        [
            Cell::new(inset, inset),
            Cell::new(evidence.rows.wrapping_sub(1 + inset), evidence.cols.wrapping_sub(1 + inset)),
        ]
        .map(Plane::of)
    };
    if border < 0.5 {
        return judge(corners(0), 0.0);
    }
    let first = doors
        .0
        .iter()
        .position(|&word| word != 0)
        .map(|row| Cell::new(row as u32, doors.0[row].trailing_zeros()));
    let mut other_doors = doors;
    let door = other_doors.take_region(first.map(Plane::of).unwrap_or_default(), false);
    if other_doors.is_empty() { judge(corners(1), 0.0) } else { judge([door, other_doors], 0.0) }
}
