//! Tries one piece of an output as a path.

use super::judgement::{Bug, Doubt, Fault, Miss};
use super::place::{Place, along, area, cell_of, is_exit, is_start, place_of, shifted, touch};
use super::read::{CAPTION_CELLS, CellList, Content, Drawing, Piece};
use super::untangle::{Budget, Marks, Tangled};
use super::walk::{Stumble, Walker};
use crate::maze::{Cell, Direction, Maze, Path};

pub enum Attempt {
    Valid(Path),
    Failed(Failure),
}

pub struct Failure {
    pub miss: Miss,
    pub extent: Extent,
    /// Why it can't be called wrong, even if it is the answer.
    pub doubt: Option<Doubt>,
}

/// How much of a path a piece sets out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// It goes from the start to an exit.
    Whole,
    /// It sets out from one end.
    Beginning,
    Fragment,
}

impl Failure {
    /// Whether it is a whole path, or would be but for a known bug.
    pub fn is_finished(&self) -> bool {
        self.extent == Extent::Whole || self.miss.bug.is_some()
    }

    fn doubted(self, doubt: Option<Doubt>) -> Attempt {
        Attempt::Failed(Self { doubt, ..self })
    }
}

pub struct Examiner<'a> {
    maze: &'a Maze,
    walker: Walker<'a>,
    budget: Budget,
}

impl<'a> Examiner<'a> {
    pub fn new(maze: &'a Maze, start: Cell, answer: &str) -> Self {
        Self { maze, walker: Walker::new(maze, start), budget: Budget::new(maze, answer) }
    }

    /// `None` for a piece that is no attempt at a path.
    pub fn attempt(&mut self, piece: &Piece) -> Option<Attempt> {
        match &piece.content {
            Content::Cells(list) => self.list(list),
            Content::Moves(moves) => Some(self.moves(moves)),
            Content::Drawing(Drawing::Numbered(places)) => {
                let walked = self.walker.walk(places.iter().copied());
                Some(walked.map_or_else(
                    |it| self.failure(it, places, Extent::Whole, None).doubted(None),
                    Attempt::Valid,
                ))
            }
            Content::Drawing(Drawing::Marked { marks, floor }) => self.marked(marks, floor),
            Content::Drawing(Drawing::Covered(cells)) => {
                let marks = Marks::new(&self.walker, cells.iter().copied());
                (marks.joins_ends && marks.direct.steps.len() == cells.len() + 1)
                    .then_some(Attempt::Valid(marks.direct))
            }
            _ => None,
        }
    }

    fn failure(
        &self,
        (walked, fault): Stumble,
        places: &[Place],
        extent: Extent,
        bug: Option<Bug>,
    ) -> Failure {
        // Going on from a dead end is a jump, even where it lands across a corner.
        let fault = match (fault, bug) {
            (Fault::Diagonal(to), Some(Bug::DeadEndsLeft)) => Fault::Jumps { to, over: None },
            _ => fault,
        };
        let cells = places.iter().filter_map(|&place| cell_of(self.maze, place)).collect();
        Failure { miss: Miss { walked, fault, cells, bug, among: (1, 1) }, extent, doubt: None }
    }

    fn start(&self) -> Place {
        place_of(self.maze, self.walker.start)
    }

    fn moves(&mut self, moves: &[Direction]) -> Attempt {
        let start = self.start();
        let places: Vec<Place> = along(start, moves.iter().copied()).collect();
        let stumble = match self.walker.walk(places.iter().copied()) {
            Ok(path) => return Attempt::Valid(path),
            Err(stumble) => stumble,
        };
        let arrives = places.last().is_some_and(|&end| is_exit(self.maze, end));
        let swapped = places.iter().map(|&(row, col)| {
            (
                start.0.saturating_add(col.saturating_sub(start.1)),
                start.1.saturating_add(row.saturating_sub(start.0)),
            )
        });
        let bug = if arrives
            && self.walker.could_visit(&places)
            && matches!(stumble.1, Fault::Returns(_))
        {
            Some(Bug::DeadEndsLeft)
        } else {
            self.walker.walk(swapped).is_ok().then_some(Bug::Swapped)
        };
        // A stack gives its moves last first, and parent links lead from the exit.
        let backwards = || moves.iter().rev().copied();
        let is_backwards = self.walker.walk(along(start, backwards())).is_ok()
            || self.walker.walk(along(start, backwards().map(Direction::opposite))).is_ok();
        let extent = if arrives { Extent::Whole } else { Extent::Beginning };
        self.failure(stumble, &places, extent, bug)
            .doubted(is_backwards.then_some(Doubt::Backwards))
    }

    fn list(&mut self, list: &CellList) -> Option<Attempt> {
        let maze = self.maze;
        let places = self.start_first(list.places.iter().copied());
        let stumble = match self.follow(&places, list.implies_ends) {
            Ok(path) => return Some(Attempt::Valid(path)),
            Err(_) if places.len() <= CAPTION_CELLS => return None,
            Err(stumble) => stumble,
        };
        let has_start = is_start(maze, places[0]);
        let has_exit = is_exit(maze, places[places.len() - 1]);
        let as_set = self.as_set(&places);
        let is_sorted = list.places.is_sorted_by(|one, other| one < other);
        if is_sorted && let Ok(Some(path)) = as_set {
            return Some(Attempt::Valid(path));
        }
        let bug = match self.convention(list) {
            Some((path, Bug::Swapped)) if list.either_way => return Some(Attempt::Valid(path)),
            Some((_, bug)) => Some(bug),
            None => self.left_out(&places).or_else(|| {
                let is_search = has_start
                    && has_exit
                    && matches!(as_set, Ok(None))
                    && self.walker.could_visit(&places);
                is_search.then_some(Bug::DeadEndsLeft)
            }),
        };
        let steps = places.windows(2).filter(|pair| touch(pair[0], pair[1])).count();
        // A set, the order of a breadth-first search, or only the corners.
        let is_scattered = 2 * steps < places.len() - 1;
        let extent = match (has_start, has_exit) {
            (true, true) => Extent::Whole,
            (true, false) => Extent::Beginning,
            _ if is_scattered && matches!(as_set, Ok(None)) => return None,
            (false, true) if is_exit(maze, list.places[0]) => Extent::Beginning,
            _ => Extent::Fragment,
        };
        let failure = self.failure(stumble, &places, extent, bug);
        let may_go_on = list.is_followed
            && extent != Extent::Whole
            && (bug.is_none() || bug == Some(Bug::ExitLeftOut));
        let is_unclear = is_scattered || may_go_on || (extent == Extent::Fragment && bug.is_none());
        let doubt = if is_sorted && as_set.is_err() {
            Some(Doubt::Tangled)
        } else {
            is_unclear.then_some(Doubt::Unclear)
        };
        Some(failure.doubted(doubt))
    }

    /// Turns a list round if it was printed from the exit.
    fn start_first(&self, places: impl Iterator<Item = Place>) -> Vec<Place> {
        let mut places: Vec<Place> = places.collect();
        let start = self.start();
        if let [first, .., last] = places[..]
            && first != start
            && (last == start
                || is_exit(self.maze, first)
                || (touch(last, start) && !touch(first, start)))
        {
            places.reverse();
        }
        places
    }

    /// With `implies_ends`, the step out of the start and the step into an exit are understood.
    fn follow(&mut self, places: &[Place], implies_ends: bool) -> Result<Path, Stumble> {
        let (first, last) = if implies_ends { self.missing_ends(places) } else { (None, None) };
        self.walker.walk(first.into_iter().chain(places.iter().copied()).chain(last))
    }

    /// The start and an exit, where they lie just beyond the list's ends.
    fn missing_ends(&self, places: &[Place]) -> (Option<Place>, Option<Place>) {
        let maze = self.maze;
        let start =
            places.first().filter(|&&first| touch(first, self.start())).map(|_| self.start());
        let last =
            places.last().and_then(|&last| cell_of(maze, last)).filter(|&it| !maze.is_exit(it));
        let exit = last.and_then(|last| maze.neighbours(last).find(|it| maze.is_exit(it.1)));
        (start, exit.map(|(_, exit)| place_of(maze, exit)))
    }

    fn left_out(&mut self, places: &[Place]) -> Option<Bug> {
        self.follow(places, true).ok()?;
        Some(match self.missing_ends(places) {
            (Some(_), Some(_)) => Bug::EndsLeftOut,
            (Some(_), None) => Bug::StartLeftOut,
            (None, _) => Bug::ExitLeftOut,
        })
    }

    /// The path that the list is under another way of counting.
    fn convention(&mut self, list: &CellList) -> Option<(Path, Bug)> {
        let other = 1 - self.maze.origin;
        let shift = self.maze.origin as i32 - other as i32;
        let readings = [
            (true, 0, Bug::Swapped),
            (false, shift, Bug::CountsFrom(other)),
            (true, shift, Bug::SwappedAndCountsFrom(other)),
        ];
        readings.into_iter().find_map(|(swaps, shift, bug)| {
            let read =
                |&(row, col): &Place| shifted(if swaps { (col, row) } else { (row, col) }, shift);
            let places = self.start_first(list.places.iter().map(read));
            Some((self.follow(&places, list.implies_ends).ok()?, bug))
        })
    }

    /// The path through exactly these places, in whatever order.
    fn as_set(&mut self, places: &[Place]) -> Result<Option<Path>, Tangled> {
        let maze = self.maze;
        let cells: Option<Vec<Cell>> = places.iter().map(|&place| cell_of(maze, place)).collect();
        let Some(cells) = cells.filter(|cells| {
            cells.contains(&self.walker.start) && cells.iter().any(|&cell| maze.is_exit(cell))
        }) else {
            return Ok(None);
        };
        // A list may be far smaller than the maze.
        self.budget.spend(area(maze) / 8)?;
        let path = Marks::new(&self.walker, cells).path(maze, &mut self.budget)?;
        Ok(path.filter(|path| path.steps.len() + 1 == places.len()))
    }

    fn marked(&mut self, groups: &[Vec<Cell>], floor: &[Cell]) -> Option<Attempt> {
        let maze = self.maze;
        let mut doubt = None;
        let mut tried = Vec::new();
        for cells in groups {
            let marks = Marks::new(&self.walker, cells.iter().copied());
            match marks.path(maze, &mut self.budget) {
                Ok(Some(path)) => return Some(Attempt::Valid(path)),
                Ok(None) => {}
                Err(Tangled) => doubt = Some(Doubt::Tangled),
            }
            tried.push((cells, marks));
        }
        // Glyphs that don't set out from the start are items or terrain.
        let (cells, marks) = tried.iter().find(|(_, marks)| !marks.direct.steps.is_empty())?;
        let is_path = |examiner: &mut Self, cells: &[Cell]| {
            let marks = Marks::new(&examiner.walker, cells.iter().copied());
            !matches!(marks.path(maze, &mut examiner.budget), Ok(None))
        };
        // A path may pass over items, and leave them standing.
        let bridged = Marks::new(&self.walker, groups.iter().flatten().copied());
        let is_bridged = !marks.joins_ends && bridged.joins_ends;
        let is_unclear = cells.len() < 2 || is_bridged || is_path(self, floor);
        let reaches_exit =
            cells.iter().any(|&cell| maze.neighbours(cell).any(|it| maze.is_exit(it.1)));
        let extent = if reaches_exit { Extent::Whole } else { Extent::Beginning };
        let bug = (marks.joins_ends && marks.is_connected()).then_some(Bug::DeadEndsLeft);
        let places: Vec<Place> = cells.iter().map(|&cell| place_of(maze, cell)).collect();
        let stumble = marks.stumble(&mut self.walker);
        let failure = self.failure(stumble, &places, extent, bug);
        Some(failure.doubted(doubt.or(is_unclear.then_some(Doubt::Unclear))))
    }
}
