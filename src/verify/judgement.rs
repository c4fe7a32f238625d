//! What the judge finds, as values. `wording` puts them into sentences.

use serde::Serialize;

use super::place::{Place, cell_of};
use crate::maze::{Cell, Direction, Maze, Path};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Valid,
    Wrong,
    /// Nothing that is plainly an answer. Somebody has to look.
    NoAnswer,
}

/// What an answer must be to pass. Where there is no path, saying so meets each of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Requirement {
    #[default]
    Path,
    Shortest,
    /// The stack solver's path, under the maze's `order`.
    Stack,
    /// The length of a shortest path, in steps or in cells, or such a path.
    Length,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub finding: Finding,
    /// Whether the answer meets the requirement.
    pub passed: bool,
    /// Some bytes of the output did not decode.
    pub is_garbled: bool,
    /// What each part of the output was read as, from the top.
    pub read: Vec<Passage>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Path(Solution),
    Miss(Miss),
    /// It says that there is no path. `steps` are those of a shortest one, if it is wrong.
    NoPath {
        steps: Option<usize>,
    },
    /// It gives a length, and [`Requirement::Length`] asks for no more.
    Length(Length),
    Doubt(Doubt),
}

/// A valid path.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub path: Path,
    /// How many paths the answer lists. All are valid.
    pub among: usize,
    pub excess: Option<Excess>,
    pub likeness: Likeness,
    /// A length that the answer states, and that none of its paths has.
    pub false_length: Option<u32>,
}

/// How a path compares with a shortest one, when it is none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excess {
    Steps { least: usize },
    Cost { cost: f64, least: f64 },
}

/// How a path compares with the stack solver's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Likeness {
    Same,
    /// The stack solver finds it when it tries the directions in this order.
    Reordered(Vec<Direction>),
    /// Under no order. `solver` is `None` where the solver has stopped at an exit.
    Parts {
        at: Cell,
        answer: Direction,
        solver: Option<Direction>,
    },
}

/// A wrong path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    /// As far as it is right. The first wrong step leaves its last cell.
    pub walked: Path,
    pub fault: Fault,
    /// All the cells of the grid that the answer names.
    pub cells: Vec<Cell>,
    pub bug: Option<Bug>,
    /// Which of how many listed paths it is, from 1.
    pub among: (usize, usize),
}

/// What is wrong with a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    BeginsAt(Place),
    Stays,
    OffTheGrid(Place),
    Jumps {
        to: Cell,
        over: Option<Cell>,
    },
    IntoWall(Cell),
    ThroughWall(Cell),
    Diagonal(Cell),
    PastCorner(Cell),
    Returns(Cell),
    Stops,
    Forks(Cell),
    /// The path is complete without this marked cell.
    Stray(Cell),
}

/// A usual mistake, which explains the whole answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    DeadEndsLeft,
    StartLeftOut,
    ExitLeftOut,
    EndsLeftOut,
    Swapped,
    CountsFrom(u32),
    SwappedAndCountsFrom(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    pub stated: u32,
    /// The steps of a shortest path.
    pub least: Option<usize>,
}

/// Why there is no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Empty,
    TooLong,
    Nothing,
    Crash,
    Echo,
    Search,
    LengthOnly(Length),
    /// Cells, moves or marks that are no valid path, and may not be meant as one.
    Unclear,
    Backwards,
    Tangled,
    Conflict,
}

/// Some lines of the output, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Passage {
    pub line: u32,
    pub end_line: u32,
    #[serde(rename = "as")]
    pub form: Form,
    /// The verdict rests on it.
    pub judged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    Cells,
    Moves,
    Drawing,
    NoPath,
    Length,
    Echo,
    Search,
    Crash,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Path(_) | Finding::NoPath { steps: None } => Verdict::Valid,
            Finding::Length(length) if length.is_right() => Verdict::Valid,
            Finding::Miss(_) | Finding::NoPath { .. } | Finding::Length(_) => Verdict::Wrong,
            Finding::Doubt(_) => Verdict::NoAnswer,
        }
    }

    /// The path, as far as it is right.
    pub fn path(&self) -> Option<&Path> {
        match &self.finding {
            Finding::Path(solution) => Some(&solution.path),
            Finding::Miss(miss) => Some(&miss.walked),
            _ => None,
        }
    }

    pub fn miss(&self) -> Option<&Miss> {
        match &self.finding {
            Finding::Miss(miss) => Some(miss),
            _ => None,
        }
    }

    /// Counts moves from 1.
    pub fn first_wrong_step(&self) -> Option<usize> {
        (self.verdict() == Verdict::Wrong).then(|| self.miss().map_or(1, Miss::step))
    }

    pub fn is_shortest(&self) -> bool {
        match &self.finding {
            Finding::Path(solution) => solution.excess.is_none(),
            _ => self.verdict() == Verdict::Valid,
        }
    }

    pub fn matches_stack(&self) -> bool {
        match &self.finding {
            Finding::Path(solution) => solution.likeness == Likeness::Same,
            finding => *finding == Finding::NoPath { steps: None },
        }
    }
}

impl Miss {
    /// The cell to mark: where the first wrong step lands or, failing that, where it sets out.
    pub fn wrong_cell(&self, maze: &Maze) -> Cell {
        let cell = match self.fault {
            Fault::BeginsAt(place) => cell_of(maze, place),
            Fault::Stays | Fault::OffTheGrid(_) | Fault::Stops => None,
            Fault::Jumps { to, .. }
            | Fault::IntoWall(to)
            | Fault::ThroughWall(to)
            | Fault::Diagonal(to)
            | Fault::PastCorner(to)
            | Fault::Returns(to)
            | Fault::Forks(to)
            | Fault::Stray(to) => Some(to),
        };
        cell.unwrap_or_else(|| self.walked.end())
    }

    /// The number of the first wrong step, from 1.
    pub fn step(&self) -> usize {
        self.walked.steps.len() + 1
    }
}

impl Length {
    /// Courses count steps or cells, and an output seldom says which.
    pub fn fits(stated: u32, steps: usize) -> bool {
        [steps, steps + 1].contains(&(stated as usize))
    }

    pub fn is_right(self) -> bool {
        self.least.is_some_and(|steps| Self::fits(self.stated, steps))
    }
}
