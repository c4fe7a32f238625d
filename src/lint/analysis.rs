//! A reading and its regions: all that a keystroke has to keep current.

use std::sync::Arc;

use crate::maze::{BitGrid, Cell, Walls};
use crate::notation::Reading;
use crate::settings::Config;
use crate::solve::{RegionId, Regions};
use crate::text::{LineSplice, Lines};

type Label = fn(&BitGrid, bool) -> Regions;

#[derive(Clone)]
pub struct Analysis {
    reading: Reading,
    regions: Regions,
    /// Regions if one could squeeze between corners, made when an exit is first out of reach.
    with_diagonals: Option<Regions>,
    start_region: Option<RegionId>,
    label: Label,
}

impl Analysis {
    /// For a text that won't change.
    pub fn new(text: &dyn Lines, config: Arc<Config>) -> Self {
        Self::labelled(Reading::new(text, config), Regions::once)
    }

    /// Slower to make than [`Self::new`], and quick to [`update`](Self::update).
    pub fn editable(text: &dyn Lines, config: Arc<Config>) -> Self {
        Self::labelled(Reading::new(text, config), Regions::editable)
    }

    fn labelled(reading: Reading, label: Label) -> Self {
        let regions = label(&reading.maze().open, reading.maze().joins_diagonals());
        let mut analysis =
            Self { reading, regions, with_diagonals: None, start_region: None, label };
        analysis.settle();
        analysis
    }

    /// Follows an edit that turned `before` into `text`.
    pub fn update(&mut self, before: &dyn Lines, text: &dyn Lines, splice: LineSplice) {
        let joined_diagonals = self.reading.maze().joins_diagonals();
        let change = self.reading.update(before, text, splice);
        let maze = self.reading.maze();
        match change.filter(|_| maze.joins_diagonals() == joined_diagonals) {
            Some(change) if change.words.is_empty() => {}
            Some(change) => {
                self.regions.update(&maze.open, &change);
                self.with_diagonals.iter_mut().for_each(|it| it.update(&maze.open, &change));
            }
            None => {
                self.regions = (self.label)(&maze.open, maze.joins_diagonals());
                self.with_diagonals = None;
            }
        }
        self.settle();
    }

    fn settle(&mut self) {
        let maze = self.reading.maze();
        self.start_region = maze.start.and_then(|start| self.region_of(start));
        let could_help =
            maze.walls == Walls::Blocks && !maze.joins_diagonals() && self.start_region.is_some();
        if self.with_diagonals.is_none()
            && could_help
            && !maze.exits.iter().all(|&exit| self.reaches(exit))
        {
            self.with_diagonals = Some((self.label)(&maze.open, true));
        }
    }

    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    pub fn region_of(&self, cell: Cell) -> Option<RegionId> {
        self.regions.region_of(&self.reading.maze().open, cell)
    }

    /// Whether there is a start, and it is not in a wall.
    pub fn has_footing(&self) -> bool {
        self.start_region.is_some()
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.has_footing() && self.region_of(cell) == self.start_region
    }

    /// For an exit that is out of reach.
    pub(super) fn diagonals_reach(&self, exit: Cell) -> bool {
        let maze = self.reading.maze();
        self.with_diagonals.as_ref().zip(maze.start).is_some_and(|(regions, start)| {
            regions.region_of(&maze.open, start) == regions.region_of(&maze.open, exit)
        })
    }
}
