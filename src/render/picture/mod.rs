//! Pictures of a maze. A scene draws on a canvas, which is either SVG or a grid of pixels.

mod animation;
mod canvas;
mod raster;
mod scene;
mod svg;

use crate::maze::Maze;
use crate::messages::{Locale, Message, msg};
use crate::solve::{shortest, stack};
use crate::verify::Judgement;
use canvas::Canvas;
use raster::Raster;
use scene::Scene;
use svg::Svg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Svg,
    Png,
    /// Plays the search for [`Solution::Stack`]. Any other solution, or an answer, gives one frame.
    Gif,
}

/// What a picture shows besides walls and endpoints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The stack solver's path and dead ends.
    Stack,
    Shortest,
    Hidden,
}

/// All that a picture may show.
#[derive(Clone, Copy, Debug)]
pub struct Contents<'a> {
    pub solution: Solution,
    /// Drawn over the solver's path, in place of its dead ends.
    pub answer: Option<&'a Judgement>,
    /// A grid, and the numbers of the rows and columns.
    pub numbers: bool,
    /// The language of the captions, if the font has its letters.
    pub locale: Locale,
}

impl From<Solution> for Contents<'_> {
    fn from(solution: Solution) -> Self {
        Self { solution, answer: None, numbers: false, locale: Locale::default() }
    }
}

impl PictureFormat {
    /// The format that a file's extension, such as `png`, stands for.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let formats = [Self::Svg, Self::Png, Self::Gif];
        formats.into_iter().find(|format| format.name().eq_ignore_ascii_case(extension))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Svg => "SVG",
            Self::Png => "PNG",
            Self::Gif => "GIF",
        }
    }

    /// The most cells in all and on one side. Beyond them, viewers choke.
    fn limits(self) -> (u64, u32) {
        match self {
            Self::Svg => (2_000_000, 30_000),
            Self::Png => (70_000_000, 30_000),
            Self::Gif => (2_000_000, 4_000),
        }
    }

    fn holds(self, rows: u32, cols: u32) -> bool {
        let (cells, side) = self.limits();
        u64::from(rows) * u64::from(cols) <= cells && rows.max(cols) <= side
    }
}

/// The bytes of a picture file, unless the maze is too large for the format.
pub fn picture<'a>(
    maze: &Maze,
    format: PictureFormat,
    contents: impl Into<Contents<'a>>,
) -> Result<Vec<u8>, Message> {
    let contents = contents.into();
    let (rows, cols) = (maze.open.rows(), maze.open.cols());
    if !format.holds(rows, cols) {
        let (cells, side) = format.limits();
        let fault = msg::picture_too_large(format.name(), rows, cols, cells / 1_000_000, side);
        return Err(fault.and(PictureFormat::Png.holds(rows, cols).then(msg::png_can_hold_it)));
    }
    let scene = Scene::new(maze, 2048, 64, contents.numbers);
    let plays = contents.solution == Solution::Stack && contents.answer.is_none();
    Ok(match format {
        PictureFormat::Gif if plays => animation::search(maze, contents.numbers, contents.locale),
        PictureFormat::Gif => animation::still(&draw(&scene, contents)),
        PictureFormat::Png => draw::<Raster>(&scene, contents).to_png(),
        PictureFormat::Svg => {
            let title = contents.locale.say(&msg::picture_title());
            draw::<Svg>(&scene, contents).finish(&title).into_bytes()
        }
    })
}

fn draw<C: Canvas>(scene: &Scene, Contents { solution, answer, .. }: Contents) -> C {
    let (maze, (width, height)) = (scene.maze, scene.size());
    let miss = answer.and_then(Judgement::miss);
    let mut canvas = C::new(width, height);
    scene.walls(&mut canvas);
    if let Some(miss) = miss {
        scene.tint(&mut canvas, miss.cells.iter().copied().filter(|&cell| maze.open.get(cell)));
    }
    let path = match solution {
        Solution::Stack => {
            let search = stack(maze);
            if answer.is_none() {
                scene.dead_ends(&mut canvas, || search.dead_ends.cells());
            }
            search.path
        }
        Solution::Shortest => shortest(maze),
        Solution::Hidden => None,
    };
    if let Some(path) = path {
        scene.path(&mut canvas, path.cells());
    }
    if let Some(path) = answer.and_then(Judgement::path) {
        scene.answer(&mut canvas, path.cells());
    }
    scene.endpoints(&mut canvas);
    if let Some(miss) = miss {
        scene.wrong_step(&mut canvas, miss.wrong_cell(maze));
    }
    canvas
}
