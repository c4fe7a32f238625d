//! The parts of a maze that a drawing may show.

use crate::maze::{Cell, Maze, Walls};

/// With fewer walls, lines of anything may match them by chance.
const TELLING_WALLS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Wall,
    Open,
    /// Thin walls meet at a post, which programs draw in many ways.
    Post,
}

pub struct View {
    /// The first row and column of the grid that it shows, and the distance to the next.
    first: u32,
    step: u32,
    pub rows: usize,
    pub cols: usize,
    pub ground: Vec<Ground>,
    /// For each row, how many cells reach to its last wall.
    pub reach: Vec<usize>,
    pub walls: usize,
    pub is_lattice: bool,
}

impl View {
    /// The whole grid. Then thin walls' rooms alone, or what lies inside a closed border, which a
    /// program may leave out or draw as a frame.
    pub fn all(maze: &Maze) -> Vec<Self> {
        let (open, whole) = (&maze.open, Self::new(maze, 0, 1));
        let is_closed = || open.cells().all(|cell| !open.on_ring(cell) || maze.is_endpoint(cell));
        match maze.walls {
            Walls::Thin => vec![whole, Self::new(maze, 1, 2)],
            Walls::Blocks if open.rows().min(open.cols()) > 3 && is_closed() => {
                vec![whole, Self::new(maze, 1, 1)]
            }
            Walls::Blocks => vec![whole],
        }
    }

    fn new(maze: &Maze, first: u32, step: u32) -> Self {
        let lines = |all: u32| (first..all - first).step_by(step as usize);
        let (rows, cols) = (lines(maze.open.rows()), lines(maze.open.cols()));
        let cells = rows.clone().flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)));
        let ground_at = |cell| match maze.open.get(cell) {
            true => Ground::Open,
            false if maze.is_post(cell) => Ground::Post,
            false => Ground::Wall,
        };
        let ground: Vec<Ground> = cells.map(ground_at).collect();
        let reach =
            |row: &[Ground]| row.iter().rposition(|&it| it == Ground::Wall).map_or(0, |at| at + 1);
        Self {
            first,
            step,
            rows: rows.len(),
            cols: cols.len(),
            reach: ground.chunks(cols.len()).map(reach).collect(),
            walls: ground.iter().filter(|&&it| it == Ground::Wall).count(),
            is_lattice: maze.walls == Walls::Thin && step == 1,
            ground,
        }
    }

    /// Its cells in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let line = |index: usize| self.first + index as u32 * self.step;
        (0..self.rows)
            .flat_map(move |row| (0..self.cols).map(move |col| Cell::new(line(row), line(col))))
    }

    pub fn is_whole(&self) -> bool {
        self.first == 0
    }

    pub fn is_telling(&self) -> bool {
        self.walls >= TELLING_WALLS
    }
}
