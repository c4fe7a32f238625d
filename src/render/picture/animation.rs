//! The stack solver's search as a GIF: the maze, the stack beside it, and a line on what happened.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::canvas::{Canvas, Ink, Rect};
use super::raster::{LETTER_WIDTH, LINE_HEIGHT, Raster, can_write, palette};
use super::scene::Scene;
use crate::maze::Maze;
use crate::messages::{Locale, msg};
use crate::render::{entry_label, narrate};
use crate::solve::{Event, Moment, Trace};

/// A longer search shows several steps in each frame.
const MOST_FRAMES: usize = 300;
/// In all frames together, so a large picture gets fewer.
const MOST_PIXELS: usize = 100_000_000;
/// In hundredths of a second: the whole search, the bounds on one frame, and the last frame.
const RUN_TIME: u32 = 1500;
const FRAME_TIME: (u32, u32) = (5, 40);
const HOLD_TIME: u16 = 300;

/// A value that no blend has: the pixel stays as it was in the frame before.
const UNCHANGED: u8 = 255;

const PANEL_WIDTH: u32 = 18 * LETTER_WIDTH;
const ROW_HEIGHT: u32 = LINE_HEIGHT + 8;
/// Room for a few entries, and for the longest narration on two lines.
const LEAST_HEIGHT: u32 = 8 * ROW_HEIGHT;
const LEAST_WIDTH: u32 = 54 * LETTER_WIDTH;

pub fn still(raster: &Raster) -> Vec<u8> {
    let mut film = Film::new(raster);
    film.add(raster.clone(), 0);
    film.finish()
}

pub fn search(maze: &Maze, is_numbered: bool, locale: Locale) -> Vec<u8> {
    let trace = Trace::new(maze);
    let scene = Scene::new(maze, 720, 44, is_numbered);
    let margin = scene.margin;
    let width = (scene.size().0 + PANEL_WIDTH + margin).max(LEAST_WIDTH);
    let bottom = scene.size().1.max(LEAST_HEIGHT);
    let x = width - margin - PANEL_WIDTH;
    let panel = Rect { x, y: margin, width: PANEL_WIDTH, height: bottom - 2 * margin };

    // Dead ends only accumulate, so each is drawn once, on the sheet that all frames start from.
    let mut sheet = Raster::new(width, bottom + 2 * LINE_HEIGHT + margin / 2);
    scene.walls(&mut sheet);
    let mut film = Film::new(&sheet);
    let steps = steps_shown(trace.len(), sheet.pixels.len());
    let delay = (RUN_TIME / steps.len() as u32).clamp(FRAME_TIME.0, FRAME_TIME.1) as u16;
    // All captions are in one language: English, if the font lacks a letter of any.
    let captions = steps.iter().map(|&step| narrate(maze, Moment::During(&trace, step)));
    let mut captions = captions.chain([msg::stack_depth(0), msg::more_entries(2)]);
    let locale =
        if captions.all(|it| can_write(&locale.say(&it))) { locale } else { Locale::default() };
    let mut shown = 0;
    for step in steps {
        scene.dead_ends(&mut sheet, || {
            (shown..step).filter_map(|index| match trace.event(index) {
                Event::Pop { cell } => Some(cell),
                Event::Push { .. } => None,
            })
        });
        shown = step;

        let mut frame = sheet.clone();
        scene.path(&mut frame, trace.stack(step).map(|entry| entry.cell));
        if let Some(top) = trace.stack(step).next() {
            scene.head(&mut frame, top.cell);
        }
        scene.endpoints(&mut frame);
        draw_stack(&mut frame, panel, maze, &trace, step, locale);
        let caption = locale.say(&narrate(maze, Moment::During(&trace, step)));
        draw_caption(&mut frame, (margin, bottom - margin / 4), &caption);
        film.add(frame, if step == trace.len() { HOLD_TIME } else { delay });
    }
    film.finish()
}

/// The step that each frame shows, evenly spaced up to the last.
fn steps_shown(last: u32, pixels: usize) -> Vec<u32> {
    let frames = (last as usize).min(MOST_FRAMES).min(MOST_PIXELS / pixels).max(1) as u64;
    (1..=frames).map(|frame| (u64::from(last) * frame / frames) as u32).collect()
}

/// The stack stands on the panel's floor and grows upwards. When it is too tall, its top shows.
fn draw_stack(
    frame: &mut Raster,
    panel: Rect,
    maze: &Maze,
    trace: &Trace,
    step: u32,
    locale: Locale,
) {
    let depth = trace.depth(step);
    let places = panel.height / ROW_HEIGHT - 1;
    let named = if depth > places { places - 1 } else { depth };
    let entries = trace.stack(step).take(named as usize).map(|entry| entry_label(maze, entry));
    let rest = (depth > named).then(|| locale.say(&msg::more_entries(depth - named)));
    frame.write(
        Ink::Wall,
        (panel.x + LETTER_WIDTH, panel.y),
        &locale.say(&msg::stack_depth(depth)),
    );
    let top = panel.y + panel.height - depth.min(places) * ROW_HEIGHT + 3;
    for (label, index) in entries.chain(rest).zip(0..) {
        let (card, text) =
            if index == 0 { (Ink::Path, Ink::Paper) } else { (Ink::Panel, Ink::Wall) };
        let y = top + index * ROW_HEIGHT;
        frame.fill(card, [Rect { y, height: ROW_HEIGHT - 3, ..panel }]);
        frame.write(text, (panel.x + LETTER_WIDTH, y + 2), &label);
    }
}

fn draw_caption(frame: &mut Raster, (x, y): (u32, u32), text: &str) {
    // What the solver saw goes on one line, and what it did on the next.
    for (line, index) in text.split_inclusive(": ").zip(0..) {
        frame.write(Ink::Wall, (x, y + index * LINE_HEIGHT), line);
    }
}

/// A GIF in the making. Each frame holds only what differs from the one before.
struct Film {
    encoder: Encoder<Vec<u8>>,
    last: Vec<u8>,
}

const ENCODES: &str = "a frame fits its GIF, and memory takes any bytes";

impl Film {
    fn new(like: &Raster) -> Self {
        let mut colours = palette();
        colours.resize(3 * 256, 0);
        let (width, height) = (like.width as u16, like.height as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &colours).expect(ENCODES);
        encoder.set_repeat(Repeat::Infinite).expect(ENCODES);
        Self { encoder, last: vec![UNCHANGED; like.pixels.len()] }
    }

    fn add(&mut self, raster: Raster, delay: u16) {
        let width = raster.width as usize;
        let rows = || raster.pixels.chunks(width).zip(self.last.chunks(width));
        let top = rows().position(|(new, old)| new != old).unwrap_or(0);
        let bottom = rows().rposition(|(new, old)| new != old).unwrap_or(0) + 1;
        let band = top * width..bottom * width;
        let pixels = raster.pixels[band.clone()].iter().zip(&self.last[band]);
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: width as u16,
            height: (bottom - top) as u16,
            buffer: pixels.map(|(&new, &old)| if new == old { UNCHANGED } else { new }).collect(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).expect(ENCODES);
        self.last = raster.pixels;
    }

    fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(ENCODES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_search_is_thinned_and_still_ends_at_its_end() {
        assert_eq!(steps_shown(0, 1000), [0]);
        assert_eq!(steps_shown(3, 1000), [1, 2, 3]);
        assert_eq!(steps_shown(1000, 25_000_000), [250, 500, 750, 1000]);
        let long = steps_shown(u32::MAX, 1000);
        assert_eq!((long.len(), long.last()), (300, Some(&u32::MAX)));
    }
}
