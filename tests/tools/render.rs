//! Pictures are decoded again and looked at, pixel by pixel.

use std::io::Cursor;

use maze_lsp::maze::{BitGrid, Maze};
use maze_lsp::render::PictureFormat::{Gif, Png, Svg};
use maze_lsp::render::{Contents, Solution, narrate, picture};
use maze_lsp::solve::{Moment, Trace};
use maze_lsp::verify::{Judge, Options};

use crate::{fixture, read};

type Rgb = [u8; 3];
const PAPER: Rgb = [0xff, 0xff, 0xff];
const WALL: Rgb = [0x1e, 0x29, 0x3b];
const PATH: Rgb = [0x2f, 0x7b, 0xf5];
const CROSS: Rgb = [0xc2, 0x61, 0x0c];

fn classic() -> Maze {
    read(&fixture("classic/four-way.maze")).maze().clone()
}

fn png_pixels(file: &[u8]) -> (usize, Vec<Rgb>) {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    (width, bytes.as_chunks().0.to_vec())
}

/// How many frames there are, and the picture after the last.
fn gif_pixels(file: &[u8]) -> (u32, (usize, Vec<Rgb>)) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    let width = usize::from(decoder.width());
    let (mut frames, mut pixels) = (0, vec![[0; 3]; width * usize::from(decoder.height())]);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        frames += 1;
        let band = pixels[usize::from(frame.top) * width..].iter_mut();
        for (pixel, &[red, green, blue, alpha]) in band.zip(frame.buffer.as_chunks().0) {
            *pixel = if alpha == 0 { *pixel } else { [red, green, blue] };
        }
    }
    (frames, (width, pixels))
}

/// The classic maze as text again, from the colour in the middle of each cell.
fn as_text((width, pixels): (usize, Vec<Rgb>), pitch: usize) -> String {
    let margin = (0..width).find(|at| pixels[at * width + at] == WALL).unwrap();
    let middle = |index: usize| margin + index * pitch + pitch / 2;
    let glyph = |row, col| match pixels[middle(row) * width + middle(col)] {
        _ if [(1, 1), (8, 8)].contains(&(row, col)) => '*',
        WALL => '#',
        PATH => '*',
        CROSS => '@',
        PAPER => ' ',
        _ => '?',
    };
    (0..10).flat_map(|row| (0..10).map(move |col| glyph(row, col)).chain(['\n'])).collect()
}

#[test]
fn a_png_and_a_gif_s_last_frame_show_the_textbook_solution() {
    let solved = fixture("classic/four-way.solved.maze");
    let png = picture(&classic(), Png, Solution::Stack).unwrap();
    assert_eq!(as_text(png_pixels(&png), 64), solved);
    let (frames, last) = gif_pixels(&picture(&classic(), Gif, Solution::Stack).unwrap());
    assert_eq!(frames, Trace::new(&classic()).len());
    assert_eq!(as_text(last, 44), solved);
}

#[test]
fn the_solution_chooses_the_marks() {
    let marks = |solution| {
        let svg = String::from_utf8(picture(&classic(), Svg, solution).unwrap()).unwrap();
        ["#2f7bf5", "#c2610c"].map(|colour| svg.contains(colour))
    };
    assert_eq!(marks(Solution::Stack), [true, true]);
    assert_eq!(marks(Solution::Shortest), [true, false]);
    assert_eq!(marks(Solution::Hidden), [false, false]);
}

#[test]
fn thin_walls_are_thin() {
    let reading = read("+---+---+\n| S   G |\n+---+---+\n");
    let (_, pixels) = png_pixels(&picture(reading.maze(), Png, Solution::Hidden).unwrap());
    let share = pixels.iter().filter(|&&pixel| pixel == WALL).count() * 100 / pixels.len();
    assert!((5..20).contains(&share), "{share}% is wall");
}

#[test]
fn too_large_a_picture_is_refused_with_the_limit() {
    let refusal = |format, rows, cols| {
        let maze = Maze { open: BitGrid::new(rows, cols), ..Maze::default() };
        picture(&maze, format, Solution::Stack).unwrap_err().to_string()
    };
    assert!(
        refusal(Svg, 4001, 4001).ends_with("2 million, with 30000 on a side; a PNG can hold it")
    );
    assert!(refusal(Gif, 3, 70_000).ends_with("2 million, with 4000 on a side"));
    assert!(refusal(Png, 9001, 9001).contains("the limit is 70 million"));
}

#[test]
fn each_push_and_pop_is_put_into_words() {
    let lines = |text: &str| {
        let maze = read(text).maze().clone();
        let trace = Trace::new(&maze);
        (0..=trace.len())
            .map(|step| narrate(&maze, Moment::During(&trace, step)).to_string())
            .collect::<Vec<_>>()
    };
    let solved = [
        "the stack is empty",
        "push the start, (1,1)",
        "east of (1,1) is open: push (1,2)",
        "north of (1,2) is a wall: no direction left, pop",
        "south of (1,1) is the exit: push (2,1); solved in 1 step",
    ];
    assert_eq!(lines("####\n#S #\n#E##\n####"), solved);
    let stuck = [
        "north of (1,0) is on the stack: no direction left, pop",
        "north of (0,0) is off the grid: no direction left, pop; there is no path",
    ];
    assert_eq!(lines("S#..\n.#.E")[3..], stuck);
}

#[test]
fn an_answer_is_drawn_up_to_its_first_wrong_step() {
    let maze = classic();
    let judgement = Judge::new(&maze, Options::default()).unwrap().judge("ESSWSSSE");
    let contents = Contents { answer: Some(&judgement), ..Solution::Hidden.into() };
    let drawn = as_text(png_pixels(&picture(&maze, Png, contents).unwrap()), 64);
    let rows: Vec<&str> = drawn.lines().map(|row| &row[..4]).collect();
    // The answer's line has the crosses' colour, and (6,2) is the wall that it runs into.
    assert_eq!(rows[2..8], ["##@#", "#@@ ", "#@##", "#@  ", "#@? ", "####"]);
}
