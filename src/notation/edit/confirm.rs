//! The one read-back. It applies plans, reads the result, and pins by a setting whatever has
//! shifted. If that doesn't help, it refuses.

use std::sync::Arc;

use super::paint::Editor;
use super::plan::{Goal, Outcome, Plan, Refusal, Setting};
use crate::maze::{BitGrid, Walls};
use crate::messages::msg;
use crate::notation::board::Source;
use crate::notation::document::Document;
use crate::notation::doubt::Doubt;
use crate::notation::legend::Role;
use crate::notation::reading::Reading;
use crate::settings::{Config, Settings};
use crate::text::{Edited, Lines};

impl Document {
    /// Each plan comes with the place of its maze.
    pub fn confirm(
        &self,
        text: &dyn Lines,
        mut plans: Vec<(usize, Plan)>,
    ) -> Result<Outcome, Refusal> {
        loop {
            let mut outcome = Outcome::default();
            for (index, plan) in &plans {
                Editor::new(self, *index, text).spell_out(plan, &mut outcome)?;
            }
            if outcome == Outcome::default()
                && plans.iter().all(|(index, plan)| {
                    shift(self.maze(*index), self.maze(*index), &plan.goal).is_none()
                })
            {
                return Ok(outcome);
            }
            let after = self.after(text, &outcome);
            if after.mazes().len() != self.mazes().len()
                && !(self.has_no_maze() && plans.iter().any(|it| it.1.is_rewrite))
            {
                return Err(msg::would_change_maze_count());
            }
            let mut is_settled = true;
            for (index, plan) in &mut plans {
                let (before, after) = (self.maze(*index), after.maze(*index));
                if after.has_bad_setting() && !before.has_bad_setting() {
                    return Err(msg::would_need_bad_setting());
                }
                let Some(Shift { pins, reason }) = shift(before, after, &plan.goal) else {
                    continue;
                };
                let is_drawing = plan.goal.marks.iter().flatten().any(|it| it.cols() > 0);
                let settings = if is_drawing { &mut plan.covered } else { &mut plan.settings };
                let new = pins
                    .into_iter()
                    .find(|pins| pins.iter().any(|pin| settings.iter().all(|it| it.0 != pin.0)));
                let new = new.filter(|_| !plan.is_rewrite).ok_or(reason)?;
                settings.retain(|it| new.iter().all(|pin| pin.0 != it.0));
                settings.extend(new);
                is_settled = false;
            }
            if is_settled {
                return Ok(outcome);
            }
        }
    }

    fn after(&self, text: &dyn Lines, outcome: &Outcome) -> Self {
        let edited = Edited::new(text, &outcome.edits);
        // Following an edit to most of the lines costs more than reading them afresh.
        if outcome.toml.is_empty() && edited.splice().old.len() * 2 <= text.line_count() as usize {
            let mut after = self.clone();
            after.update(text, &edited, &edited.splice());
            return after;
        }
        let defaults = Settings::of(&outcome.toml).over(&self.config().defaults);
        Self::new(&edited, Arc::new(Config { defaults, ..(**self.config()).clone() }))
    }
}

/// Something that the result has differently than was meant.
struct Shift {
    /// The settings that might hold it in place, in the order to try them.
    pins: Vec<Vec<Setting>>,
    reason: Refusal,
}

fn shift(before: &Reading, after: &Reading, goal: &Goal) -> Option<Shift> {
    let (maze, legend) = (after.maze(), &before.legend);
    let glyph = |key, role| (key, legend.glyph(role).to_owned());
    let walls: Vec<&str> = legend
        .with_role(Role::Wall)
        .filter(|it| it.glyph != " " || legend.glyph(Role::Wall).trim().is_empty())
        .map(|it| &*it.spelling)
        .collect();
    let wall = (
        "wall",
        if walls.is_empty() { legend.glyph(Role::Wall).to_owned() } else { walls.join(",") },
    );
    let layout = ("layout", before.grid.layout().name().to_owned());
    let mut grid_pins = vec![vec![wall]; usize::from(before.maze().walls == Walls::Blocks)];
    grid_pins.extend((after.grid.layout() != before.grid.layout()).then(|| vec![layout]));
    grid_pins.reverse();
    let marks = vec![glyph("path-glyph", Role::Path), glyph("dead-end-glyph", Role::DeadEnd)];
    let places = [("start", goal.start.map(|it| vec![it])), ("exit", goal.exits.clone())];
    let places: Vec<Setting> = places
        .into_iter()
        .filter_map(|(key, cells)| Some((key, before.maze().as_setting(&cells?))))
        .collect();
    let shifted = |pins, reason| Some(Shift { pins, reason });

    let is_drawn = goal.marks.iter().flatten().any(|it| !it.is_empty());
    let size = goal.size.or(goal.open.as_ref().map(|it| (it.rows(), it.cols())));
    if size.is_some_and(|size| size != (maze.open.rows(), maze.open.cols())) {
        grid_pins.retain(|pins| pins[0].0 == "layout");
        grid_pins.push(places);
        return shifted(grid_pins, msg::would_change_size());
    }
    let has_doubt = |it: &Reading| matches!(it.doubt(), Some(Doubt::Walls { .. }));
    let was_sure = goal.open.is_some() && goal.marks.is_none() && !has_doubt(before);
    let is_in_doubt = (is_drawn || was_sure) && has_doubt(after);
    if is_in_doubt || goal.open.as_ref().is_some_and(|open| *open != maze.open) {
        grid_pins.extend(goal.marks.as_ref().map(|_| marks));
        return shifted(grid_pins, msg::would_change_walls());
    }
    let is_same =
        |meant: &BitGrid, read: &BitGrid| meant == read || (meant.is_empty() && read.is_empty());
    if let Some([path, dead_ends]) = &goal.marks
        && !(is_same(path, after.drawn_path()) && is_same(dead_ends, after.drawn_dead_ends()))
    {
        return shifted(vec![marks, places], msg::would_confuse_marks());
    }
    let has_exits = |exits: &Vec<_>| {
        *exits == maze.exits
            || (after.endpoints.exit == Some(Source::Gap)
                && goal.marks.is_none()
                && exits.iter().all(|&it| maze.is_exit(it)))
    };
    if goal.start.is_some_and(|start| maze.start != Some(start))
        || !goal.exits.as_ref().is_none_or(has_exits)
    {
        return shifted(vec![places], msg::would_move_ends());
    }
    if is_drawn && after.legend.glyph(Role::Floor) != legend.glyph(Role::Floor) {
        return shifted(vec![vec![glyph("covered", Role::Floor)]], msg::would_hide_floor());
    }
    None
}
