//! Pictures of a maze. A scene draws on a canvas, which is either SVG or a grid of pixels.

mod animation;
mod canvas;
mod raster;
mod scene;
mod svg;

use thiserror::Error;

use crate::maze::Maze;
use crate::solve::{shortest, stack};
use canvas::Canvas;
use raster::Raster;
use scene::Scene;
use svg::Svg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Svg,
    Png,
    /// Plays the search for [`Solution::Stack`]. Any other solution gives one frame.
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

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(
    "this maze is too large for {}: it has {rows}x{cols} cells, walls included, and the limit is \
     {} million, with {} on a side{}",
    format.name(),
    format.limits().0 / 1_000_000,
    format.limits().1,
    if PictureFormat::Png.holds(*rows, *cols) { "; a PNG can hold it" } else { "" }
)]
pub struct TooLarge {
    format: PictureFormat,
    rows: u32,
    cols: u32,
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

/// The bytes of a picture file.
pub fn picture(
    maze: &Maze,
    format: PictureFormat,
    solution: Solution,
) -> Result<Vec<u8>, TooLarge> {
    let (rows, cols) = (maze.open.rows(), maze.open.cols());
    if !format.holds(rows, cols) {
        return Err(TooLarge { format, rows, cols });
    }
    let scene = Scene::new(maze, 2048, 64);
    Ok(match (format, solution) {
        (PictureFormat::Gif, Solution::Stack) => animation::search(maze),
        (PictureFormat::Gif, _) => animation::still(&draw(&scene, solution)),
        (PictureFormat::Png, _) => draw::<Raster>(&scene, solution).to_png(),
        (PictureFormat::Svg, _) => draw::<Svg>(&scene, solution).finish().into_bytes(),
    })
}

fn draw<C: Canvas>(scene: &Scene, solution: Solution) -> C {
    let (width, height) = scene.size();
    let mut canvas = C::new(width, height);
    scene.walls(&mut canvas);
    let path = match solution {
        Solution::Stack => {
            let search = stack(scene.maze);
            scene.dead_ends(&mut canvas, || search.dead_ends.cells());
            search.path
        }
        Solution::Shortest => shortest(scene.maze),
        Solution::Hidden => None,
    };
    if let Some(path) = path {
        scene.path(&mut canvas, path.cells());
    }
    scene.endpoints(&mut canvas);
    canvas
}
