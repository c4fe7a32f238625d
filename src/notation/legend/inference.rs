//! Proposes each common glyph as the wall, and ranks the readings.

use super::evidence::Evidence;
use super::role::Role;
use super::score::{Candidate, Term};
use super::usual::CERTAIN;
use crate::maze::Walls;
use crate::notation::glyph::{BOX_DRAWING, CROWDED};

/// So many of the commonest glyphs are tried as walls.
const TRIED: usize = 5;
/// A lead of less than this is no reason to be sure.
const SURE_LEAD: f32 = 1.5;
/// A glyph that leans so far behind the best wall can't catch up as the main one.
const HOPELESS: f32 = 8.0;

#[derive(Clone, Debug, Default)]
pub struct Inference {
    pub evidence: Evidence,
    pub best: Candidate,
    /// The best reading that shares no wall with it.
    pub runner_up: Option<Candidate>,
}

impl Inference {
    pub fn new(evidence: Evidence) -> Self {
        let glyphs = &evidence.glyphs;
        if evidence.declared_as(Role::Wall).is_some() || evidence.walls == Walls::Thin {
            let mut walls: Vec<usize> = evidence.with_role(Role::Wall).collect();
            walls.sort_by_key(|&it| std::cmp::Reverse(glyphs[it].count));
            return Self { best: Candidate::new(&evidence, walls), runner_up: None, evidence };
        }
        let mut common: Vec<usize> = (0..glyphs.len())
            .filter(|&it| glyphs[it].declared.is_none() && glyphs[it].glyph != CROWDED)
            .collect();
        common.sort_by_key(|&it| std::cmp::Reverse(glyphs[it].count));
        common.truncate(TRIED);
        let most_usual = common
            .iter()
            .filter(|&&it| evidence.share(it) >= 0.1)
            .map(|&it| glyphs[it].as_wall)
            .fold(0.0, f32::max);
        let mains = common.iter().filter(|&&it| {
            most_usual - glyphs[it].as_wall < HOPELESS
                && (glyphs[it].count > 1
                    || (most_usual < CERTAIN && (glyphs[it].as_wall > 0.0 || glyphs.len() <= 2)))
        });
        let walled = mains.map(|&main| {
            with_further_walls(&evidence, Candidate::new(&evidence, vec![main]), &common)
        });
        let open_field = (most_usual < CERTAIN).then(|| Candidate::new(&evidence, Vec::new()));
        let mut ranked: Vec<Candidate> = walled.chain(open_field).collect();
        ranked.sort_by(|a, b| b.score().total_cmp(&a.score()));

        let mut ranked = ranked.into_iter();
        let mut best = ranked.next().unwrap_or_default();
        let runner_up =
            ranked.find(|other| other.walls.iter().all(|wall| !best.walls.contains(wall)));
        // A stray `#` among other walls is one too.
        let taken = [best.floor, best.ends.start, best.ends.exit];
        let is_stray = |it: &usize| {
            glyphs[*it].as_wall >= CERTAIN
                && glyphs[*it].declared.is_none()
                && !taken.contains(&Some(*it))
        };
        let strays: Vec<usize> =
            (0..glyphs.len()).filter(|it| is_stray(it) && !best.walls.contains(it)).collect();
        best.walls.extend(strays);
        Self { evidence, best, runner_up }
    }

    /// The runner-up, if it is too close to be dismissed.
    pub fn rival(&self) -> Option<&Candidate> {
        self.runner_up.as_ref().filter(|other| self.best.score() - other.score() < SURE_LEAD)
    }

    /// Prose and tables of numbers have many glyphs, most of which no reading explains.
    pub fn is_credible(&self) -> bool {
        let (glyphs, leftovers) = (&self.evidence.glyphs, self.best.measure_of(Term::Leftovers));
        let filled = 1.0
            - (0..glyphs.len())
                .filter(|&it| glyphs[it].glyph == " ")
                .map(|it| self.evidence.share(it))
                .sum::<f32>();
        let is_usual = |it: &usize| {
            glyphs[*it].as_wall > 0.0
                || glyphs[*it].declared.is_some()
                || glyphs[*it].glyph.starts_with(BOX_DRAWING)
        };
        let has_structure = self.best.measure_of(Term::Border) > 0.5
            || self.best.walls.first().is_some_and(is_usual);
        let is_varied = glyphs.len() > if has_structure { 12 } else { 6 };
        // One row shows too little to infer anything unusual from.
        let is_lone_row = self.evidence.rows == 1
            && self.best.ends.is_direction_assumed
            && glyphs.iter().all(|it| it.as_wall.abs() < CERTAIN);
        !(is_lone_row || (is_varied && leftovers * 3.0 > filled))
    }
}

/// Adds each other glyph that makes the reading better. What we draw with is never one.
fn with_further_walls(evidence: &Evidence, mut best: Candidate, common: &[usize]) -> Candidate {
    for &other in common {
        let seen = &evidence.glyphs[other];
        let is_taken =
            best.walls.contains(&other) || [best.ends.start, best.ends.exit].contains(&Some(other));
        let is_only_floor = best.floor == Some(other)
            && best.measure_of(Term::Leftovers) == 0.0
            && seen.as_wall < CERTAIN;
        let is_lesser = seen.as_wall <= evidence.glyphs[best.walls[0]].as_wall;
        if is_lesser
            && !is_taken
            && !is_only_floor
            && seen.count > 1
            && seen.glyph != " "
            && !["*", "o", "@", "!"].contains(&&*seen.glyph)
        {
            let more = Candidate::new(evidence, [&best.walls[..], &[other]].concat());
            best = if more.score() > best.score() { more } else { best };
        }
    }
    best
}
