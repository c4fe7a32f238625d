//! Every sentence of a judgement.

use super::judgement::{
    Bug, Doubt, Excess, Fault, Finding, Form, Judgement, Length, Likeness, Miss, Passage, Solution,
};
use super::place::Place;
use crate::maze::{Direction, Maze};
use crate::text::{MAX_LINES, count};

/// A message names so many passages. The JSON has them all.
const MOST_PASSAGES: usize = 3;

impl Judgement {
    /// One line, with none of the output's own text in it.
    pub fn message(&self, maze: &Maze) -> String {
        let mut clauses = match &self.finding {
            Finding::Path(solution) => valid(maze, solution),
            Finding::Miss(miss) => wrong(maze, miss),
            Finding::NoPath { steps: None } => vec!["valid: there is no path".into()],
            Finding::NoPath { steps: Some(steps) } => {
                vec![format!("it says there is no path, but one has {}", count(*steps, "step"))]
            }
            Finding::Length(stated) => vec![length(*stated)],
            Finding::Doubt(Doubt::LengthOnly(stated)) => {
                vec!["it gives no path".into(), length(*stated)]
            }
            Finding::Doubt(reason) => vec![doubt(*reason)],
        };
        if self.is_garbled {
            clauses.push(
                "some of its bytes did not decode: set `encoding`, as in encoding=gbk".into(),
            );
        }
        let has_judged = self.read.iter().any(|passage| passage.judged);
        let mut shown = self.read.iter().filter(|it| it.judged || !has_judged).map(passage);
        let mut passages: Vec<String> = shown.by_ref().take(MOST_PASSAGES).collect();
        passages.extend(
            Some(shown.count()).filter(|&more| more > 0).map(|more| format!("and {more} more")),
        );
        match passages.is_empty() {
            true => clauses.join("; "),
            false => format!("{} [{}]", clauses.join("; "), passages.join(", ")),
        }
    }

    /// An order under which the stack solver finds this path, spelt as the setting.
    pub fn order(&self, maze: &Maze) -> Option<String> {
        match &self.finding {
            Finding::Path(Solution { likeness: Likeness::Same, .. }) => {
                Some(spelt(&maze.moves.order))
            }
            Finding::Path(Solution { likeness: Likeness::Reordered(order), .. }) => {
                Some(spelt(order))
            }
            _ => None,
        }
    }
}

fn spelt(order: &[Direction]) -> String {
    order.iter().map(|way| way.letters()).collect::<Vec<_>>().join(",")
}

fn valid(maze: &Maze, solution: &Solution) -> Vec<String> {
    let steps = count(solution.path.steps.len(), "step");
    let size = match solution.excess {
        None => format!("valid in {steps}, shortest"),
        Some(Excess::Steps { least }) => {
            format!("valid in {steps}, not shortest ({least} will do)")
        }
        Some(Excess::Cost { cost, least }) => {
            format!("valid in {steps}, not shortest (it costs {cost:.2}, not {least:.2})")
        }
    };
    let mut clauses = match &solution.likeness {
        Likeness::Same => vec![format!("{size}, the stack solver's")],
        Likeness::Reordered(order) => {
            vec![size, format!("this is the stack solver with `order={}`", spelt(order))]
        }
        &Likeness::Parts { at, answer, solver } => {
            let (at, answer) = (maze.label(at), answer.name());
            let parting = match solver.map(Direction::name) {
                Some(solver) => {
                    format!("at {at} it goes {answer}, where the stack solver goes {solver}")
                }
                None => format!("at {at} it goes {answer}, where the stack solver stops"),
            };
            vec![size, parting]
        }
    };
    if solution.among > 1 {
        clauses.push(format!("all {} of its paths are valid", solution.among));
    }
    if let Some(stated) = solution.false_length {
        let cells = count(solution.path.steps.len() + 1, "cell");
        clauses
            .push(format!("it states a length of {stated}, but the path has {steps} and {cells}"));
    }
    clauses
}

fn wrong(maze: &Maze, miss: &Miss) -> Vec<String> {
    let among = match miss.among {
        (_, 1) => None,
        (number, all) => Some(format!("this is path {number} of {all}")),
    };
    [Some(fault(maze, miss)), miss.bug.map(bug), among].into_iter().flatten().collect()
}

fn fault(maze: &Maze, miss: &Miss) -> String {
    let (step, from) = (miss.step(), maze.label(miss.walked.end()));
    let to = maze.label(miss.wrong_cell(maze));
    let label = |(row, col): Place| {
        let shown = |index: i32| i64::from(index) + i64::from(maze.origin);
        format!("({},{})", shown(row), shown(col))
    };
    match miss.fault {
        Fault::BeginsAt(place) => {
            format!("step {step} begins at {}, but the start is {from}", label(place))
        }
        Fault::Stays => format!("step {step} stays at {from}"),
        Fault::OffTheGrid(place) => {
            format!("step {step} goes from {from} to {}, which is off the grid", label(place))
        }
        Fault::Jumps { over: None, .. } => format!("step {step} jumps from {from} to {to}"),
        Fault::Jumps { over: Some(over), .. } => {
            format!("step {step} jumps from {from} to {to}, leaving out {}", maze.label(over))
        }
        Fault::IntoWall(_) => format!("step {step} goes from {from} to {to}, which is a wall"),
        Fault::ThroughWall(_) => format!("step {step} goes from {from} to {to} through a wall"),
        Fault::Diagonal(_) => {
            format!("step {step} goes diagonally from {from} to {to}, which needs `moves=8`")
        }
        Fault::PastCorner(_) => {
            format!("step {step} goes from {from} to {to} past a corner that `corners` forbids")
        }
        Fault::Returns(_) => format!("step {step} goes back to {to}, where the path has been"),
        Fault::Stops => format!("step {step} is missing: the path stops at {from}, not at an exit"),
        Fault::Forks(_) => {
            format!("step {step} forks at {from}: no one path covers {to} and the rest")
        }
        Fault::Stray(_) => {
            format!("step {step} is one too many: the path reaches the exit without {to}")
        }
    }
}

fn bug(bug: Bug) -> String {
    match bug {
        Bug::DeadEndsLeft => "dead ends are left on the path".into(),
        Bug::StartLeftOut => "it is right, but the start is left out".into(),
        Bug::ExitLeftOut => "it is right, but the exit is left out".into(),
        Bug::EndsLeftOut => "it is right, but the start and the exit are left out".into(),
        Bug::Swapped => "it would be right with rows and columns swapped, as x and y".into(),
        Bug::CountsFrom(origin) => {
            format!("it would be right counted from {origin} (`origin={origin}`)")
        }
        Bug::SwappedAndCountsFrom(origin) => format!(
            "it would be right counted from {origin} (`origin={origin}`) and with rows and columns swapped"
        ),
    }
}

fn length(Length { stated, least }: Length) -> String {
    match least {
        None => format!("it states a length of {stated}, but there is no path"),
        Some(least) if stated as usize == least => {
            format!("its length, {stated}, is the shortest in steps")
        }
        Some(least) if Length::fits(stated, least) => {
            format!("its length, {stated}, is the shortest in cells")
        }
        Some(least) => {
            format!(
                "it states a length of {stated}, but a shortest path has {}",
                count(least, "step")
            )
        }
    }
}

fn doubt(doubt: Doubt) -> String {
    match doubt {
        Doubt::Empty => "it is empty",
        Doubt::TooLong => {
            return format!("it has more than {} million lines", MAX_LINES / 1_000_000);
        }
        Doubt::Nothing => "it holds no cells, no moves and no path drawn in this maze",
        Doubt::Crash => "the program seems to have crashed before it gave an answer",
        Doubt::Echo => "it shows the maze, with no path drawn in it",
        Doubt::Search => "it shows a search, but states no path",
        Doubt::LengthOnly(stated) => return length(stated),
        Doubt::Unclear => "it holds no valid answer, and nothing that is plainly meant as one",
        Doubt::Backwards => "its moves are a path only if they are read from the last to the first",
        Doubt::Tangled => {
            "its cells touch in too many places to tell their order; list them as they are walked"
        }
        Doubt::Conflict => "it holds answers that contradict each other",
    }
    .into()
}

fn passage(&Passage { line, end_line, form, .. }: &Passage) -> String {
    let form = match form {
        Form::Cells => "cells",
        Form::Moves => "moves",
        Form::Drawing => "a drawing",
        Form::NoPath => "\"no path\"",
        Form::Length => "a length",
        Form::Echo => "an echo of the maze",
        Form::Search => "a search",
        Form::Crash => "a crash",
    };
    match line == end_line {
        true => format!("line {line} read as {form}"),
        false => format!("lines {line}-{end_line} read as {form}"),
    }
}
