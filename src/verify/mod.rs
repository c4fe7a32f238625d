//! Judges a student's answer: is it a path, is it a shortest one, and is it the stack solver's?

mod answer;
mod drawing;
mod marks;
mod places;
mod table;
mod tokens;
mod walk;

use std::iter::{once, once_with};
use std::sync::Arc;

use anstream::adapter::strip_str;
use serde::Serialize;
use thiserror::Error;

use crate::maze::{BitGrid, Cell, Maze, Path};
use crate::notation::Reading;
use crate::settings::{Config, Settings};
use crate::solve::{shortest, stack};
use crate::text::{Text, count};
pub use answer::{Answer, Unreadable, parse_answer};
use places::Place;
use walk::{Fault, cell_of, moved, place_of, walk};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Verdict {
    pub valid: bool,
    pub shortest: bool,
    pub matches_stack: bool,
    /// Counts moves from 1.
    pub first_wrong_step: Option<u32>,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("the maze needs a start and an exit before an answer can be judged")]
pub struct NoEndpoints;

/// A maze and its solutions, which a whole class's answers share.
pub struct Judge<'a> {
    reading: &'a Reading,
    maze: &'a Maze,
    start: Cell,
    shortest: Option<Path>,
    stack: Option<Path>,
}

type Outcome = Result<Path, Fault>;

impl<'a> Judge<'a> {
    pub fn new(reading: &'a Reading) -> Result<Self, NoEndpoints> {
        let maze = reading.maze();
        let start = maze.start.filter(|&it| maze.open.get(it) && !maze.exits.is_empty());
        let start = start.ok_or(NoEndpoints)?;
        Ok(Self { reading, maze, start, shortest: shortest(maze), stack: stack(maze).path })
    }

    /// Judges an answer in any form.
    pub fn judge(&self, answer: &Text) -> Result<Verdict, Unreadable> {
        let coloured = answer.as_str().contains("\x1b[") && !answer.as_str().contains('\0');
        let plain = coloured.then(|| Text::new(strip_str(answer.as_str()).to_string()));
        let answer = plain.as_ref().unwrap_or(answer);
        let settings = self.reading.settings().clone();
        let defaults = Settings { layout: None, ..settings };
        let config = Arc::new(Config { defaults, ..Config::default() });
        let read = |text: &Text| Reading::new(text, config.clone());
        let fits = |copy: &Reading| {
            (copy.maze().size(), copy.maze().walls) == (self.maze.size(), self.maze.walls)
        };
        let whole = read(answer);
        let block = (!fits(&whole))
            .then(|| drawing::last_block(answer.as_str(), self.reading.rows().len()))
            .flatten()
            .map(|block| (read(&block), block))
            .filter(|it| fits(&it.0));
        let (copy, picture) = block.as_ref().map_or((&whole, answer), |it| (&it.0, &it.1));
        if !fits(copy) {
            let is_drawing = copy.drawn_path().count() > 0 && copy.unknown_runs().is_empty();
            return if is_drawing {
                Err(Unreadable::OtherMaze { drawn: copy.maze().size(), real: self.maze.size() })
            } else {
                self.listed(answer.as_str())
            };
        }
        // By chance, a table of numbers may be just as large as the maze.
        let drawings = drawing::candidates(self.reading, copy, picture);
        let mut verdicts = drawings.into_iter().map(|marks| self.drawn(marks));
        let likeliest = verdicts.next().unwrap_or(Err(Unreadable::NoAnswer));
        let is_valid = |verdict: &Result<Verdict, _>| verdict.as_ref().is_ok_and(|it| it.valid);
        if is_valid(&likeliest) {
            return likeliest;
        }
        let listed = once_with(|| self.listed(answer.as_str()));
        verdicts.chain(listed).find(is_valid).unwrap_or(likeliest)
    }

    /// Judges coordinates, moves, or the claim that there is no path.
    fn listed(&self, text: &str) -> Result<Verdict, Unreadable> {
        let maze = self.maze;
        Ok(match parse_answer(text, maze.moves.has_diagonals())? {
            Answer::NoPath => self.no_path(),
            Answer::Moves(moves) => {
                let first = place_of(maze, self.start);
                let rest = moves.iter().scan(first, |place, &way| {
                    *place = moved(*place, way);
                    Some(*place)
                });
                self.verdict(walk(maze, self.start, once(first).chain(rest), false))
            }
            Answer::Places { places, directed } => {
                let places = self.without_size(&places);
                let mut outcome = self.follow(places, directed, maze.origin, false)?;
                if let Err(fault) = &mut outcome {
                    fault.why += self.hint(places, directed).as_deref().unwrap_or_default();
                }
                self.verdict(outcome)
            }
        })
    }

    /// Some programs print the maze's size first. It is no place if the next one isn't beside it.
    fn without_size<'p>(&self, places: &'p [Place]) -> &'p [Place] {
        let (rows, cols) = self.maze.size();
        match places {
            [first, next, ..]
                if *first == (rows as i32, cols as i32)
                    && first.0.abs_diff(next.0).max(first.1.abs_diff(next.1)) > 1 =>
            {
                &places[1..]
            }
            _ => places,
        }
    }

    /// Judges the cells that a drawing marks as its path.
    fn drawn(&self, marks: BitGrid) -> Result<Verdict, Unreadable> {
        if marks.count() == 0 && self.shortest.is_none() {
            return Ok(self.no_path());
        }
        Ok(self.verdict(self.through(marks)?))
    }

    fn through(&self, marks: BitGrid) -> Result<Outcome, Unreadable> {
        marks::through_marks(self.maze, self.start, marks)
    }

    /// Takes the places start first, exit first or in reading order, whichever they are.
    fn follow(
        &self,
        printed: &[Place],
        directed: bool,
        origin: u32,
        swapped: bool,
    ) -> Result<Outcome, Unreadable> {
        let maze = self.maze;
        let places = printed.iter().map(|&(row, col)| {
            let (row, col) = if swapped { (col, row) } else { (row, col) };
            (row.saturating_sub_unsigned(origin), col.saturating_sub_unsigned(origin))
        });
        let is_start = |place| place == place_of(maze, self.start);
        let is_exit = |place| cell_of(maze, place).is_some_and(|cell| maze.is_exit(cell));
        let (first, last) = (places.clone().next(), places.clone().next_back());
        let exit_first = !first.is_some_and(is_start)
            && (last.is_some_and(is_start) || first.is_some_and(is_exit));
        let walked = if exit_first {
            walk(maze, self.start, places.clone().rev(), directed)
        } else {
            walk(maze, self.start, places.clone(), directed)
        };
        let Err(fault) = &walked else { return Ok(walked) };

        let cells = places.map(|place| cell_of(maze, place));
        if !cells.clone().is_sorted_by(|a, b| a.is_some() && a < b) {
            return Ok(walked);
        }
        let mut marks = maze.open.blank();
        cells.flatten().for_each(|cell| marks.set(cell, true));
        if !marks.get(self.start) || !maze.exits.iter().any(|&exit| marks.get(exit)) {
            return Ok(walked);
        }
        Ok(match self.through(marks)? {
            Err(other) if other.step <= fault.step => walked,
            outcome => outcome,
        })
    }

    /// Says so if the places would be right when read another way.
    fn hint(&self, places: &[Place], directed: bool) -> Option<String> {
        let (origin, other) = (self.maze.origin, 1 - self.maze.origin);
        let counted = format!("counted from {other} (`origin={other}`)");
        let swapped = "with rows and columns swapped";
        let readings = [
            (other, false, counted.clone()),
            (origin, true, swapped.to_owned()),
            (other, true, format!("{counted} and {swapped}")),
        ];
        readings.into_iter().find_map(|(origin, swapped, how)| {
            let outcome = self.follow(places, directed, origin, swapped).ok()?;
            outcome.ok().map(|_| format!("; it would be right {how}"))
        })
    }

    fn no_path(&self) -> Verdict {
        let valid = self.shortest.is_none();
        let message = match &self.shortest {
            None => "valid: there is no path".into(),
            Some(path) => {
                format!("it says there is no path, but one has {}", count(path.steps.len(), "step"))
            }
        };
        let first_wrong_step = (!valid).then_some(1);
        Verdict { valid, shortest: valid, matches_stack: valid, first_wrong_step, message }
    }

    fn verdict(&self, outcome: Outcome) -> Verdict {
        let path = match outcome {
            Ok(path) => path,
            Err(Fault { step, why }) => {
                let hopeless = if self.shortest.is_none() { "; the maze has no path" } else { "" };
                let message = format!("step {step} {why}{hopeless}");
                return Verdict { first_wrong_step: Some(step), message, ..Verdict::default() };
            }
        };
        let cost = |path: &Path| path.cost(self.maze.moves.diagonal_cost);
        let better = self.shortest.as_ref().filter(|best| cost(best) < cost(&path));
        let length = match better {
            None => "shortest".into(),
            Some(best) if best.steps.len() < path.steps.len() => {
                format!("not shortest ({} will do)", best.steps.len())
            }
            Some(best) => {
                format!("not shortest (it costs {:.2}, not {:.2})", cost(&path), cost(best))
            }
        };
        let stack = self.stack.as_ref().map_or(&[][..], |path| &path.steps);
        let matches_stack = path.steps == stack;
        let likeness = if matches_stack {
            "the stack solver's".into()
        } else {
            let shared = path.steps.iter().zip(stack).take_while(|(a, b)| a == b).count();
            format!("not the stack solver's (they part at step {})", shared + 1)
        };
        let message = format!("valid in {}, {length}, {likeness}", count(path.steps.len(), "step"));
        Verdict {
            valid: true,
            shortest: better.is_none(),
            matches_stack,
            first_wrong_step: None,
            message,
        }
    }
}
