//! Where the start and the exits are: set, marked, or else assumed.

use super::legend::Role;
use crate::maze::{Cell, Coords, Maze, Walls};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// By a `start` or `exit` setting.
    Set,
    /// By a glyph.
    Marked,
    /// By a digit that could as well mean the other end.
    Digit,
    /// A gap in the border was taken for it.
    Gap,
    /// The usual corner or centre was taken for it.
    Position,
}

impl Source {
    pub fn is_written(self) -> bool {
        !matches!(self, Self::Gap | Self::Position)
    }

    pub fn is_assumed(self) -> bool {
        !matches!(self, Self::Set | Self::Marked)
    }
}

/// A run of open cells in the border that nobody wrote an endpoint into.
#[derive(Clone, Debug)]
pub struct Gap {
    /// In reading order.
    pub cells: Vec<Cell>,
    pub taken_as: Option<Role>,
}

#[derive(Clone, Debug, Default)]
pub struct Endpoints {
    pub start: Option<Source>,
    pub exit: Option<Source>,
    pub gaps: Vec<Gap>,
    /// The maze is being typed, and has no bottom side yet.
    pub unfinished: bool,
}

/// The room that a cell of the ring opens into. Among blocks, that is the cell itself.
pub fn room_at(maze: &Maze, cell: Cell) -> Cell {
    let inside = |index: u32, len: u32| index.min(len.saturating_sub(2)).max(1);
    match maze.walls {
        Walls::Blocks => cell,
        Walls::Thin => {
            Cell::new(inside(cell.row, maze.open.rows()), inside(cell.col, maze.open.cols()))
        }
    }
}

impl Endpoints {
    /// While a maze is being typed, nothing is said of endpoints that nobody wrote.
    pub fn is_premature(&self, role: Role) -> bool {
        let source = if role == Role::Start { self.start } else { self.exit };
        self.unfinished && !source.is_some_and(Source::is_written)
    }

    /// Fills in the endpoints that `maze` lacks.
    pub fn assume(&mut self, maze: &mut Maze, is_bordered: bool) {
        self.unfinished = is_bordered && self.lacks_bottom(maze);
        match (self.start, self.exit) {
            (Some(_), Some(_)) => {}
            (Some(_), None) => self.take_exits(maze, 0),
            (None, Some(_)) if self.gaps.len() == 1 && !self.unfinished => self.take_start(maze),
            (None, Some(_)) => {}
            (None, None) => self.assume_both(maze, is_bordered),
        }
    }

    fn assume_both(&mut self, maze: &mut Maze, is_bordered: bool) {
        let (rows, cols) = maze.size();
        let (bottom, right) = (rows.saturating_sub(1), cols.saturating_sub(1));
        let corners = (Coords(0, 0), vec![Coords(bottom, right)]);
        let leads_on = |cell| maze.open.get(cell) && maze.neighbours(cell).next().is_some();
        let has_open_corners = leads_on(Cell::new(0, 0)) && leads_on(Cell::new(bottom, right));
        let has_doors = self.gaps.len() == 2
            && !self.unfinished
            && self.gaps.iter().all(|gap| door(maze, gap).is_some());

        let (start, exits) = match maze.walls {
            Walls::Blocks if !is_bordered || has_open_corners => corners,
            _ if has_doors => {
                self.take_start(maze);
                return self.take_exits(maze, 1);
            }
            Walls::Blocks => {
                (Coords(1, 1), vec![Coords(rows.saturating_sub(2), cols.saturating_sub(2))])
            }
            Walls::Thin if rows == cols && rows > 2 && rows.is_multiple_of(2) => {
                let (low, high) = (rows / 2 - 1, rows / 2);
                (
                    Coords(bottom, 0),
                    vec![
                        Coords(low, low),
                        Coords(low, high),
                        Coords(high, low),
                        Coords(high, high),
                    ],
                )
            }
            Walls::Thin => corners,
        };
        maze.start = Some(maze.cell_at(start));
        maze.exits = exits.into_iter().map(|exit| maze.cell_at(exit)).collect();
        (self.start, self.exit) = (Some(Source::Position), Some(Source::Position));
        for gap in &mut self.gaps {
            let holds_start = gap.cells.iter().any(|&cell| maze.start == Some(cell));
            let holds_exit = gap.cells.iter().any(|&cell| maze.is_exit(cell));
            gap.taken_as = holds_start.then_some(Role::Start).or(holds_exit.then_some(Role::Exit));
        }
    }

    fn take_start(&mut self, maze: &mut Maze) {
        let gap = &mut self.gaps[0];
        maze.start = Some(room_at(maze, door(maze, gap).unwrap_or(gap.cells[0])));
        (gap.taken_as, self.start) = (Some(Role::Start), Some(Source::Gap));
    }

    fn take_exits(&mut self, maze: &mut Maze, first_gap: usize) {
        let mut exits = Vec::new();
        for gap in &mut self.gaps[first_gap..] {
            exits.extend(gap.cells.iter().map(|&cell| room_at(maze, cell)));
            (gap.taken_as, self.exit) = (Some(Role::Exit), Some(Source::Gap));
        }
        exits.sort_unstable();
        exits.dedup();
        maze.exits = exits;
    }

    /// The last row looks like the inside of a maze, and all other sides are closed.
    fn lacks_bottom(&self, maze: &Maze) -> bool {
        let rows = maze.open.rows();
        let holes = || self.gaps.iter().flat_map(|gap| &gap.cells);
        let open = holes().count() as u32;
        let inner = if maze.walls == Walls::Thin {
            maze.size().1
        } else {
            maze.open.cols().saturating_sub(2)
        };
        let is_wide_open =
            self.gaps.len() > 2 || (open > 2 && open * 2 >= inner) || (open > 1 && open == inner);
        rows == 1
            || ((is_wide_open || (rows == 2 && open > 0))
                && holes().all(|cell| cell.row + 1 == rows))
    }
}

/// The first cell of a gap from which a step leads inside.
fn door(maze: &Maze, gap: &Gap) -> Option<Cell> {
    let leads_in = |cell| maze.neighbours(cell).any(|(_, next)| !maze.open.on_ring(next));
    gap.cells.iter().copied().find(|&cell| maze.walls == Walls::Thin || leads_in(cell))
}
