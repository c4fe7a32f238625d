//! Everything that a preview shows at one moment.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::axis::Axis;
use super::samples::{Ground, Samples};
use super::{Area, Point};
use crate::ide::cell_name::{name_cell, name_place};
use crate::ide::{Snapshot, Solver};
use crate::lint::Diagnostic;
use crate::maze::{Cell, Coords, Direction, Path};
use crate::notation::Reading;
use crate::render::narrate;
use crate::settings::Level;
use crate::solve::{self, Moment, Visit};
use crate::text::{Pos, Span};

const ENTRIES_A_PAGE: usize = 50;
const MAX_LISTED_CELLS: usize = 2_000;
/// A screen has no room for more numbers than this.
const MAX_DISTANCES: usize = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    #[default]
    Stack,
    /// The stack solver's path alone.
    Path,
    Shortest,
    Distance,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Query {
    pub view: View,
    pub window: Area,
    pub scale: u32,
    /// How many pushes and pops have happened. Without it, all.
    pub step: Option<u32>,
    /// How many entries to leave out at the top of the stack.
    #[serde(default)]
    pub skip: u32,
    /// A cell to be named.
    pub cursor: Option<Point>,
    /// The fewest cells from one number of a ruler to the next.
    pub spacing: Option<u32>,
}

#[derive(Debug, Serialize)]
pub struct Frame {
    #[serde(flatten)]
    pub which: Which,
    pub verdict: String,
    pub solvable: bool,
    pub faults: Vec<Fault>,
    pub grid: Option<Grid>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Fault {
    pub severity: &'static str,
    pub message: String,
    pub area: Option<Area>,
}

impl Fault {
    fn of(Diagnostic { level, message, cells, .. }: &Diagnostic, maze: &Snapshot) -> Option<Self> {
        let severity = match level {
            Level::Error => "error",
            Level::Warning => "warning",
            _ => return None,
        };
        Some(Self { severity, message: maze.say(message), area: Area::around(cells) })
    }
}

#[derive(Debug, Serialize)]
pub struct Grid {
    pub rows: u32,
    pub cols: u32,
    pub stride: u32,
    pub origin: u32,
    pub start: Option<Point>,
    pub exits: Vec<Point>,
    pub mend: Vec<Point>,
    pub window: Area,
    pub scale: u32,
    pub samples: String,
    pub down: Axis,
    pub across: Axis,
    /// The label of the last room, than which none is longer.
    pub last: String,
    pub search: Option<Search>,
    pub heat: Option<Heat>,
    pub cursor: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct Search {
    pub step: u32,
    pub steps: u32,
    pub caption: String,
    pub depth: u32,
    pub top: Option<Point>,
    pub skip: u32,
    pub entries: Vec<Entry>,
}

#[derive(Debug, Serialize)]
pub struct Entry {
    pub cell: Point,
    pub label: String,
    pub direction: Option<&'static str>,
}

#[derive(Debug, Serialize)]
pub struct Heat {
    pub farthest: u32,
    pub distances: Option<Vec<Option<u32>>>,
}

/// What a status bar shows.
#[derive(Debug, Serialize)]
pub struct Status {
    #[serde(flatten)]
    pub which: Which,
    /// Whether any maze of the text has a `maze:` comment.
    pub claimed: bool,
    pub verdict: String,
    pub solvable: bool,
    pub cell: Option<Point>,
    pub label: Option<String>,
}

/// Which of a text's mazes an answer is about.
#[derive(Debug, Serialize)]
pub struct Which {
    pub maze: usize,
    pub mazes: usize,
    pub name: Option<String>,
}

impl Snapshot {
    fn which(&self) -> Which {
        Which { maze: self.place(), mazes: self.maze_count(), name: self.name().map(str::to_owned) }
    }

    pub fn status(&self, cursor: Pos) -> Status {
        let cell = self.reading().cell_at(self.text(), cursor);
        let has_comment = |it: &Reading| it.not_a_maze.is_none() && !it.comments.lines.is_empty();
        Status {
            which: self.which(),
            claimed: self.document().mazes().any(has_comment),
            verdict: self.headline(&self.verdict(Solver::Stack)),
            solvable: self.can_solve() && self.has_path(),
            cell: cell.map(Point::from),
            label: cell.map(|cell| self.say(&name_place(self.maze(), cell))),
        }
    }

    /// Where a cell of the grid is written.
    pub fn locate(&self, cell: Cell) -> Option<Span> {
        self.maze().open.in_bounds(cell).then(|| self.reading().grid.span(self.text(), cell))
    }

    pub fn frame(&self, query: Query) -> Frame {
        let solver = match query.view {
            View::Stack | View::Path => Solver::Stack,
            View::Shortest | View::Distance => Solver::Shortest,
        };
        Frame {
            which: self.which(),
            verdict: self.headline(&self.verdict(solver)),
            solvable: self.can_solve() && self.has_path(),
            faults: self.diagnostics().iter().filter_map(|it| Fault::of(it, self)).collect(),
            grid: self.reading().not_a_maze.is_none().then(|| self.grid(query)),
        }
    }

    fn grid(&self, query: Query) -> Grid {
        let maze = self.maze();
        let (mut search, mut heat) = (None, None);
        let Samples { window, scale, bytes } = match query.view {
            _ if !self.can_solve() => self.floor_samples(query),
            View::Stack => {
                let moment = self.moment(query.step);
                search = Some(self.search(moment, query.skip));
                self.search_samples(query, moment)
            }
            View::Path => self.path_samples(query, self.stack().path.as_ref()),
            View::Shortest => self.path_samples(query, self.shortest()),
            View::Distance => {
                let samples = self.heat_samples(query);
                heat = Some(self.heat(&samples));
                samples
            }
        };
        let in_window = |cells: &[Cell]| {
            let cells = cells.iter().copied().filter(|&cell| window.contains(cell));
            cells.take(MAX_LISTED_CELLS).map(Point::from).collect()
        };
        let (rows, cols) = maze.size();
        Grid {
            rows: maze.open.rows(),
            cols: maze.open.cols(),
            stride: maze.stride(),
            origin: maze.origin,
            start: maze.start.filter(|&start| maze.open.in_bounds(start)).map(Point::from),
            exits: in_window(&maze.exits),
            mend: in_window(self.can_solve().then(|| self.repair()).flatten().unwrap_or_default()),
            window,
            scale,
            samples: BASE64_STANDARD.encode(bytes),
            down: Axis::of(maze, window.row_range(), scale, query.spacing),
            across: Axis::of(maze, window.col_range(), scale, query.spacing),
            last: maze
                .label(maze.cell_at(Coords(rows.saturating_sub(1), cols.saturating_sub(1))))
                .to_string(),
            search,
            heat,
            cursor: query
                .cursor
                .map(Cell::from)
                .filter(|&it| maze.open.in_bounds(it))
                .map(|it| self.say(&name_cell(maze, it))),
        }
    }

    fn moment(&self, step: Option<u32>) -> Moment<'_> {
        let end = Moment::End(self.stack());
        let earlier = step.filter(|&step| step < end.step());
        earlier.map_or(end, |step| Moment::During(self.trace(), step))
    }

    fn search(&self, moment: Moment, skip: u32) -> Search {
        let (maze, depth) = (self.maze(), moment.depth());
        let skip = if skip < depth { skip } else { 0 };
        let entries = moment.entries(skip as usize, ENTRIES_A_PAGE).into_iter().map(|it| Entry {
            cell: it.cell.into(),
            label: maze.label(it.cell).to_string(),
            direction: it.direction.map(Direction::letters),
        });
        Search {
            step: moment.step(),
            steps: moment.steps(),
            caption: self.say(&narrate(maze, moment)),
            depth,
            top: moment.entries(0, 1).first().map(|top| top.cell.into()),
            skip,
            entries: entries.collect(),
        }
    }

    fn heat(&self, Samples { window, scale, bytes }: &Samples) -> Heat {
        let distances = self.distances();
        let is_legible = *scale == 1 && bytes.len() <= MAX_DISTANCES;
        Heat {
            farthest: distances.max(),
            distances: is_legible.then(|| window.cells().map(|it| distances.get(it)).collect()),
        }
    }

    /// What an open cell shows where the search has left nothing.
    fn floor(&self) -> impl FnMut(Cell) -> Ground {
        let mut is_sealed = self.sealed();
        move |cell| if is_sealed(cell) { Ground::Sealed } else { Ground::Floor }
    }

    fn floor_samples(&self, query: Query) -> Samples {
        Samples::new(self.maze(), query.window, query.scale, self.floor())
    }

    fn search_samples(&self, query: Query, moment: Moment) -> Samples {
        let (maze, mut floor) = (self.maze(), self.floor());
        let ground = |cell| match moment.state(cell) {
            Visit::DeadEnd => Ground::DeadEnd,
            Visit::OnStack => Ground::Floor,
            Visit::Never => floor(cell),
        };
        let mut samples = Samples::new(maze, query.window, query.scale, ground);
        // A sample looks at one cell, and would miss most of a path that is one cell wide.
        match moment {
            Moment::End(solve::Search { path: None, .. }) => {}
            Moment::End(search) if samples.scale > 1 => samples.mark_cells(&search.on_path),
            Moment::End(solve::Search { path: Some(path), .. }) => samples.mark_path(maze, path),
            Moment::During(trace, step) if samples.scale > 1 => {
                trace.stack(step).for_each(|entry| samples.mark_step(maze, entry.cell, None));
            }
            Moment::During(trace, _) => {
                for cell in samples.window.cells().filter(|&it| moment.state(it) == Visit::OnStack)
                {
                    samples.mark_step(maze, cell, trace.way_in(cell));
                }
            }
        }
        samples
    }

    fn path_samples(&self, query: Query, path: Option<&Path>) -> Samples {
        let mut samples = self.floor_samples(query);
        if let Some(path) = path {
            samples.mark_path(self.maze(), path);
        }
        samples
    }

    fn heat_samples(&self, query: Query) -> Samples {
        let (distances, mut floor) = (self.distances(), self.floor());
        Samples::new(self.maze(), query.window, query.scale, |cell| match distances.get(cell) {
            Some(distance) => Ground::Heat { distance, farthest: distances.max() },
            None => floor(cell),
        })
    }
}
