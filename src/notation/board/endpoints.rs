//! Where the start and the exits are: set, marked, numbered, or else assumed.

use super::border::Side;
use super::planes::Board;
use crate::maze::{Cell, Coords, Maze, Walls};
use crate::notation::grid::Grid;
use crate::notation::legend::Role;
use crate::settings::{Profile, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// By a `start` or `exit` setting.
    Set,
    /// By a glyph.
    Marked,
    /// By a glyph that could as well mean the other end.
    Paired,
    /// By numbers above or below the grid.
    Numbered,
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
        matches!(self, Self::Paired | Self::Gap | Self::Position)
    }
}

/// What a maze that is being typed still needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Bottom,
    RestOfRow,
}

/// A run of open cells in the border that nobody wrote an endpoint into.
#[derive(Clone, Debug)]
pub struct Gap {
    /// In reading order.
    pub cells: Vec<Cell>,
    pub taken_as: Option<Role>,
}

/// What the text itself says about the start and the exit.
#[derive(Default)]
pub struct Written {
    pub markers: [Vec<Cell>; 2],
    pub is_direction_assumed: bool,
    pub numbered: Option<[Coords; 2]>,
}

#[derive(Clone, Debug, Default)]
pub struct Endpoints {
    pub start: Option<Source>,
    pub exit: Option<Source>,
    /// Where the start's glyphs and the exit's stand, in reading order.
    pub markers: [Vec<Cell>; 2],
    pub gaps: Vec<Gap>,
    /// While it lacks something, no endpoint is assumed.
    pub lack: Option<Lack>,
}

impl Endpoints {
    /// Gives the board's maze its moves and its endpoints.
    pub fn settle(
        board: &mut Board,
        grid: &Grid,
        settings: &Settings,
        mut written: Written,
    ) -> Self {
        let (maze, origin) = (&mut board.maze, settings.origin.unwrap_or(0));
        (maze.moves, maze.origin) = (settings.moves(), origin);
        // Among thin walls, a glyph stands in a room or in a door.
        let is_placed =
            |&cell: &Cell| maze.is_room(cell) || (maze.open.on_ring(cell) && !maze.is_post(cell));
        written.markers.iter_mut().for_each(|cells| cells.retain(is_placed));
        let by_glyph = if written.is_direction_assumed { Source::Paired } else { Source::Marked };
        let set = [settings.start.as_slice(), settings.exits.as_deref().unwrap_or_default()];
        let [(start, starts), (exit, mut exits)] =
            [0, 1].map(|side| match (set[side], &written.markers[side][..], written.numbered) {
                (set @ [_, ..], ..) => (
                    Some(Source::Set),
                    set.iter().map(|&it| maze.cell_as_typed(it, origin)).collect(),
                ),
                (_, marked @ [_, ..], _) => {
                    (Some(by_glyph), marked.iter().map(|&it| maze.room_at(it)).collect())
                }
                (_, _, Some(numbered)) => {
                    (Some(Source::Numbered), vec![maze.cell_at(numbered[side])])
                }
                _ => (None, Vec::new()),
            });
        exits.sort_unstable();
        exits.dedup();
        (maze.start, maze.exits) = (starts.first().copied(), exits);

        let mut ends = Self { start, exit, markers: written.markers, ..Self::default() };
        if grid.kind().is_walled {
            ends.gaps = gaps(board, grid);
            ends.lack = lack(board, grid, ends.gaps.len());
            if ends.lack.is_none() {
                // Where floor is visible, what a row lacks was left out by mistake, and is no door.
                let is_left_out = |gap: &mut Gap| {
                    let is_lacking = |cell: &Cell| cell.col >= grid.rows[cell.row as usize].len;
                    !grid.shape.has_blank_floor && gap.cells.iter().all(is_lacking)
                };
                let left_out: Vec<Gap> = ends.gaps.extract_if(.., is_left_out).collect();
                ends.assume(
                    &mut board.maze,
                    board.border.exists,
                    settings.profile == Some(Profile::Micromouse),
                );
                ends.gaps.extend(left_out);
            }
        }
        ends
    }

    pub fn source(&self, role: Role) -> Option<Source> {
        if role == Role::Start { self.start } else { self.exit }
    }

    pub fn markers(&self, role: Role) -> &[Cell] {
        &self.markers[usize::from(role != Role::Start)]
    }

    /// Fills in the endpoints that `maze` lacks.
    fn assume(&mut self, maze: &mut Maze, is_bordered: bool, is_contest: bool) {
        let is_contest = is_contest && maze.walls == Walls::Thin;
        match (self.start, self.exit) {
            (Some(_), Some(_)) => {}
            _ if is_contest => {
                let (start, exits) = contest(maze.size());
                self.take_places(maze, start, exits);
            }
            (Some(_), None) => self.take_exits(maze, 0),
            (None, Some(_)) if self.gaps.len() == 1 => self.take_start(maze),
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
        let has_doors =
            self.gaps.len() == 2 && self.gaps.iter().all(|gap| door(maze, gap).is_some());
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
                contest((rows, cols))
            }
            Walls::Thin => corners,
        };
        self.take_places(maze, start, exits);
    }

    fn take_places(&mut self, maze: &mut Maze, start: Coords, exits: Vec<Coords>) {
        if self.start.is_none() {
            (maze.start, self.start) = (Some(maze.cell_at(start)), Some(Source::Position));
        }
        if self.exit.is_none() {
            (maze.exits, self.exit) =
                (exits.into_iter().map(|it| maze.cell_at(it)).collect(), Some(Source::Position));
        }
        for gap in &mut self.gaps {
            let holds_start = gap.cells.iter().any(|&cell| maze.start == Some(cell));
            let holds_exit = gap.cells.iter().any(|&cell| maze.is_exit(cell));
            gap.taken_as = holds_start.then_some(Role::Start).or(holds_exit.then_some(Role::Exit));
        }
    }

    fn take_start(&mut self, maze: &mut Maze) {
        let gap = &mut self.gaps[0];
        maze.start = Some(maze.room_at(door(maze, gap).unwrap_or(gap.cells[0])));
        (gap.taken_as, self.start) = (Some(Role::Start), Some(Source::Gap));
    }

    fn take_exits(&mut self, maze: &mut Maze, first_gap: usize) {
        let mut exits = Vec::new();
        for gap in &mut self.gaps[first_gap..] {
            exits.extend(gap.cells.iter().map(|&cell| maze.room_at(cell)));
            (gap.taken_as, self.exit) = (Some(Role::Exit), Some(Source::Gap));
        }
        exits.sort_unstable();
        exits.dedup();
        maze.exits = exits;
    }
}

/// A mouse starts at the bottom left, and its goal is the room or rooms in the centre.
fn contest((rows, cols): (u32, u32)) -> (Coords, Vec<Coords>) {
    let middle = |len: u32| len.saturating_sub(1) / 2..=len / 2;
    (
        Coords(rows.saturating_sub(1), 0),
        middle(rows).flat_map(|row| middle(cols).map(move |col| Coords(row, col))).collect(),
    )
}

fn gaps(board: &Board, grid: &Grid) -> Vec<Gap> {
    let (maze, cols) = (&board.maze, board.maze.open.cols());
    let is_hole = |cell: Cell| {
        let row = &grid.rows[cell.row as usize];
        // A long row has pushed the wall out, and is the fault to report.
        let is_pushed_out = (cell.col == 0 || cell.col + 1 == cols) && row.filled > cols;
        // So is a stray glyph in the wall.
        let is_stray = board.items.get(cell)
            && grid.tallies().iter().any(|it| it.count == 1 && it.first == cell);
        row.absent
            || !(is_pushed_out
                || is_stray
                || maze.is_endpoint(maze.room_at(cell))
                || board.is_listed(cell))
    };
    board.border.runs(is_hole).into_iter().map(|cells| Gap { cells, taken_as: None }).collect()
}

fn lack(board: &Board, grid: &Grid, gaps: usize) -> Option<Lack> {
    let (maze, last) = (&board.maze, grid.rows.last()?);
    let (rows, cols) = (maze.open.rows(), maze.open.cols());
    if rows == 1 {
        return (grid.tallies().len() == 1).then_some(Lack::Bottom);
    }
    if !(board.border.exists && board.border.is_begun(maze)) {
        let is_begun = last.len < cols
            && !grid.shape.has_blank_floor
            && maze.open.get(Cell::new(rows - 1, cols - 1));
        return is_begun.then_some(Lack::RestOfRow);
    }
    // The last row looks like the inside of a maze, or stops short.
    let holes: Vec<Cell> = board
        .border
        .holes()
        .filter(|&cell| Side::Bottom.has(maze, cell) && !board.is_listed(cell))
        .collect();
    let (open, inner) = (
        holes.len() as u32,
        if maze.walls == Walls::Thin { cols / 2 } else { cols.saturating_sub(2) },
    );
    let leaks = holes.iter().any(|cell| maze.open.get(Cell::new(cell.row - 1, cell.col)));
    let runs = holes.chunk_by(|a, b| a.col.abs_diff(b.col) == maze.stride()).count().min(gaps);
    let is_wide_open = runs > 2 || (open > 2 && open * 2 >= inner) || (open > 1 && open == inner);
    let stops_short = last.len < cols && (leaks == (last.len + 1 < cols));
    (last.absent
        || stops_short
        || (rows == 2 && open > 0)
        || (is_wide_open && (leaks || runs == 1)))
        .then_some(Lack::Bottom)
}

/// The first cell of a gap from which a step leads inside.
fn door(maze: &Maze, gap: &Gap) -> Option<Cell> {
    let leads_in = |cell| maze.neighbours(cell).any(|(_, next)| !maze.open.on_ring(next));
    gap.cells.iter().copied().find(|&cell| maze.walls == Walls::Thin || leads_in(cell))
}
