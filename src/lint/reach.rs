//! What the start reaches: all that a keystroke has to keep current beside the reading.

use crate::maze::{BitGrid, Cell, Maze, Walls};
use crate::notation::{Change, Reading};
use crate::solve::{RegionId, Regions};

/// A longer outline is not followed on each keystroke.
const LONGEST_OUTLINE: u32 = 1000;
/// Fewer open cells than this, cut off at a corner, are a hole and no shape.
const LEAST_OUTSIDE: usize = 3;

/// How regions are made: [`Regions::once`] or [`Regions::editable`].
pub type Label = fn(&BitGrid, bool) -> Regions;

#[derive(Clone)]
pub struct Reach {
    regions: Regions,
    joins_diagonals: bool,
    /// Regions if one could squeeze between corners, made when an exit is first out of reach.
    with_diagonals: Option<Regions>,
    start_region: Option<RegionId>,
    outside: Vec<RegionId>,
    label: Label,
}

impl Reach {
    pub fn new(reading: &Reading, label: Label) -> Self {
        let (maze, joins_diagonals) = (reading.maze(), reading.maze().joins_diagonals());
        let regions = label(&maze.open, joins_diagonals);
        Self {
            regions,
            joins_diagonals,
            with_diagonals: None,
            start_region: None,
            outside: Vec::new(),
            label,
        }
        .settled(reading)
    }

    /// Follows an edit.
    pub fn updated(mut self, reading: &Reading, change: &Change) -> Self {
        let maze = reading.maze();
        match change {
            _ if maze.joins_diagonals() != self.joins_diagonals => {
                return Self::new(reading, self.label);
            }
            Change::Anew => return Self::new(reading, self.label),
            Change::Patched(change) if !change.words.is_empty() => {
                self.regions.update(&maze.open, change);
                self.with_diagonals.iter_mut().for_each(|it| it.update(&maze.open, change));
            }
            _ => {}
        }
        self.settled(reading)
    }

    fn settled(mut self, reading: &Reading) -> Self {
        let maze = reading.maze();
        self.start_region = maze.start.and_then(|start| self.region_of(maze, start));
        let could_help =
            maze.walls == Walls::Blocks && !maze.joins_diagonals() && self.has_footing();
        if self.with_diagonals.is_none()
            && could_help
            && !maze.exits.iter().all(|&exit| self.reaches(maze, exit))
        {
            self.with_diagonals = Some((self.label)(&maze.open, true));
        }
        self.outside = self.find_outside(reading).unwrap_or_default();
        self
    }

    /// The blanks around an outline that is closed, but no rectangle.
    fn find_outside(&self, reading: &Reading) -> Option<Vec<RegionId>> {
        let (maze, (rows, cols)) = (reading.maze(), reading.maze().size());
        let corners = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, across)| {
            Cell::new(down * rows.saturating_sub(1), across * cols.saturating_sub(1))
        });
        let is_written = reading.endpoints.exit.is_some_and(|it| it.is_written());
        let may_be = maze.walls == Walls::Blocks
            && self.has_footing()
            && is_written
            && reading.legend.floor_is_blank()
            && rows + cols <= LONGEST_OUTLINE
            && corners.iter().any(|&it| maze.open.get(it));
        let open = may_be
            .then(|| maze.ring().filter(|&cell| maze.open.get(cell) && !maze.is_endpoint(cell)))?;
        let regions: Vec<RegionId> = open
            .map(|cell| self.region_of(maze, cell).filter(|&it| Some(it) != self.start_region))
            .collect::<Option<_>>()?;
        Some(regions).filter(|it| it.len() >= LEAST_OUTSIDE)
    }

    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    pub fn region_of(&self, maze: &Maze, cell: Cell) -> Option<RegionId> {
        self.regions.region_of(&maze.open, cell)
    }

    /// Whether there is a start, and it is not in a wall.
    pub fn has_footing(&self) -> bool {
        self.start_region.is_some()
    }

    pub fn reaches(&self, maze: &Maze, cell: Cell) -> bool {
        self.has_footing() && self.region_of(maze, cell) == self.start_region
    }

    /// Tells of open cells, quickly if they come row by row, whether they are cut off from a start.
    pub fn sealed(&self, maze: &Maze) -> impl FnMut(Cell) -> bool {
        let mut region_of = self.regions.finder(&maze.open);
        let start = self.start_region.filter(|_| self.regions.count() > 1);
        move |cell| start.is_some_and(|start| region_of(cell) != start)
    }

    /// The regions that lie outside the maze's outline. One may be named several times.
    pub(super) fn outside(&self) -> &[RegionId] {
        &self.outside
    }

    /// For an exit that is out of reach.
    pub(super) fn diagonals_reach(&self, maze: &Maze, exit: Cell) -> bool {
        self.with_diagonals.as_ref().zip(maze.start).is_some_and(|(regions, start)| {
            regions.region_of(&maze.open, start) == regions.region_of(&maze.open, exit)
        })
    }
}
