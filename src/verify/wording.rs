//! Which messages a judgement is told in.

use super::judgement::{
    Bug, Doubt, Excess, Fault, Finding, Form, Judgement, Length, Likeness, Miss, Passage, Solution,
};
use super::place::Place;
use crate::maze::{Direction, Maze};
use crate::messages::{self, End, Message, msg};
use crate::text::MAX_LINES;

/// A message names so many passages. The JSON has them all.
const MOST_PASSAGES: usize = 3;

impl Judgement {
    /// One line, with none of the output's own text in it.
    pub fn message(&self, maze: &Maze) -> Message {
        let finding = match &self.finding {
            Finding::Path(solution) => valid(maze, solution),
            Finding::Miss(miss) => wrong(maze, miss),
            Finding::NoPath { steps: None } => msg::valid_no_path(),
            Finding::NoPath { steps: Some(steps) } => msg::false_no_path(*steps),
            Finding::Length(stated) => length(*stated),
            Finding::Doubt(reason) => doubt(*reason),
        };
        let finding = finding.and(self.is_garbled.then(msg::answer_garbled));
        let has_judged = self.read.iter().any(|passage| passage.judged);
        let mut shown = self.read.iter().filter(|it| it.judged || !has_judged);
        let passages = shown.by_ref().take(MOST_PASSAGES).map(passage).reduce(msg::parts);
        match (passages, shown.count()) {
            (None, _) => finding,
            (Some(passages), 0) => msg::with_passages(finding, passages),
            (Some(passages), more) => {
                msg::with_passages(finding, msg::more_passages(passages, more))
            }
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

fn valid(maze: &Maze, solution: &Solution) -> Message {
    let steps = solution.path.steps.len();
    let size = match solution.excess {
        None => msg::valid_shortest(steps),
        Some(Excess::Steps { least }) => msg::valid_longer(steps, least),
        Some(Excess::Cost { cost, least }) => {
            msg::valid_costlier(steps, format!("{cost:.2}"), format!("{least:.2}"))
        }
    };
    let verdict = match &solution.likeness {
        Likeness::Same => msg::same_as_stack(size),
        Likeness::Reordered(order) => size.and([msg::stack_with_order(spelt(order))]),
        &Likeness::Parts { at, answer, solver } => size.and([match solver {
            Some(solver) => msg::parts_from_stack(maze.label(at), answer.name(), solver.name()),
            None => msg::goes_past_stack(maze.label(at), answer.name()),
        }]),
    };
    let all_valid = (solution.among > 1).then(|| msg::all_paths_valid(solution.among));
    let false_length = solution.false_length.map(|it| msg::false_length(it, steps, steps + 1));
    verdict.and(all_valid).and(false_length)
}

fn wrong(maze: &Maze, miss: &Miss) -> Message {
    let (number, all) = miss.among;
    fault(maze, miss).and(miss.bug.map(bug)).and((all != 1).then(|| msg::which_path(number, all)))
}

fn fault(maze: &Maze, miss: &Miss) -> Message {
    let (step, from) = (miss.step(), maze.label(miss.walked.end()));
    let to = maze.label(miss.wrong_cell(maze));
    let label = |(row, col): Place| {
        let shown = |index: i32| i64::from(index) + i64::from(maze.origin);
        messages::Place(shown(row), shown(col))
    };
    match miss.fault {
        Fault::BeginsAt(place) => msg::step_begins(step, label(place), from),
        Fault::Stays => msg::step_stays(step, from),
        Fault::OffTheGrid(place) => msg::step_off_grid(step, from, label(place)),
        Fault::Jumps { over: None, .. } => msg::step_jumps(step, from, to),
        Fault::Jumps { over: Some(over), .. } => {
            msg::step_jumps_over(step, from, to, maze.label(over))
        }
        Fault::IntoWall(_) => msg::step_into_wall(step, from, to),
        Fault::ThroughWall(_) => msg::step_through_wall(step, from, to),
        Fault::Diagonal(_) => msg::step_diagonal(step, from, to),
        Fault::PastCorner(_) => msg::step_past_corner(step, from, to),
        Fault::Returns(_) => msg::step_returns(step, to),
        Fault::Stops => msg::step_missing(step, from),
        Fault::Forks(_) => msg::step_forks(step, from, to),
        Fault::Stray(_) => msg::step_too_many(step, to),
    }
}

fn bug(bug: Bug) -> Message {
    match bug {
        Bug::DeadEndsLeft => msg::bug_dead_ends_left(),
        Bug::StartLeftOut => msg::bug_end_left_out(End::Start),
        Bug::ExitLeftOut => msg::bug_end_left_out(End::Exit),
        Bug::EndsLeftOut => msg::bug_ends_left_out(),
        Bug::Swapped => msg::bug_swapped(),
        Bug::CountsFrom(origin) => msg::bug_counts_from(origin),
        Bug::SwappedAndCountsFrom(origin) => msg::bug_swapped_and_counts_from(origin),
    }
}

fn length(Length { stated, least }: Length) -> Message {
    match least {
        None => msg::length_without_path(stated),
        Some(least) if stated as usize == least => msg::length_in_steps(stated),
        Some(least) if Length::fits(stated, least) => msg::length_in_cells(stated),
        Some(least) => msg::length_wrong(stated, least),
    }
}

fn doubt(doubt: Doubt) -> Message {
    match doubt {
        Doubt::Empty => msg::answer_empty(),
        Doubt::TooLong => msg::answer_too_long(MAX_LINES / 1_000_000),
        Doubt::Nothing => msg::answer_holds_nothing(),
        Doubt::Crash => msg::answer_crashed(),
        Doubt::Echo => msg::answer_is_echo(),
        Doubt::Search => msg::answer_is_search(),
        Doubt::LengthOnly(stated) => msg::gives_no_path().and([length(stated)]),
        Doubt::Unclear => msg::answer_unclear(),
        Doubt::Backwards => msg::answer_backwards(),
        Doubt::Tangled => msg::answer_tangled(),
        Doubt::Conflict => msg::answer_conflicts(),
    }
}

fn passage(&Passage { line, end_line, form, .. }: &Passage) -> Message {
    let form = match form {
        Form::Cells => msg::read_cells(),
        Form::Moves => msg::read_moves(),
        Form::Drawing => msg::read_drawing(),
        Form::NoPath => msg::read_no_path(),
        Form::Length => msg::read_length(),
        Form::Echo => msg::read_echo(),
        Form::Search => msg::read_search(),
        Form::Crash => msg::read_crash(),
    };
    match line == end_line {
        true => msg::line_read_as(line, form),
        false => msg::lines_read_as(line, end_line, form),
    }
}
