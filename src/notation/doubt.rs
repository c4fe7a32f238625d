//! Where a second reading is about as likely as the one that was taken.

use super::board::Source;
use super::legend::Convention;
use super::reading::Reading;
use crate::maze::{Coords, Walls};
use crate::settings::{Layout, Level, RuleId};

#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// The glyphs of the walls in each reading. One may have none.
    Walls { taken: Vec<String>, other: Vec<String> },
    /// Two ways to count the numbers beside the grid.
    Numbers { taken: Convention, other: Convention },
    /// A row of four numbers holds both endpoints' digits, and could as well be their coordinates.
    Row { row: u32, ends: [Coords; 2] },
}

impl Reading {
    /// Turning its rule off takes the first reading for good.
    pub fn doubt(&self) -> Option<Doubt> {
        if self.endpoints.lack.is_some() && self.endpoints.exit.is_none()
            || self.settings.levels.get(&RuleId::AmbiguousReading) == Some(&Level::Off)
        {
            return None;
        }
        let spelt = |walls: &[usize]| {
            walls.iter().map(|&it| self.legend.entries[it].spelling.clone()).collect()
        };
        let walls = self.inference.rival().map(|rival| Doubt::Walls {
            taken: spelt(&self.inference.best.walls),
            other: spelt(&rival.walls),
        });
        let is_numbered =
            [self.endpoints.start, self.endpoints.exit].contains(&Some(Source::Numbered));
        let numbers = self
            .numbering
            .0
            .zip(self.numbering.1)
            .filter(|_| is_numbered)
            .map(|(taken, other)| Doubt::Numbers { taken, other });
        self.row_of_coordinates().or(walls).or(numbers)
    }

    fn row_of_coordinates(&self) -> Option<Doubt> {
        let maze = self.maze();
        let (rows, cols) = maze.size();
        let (start, exit) = (maze.start?, *maze.exits.first()?);
        let may_be = cols == 4
            && maze.walls == Walls::Blocks
            && self.grid.layout() == Layout::Separated
            && self.stated.size.is_none()
            && self.endpoints.start == Some(Source::Paired)
            && start.row == exit.row
            && [0, rows - 1].contains(&start.row);
        let codes = self.grid.corner.get(start.row as usize).filter(|_| may_be)?;
        let numbers: Vec<u32> = codes
            .iter()
            .map(|&it| self.grid.palette().folded(it).parse().ok())
            .collect::<Option<_>>()?;
        let [a, b, c, d] = numbers[..] else { return None };
        (a.max(c) + 1 < rows && b.max(d) < cols)
            .then_some(Doubt::Row { row: start.row, ends: [Coords(a, b), Coords(c, d)] })
    }
}
