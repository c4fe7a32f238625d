//! A canvas of pixels, at one byte each.
//!
//! A pixel is a blend of two inks. The palette holds every such blend, so edges are smooth in a
//! GIF too, with nothing to quantise.

use std::sync::LazyLock;

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

use super::canvas::{Canvas, Ink, Point, Rect};
use crate::cancel::checkpoint;

pub const LETTER_WIDTH: u32 = get_raster_width(FontWeight::Regular, RasterHeight::Size24) as u32;
pub const LINE_HEIGHT: u32 = RasterHeight::Size24.val() as u32;

/// How many parts a blend has. With more, the blends of all inks would not fit in a byte.
const PARTS: u8 = 7;

/// Two inks, and the parts that the second has. The pure inks come first, in their own order.
static BLENDS: LazyLock<Vec<(Ink, Ink, u8)>> = LazyLock::new(|| {
    let pairs = Ink::ALL.into_iter().flat_map(|under| Ink::ALL.map(|over| (under, over)));
    let mixed = pairs
        .filter(|(under, over)| under < over)
        .flat_map(|(under, over)| (1..PARTS).map(move |parts| (under, over, parts)));
    Ink::ALL.into_iter().map(|ink| (ink, ink, PARTS)).chain(mixed).collect()
});

/// For each ink, pixel and number of parts, the pixel once so much of the ink covers it.
static COVERED: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let cover = |ink: Ink, pixel: usize, parts: u8| {
        let (under, parts) = match BLENDS[pixel] {
            (under, over, had) if over == ink => (under, parts.max(had)),
            (under, over, had) if under == ink => (over, parts.max(PARTS - had)),
            _ if parts == 0 => return pixel as u8,
            (under, over, had) => (if had > PARTS / 2 { over } else { under }, parts),
        };
        let blend = if under < ink { (under, ink, parts) } else { (ink, under, PARTS - parts) };
        BLENDS.iter().position(|&it| it == blend).unwrap_or(ink as usize) as u8
    };
    let pixels = Ink::ALL.into_iter().flat_map(|ink| (0..BLENDS.len()).map(move |it| (ink, it)));
    pixels.flat_map(|(ink, pixel)| (0..=PARTS).map(move |parts| cover(ink, pixel, parts))).collect()
});

/// Red, green and blue for each value of a pixel.
pub fn palette() -> Vec<u8> {
    let mix = |&(under, over, parts): &(Ink, Ink, u8)| {
        let share = |ink: Ink, parts: u8| ink.rgb().map(|it| u16::from(it) * u16::from(parts));
        let (under, over) = (share(under, PARTS - parts), share(over, parts));
        [0, 1, 2].map(|channel| ((under[channel] + over[channel]) / u16::from(PARTS)) as u8)
    };
    BLENDS.iter().flat_map(mix).collect()
}

/// Whether the font has every letter of a text. It has only those of ASCII.
pub fn can_write(text: &str) -> bool {
    text.chars().all(|c| get_raster(c, FontWeight::Regular, RasterHeight::Size24).is_some())
}

#[derive(Clone)]
pub struct Raster {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u8>,
}

impl Raster {
    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette());
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::NoFilter);
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(&self.pixels)?;
            writer.finish()
        });
        written.expect("a scene is never empty, and memory takes any bytes");
        file
    }

    /// Writes a line that it [can write](can_write), with its top left corner at `x`, `y`.
    pub fn write(&mut self, ink: Ink, (x, y): (u32, u32), text: &str) {
        let letter = |c| get_raster(c, FontWeight::Regular, RasterHeight::Size24);
        for (letter, x) in text.chars().filter_map(letter).zip((x..).step_by(LETTER_WIDTH as _)) {
            for (row, y) in letter.rows().zip(y..self.height) {
                for (&cover, x) in row.iter().zip(x..self.width) {
                    self.cover(ink, x, y, f32::from(cover) / 255.0);
                }
            }
        }
    }

    fn cover(&mut self, ink: Ink, x: u32, y: u32, share: f32) {
        let parts = (share.clamp(0.0, 1.0) * f32::from(PARTS) + 0.5) as usize;
        let pixel = &mut self.pixels[y as usize * self.width as usize + x as usize];
        let blend = ink as usize * BLENDS.len() + usize::from(*pixel);
        *pixel = COVERED[blend * (usize::from(PARTS) + 1) + parts];
    }

    fn line(&mut self, ink: Ink, radius: f32, from: Point, to: Point) {
        let span = |one: f32, other: f32, limit: u32| {
            (one.min(other) - radius) as u32..((one.max(other) + radius + 0.99) as u32).min(limit)
        };
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let length_squared = (across * across + down * down).max(f32::MIN_POSITIVE);
        for y in span(from.1, to.1, self.height) {
            for x in span(from.0, to.0, self.width) {
                let (dx, dy) = (x as f32 + 0.5 - from.0, y as f32 + 0.5 - from.1);
                let along = ((dx * across + dy * down) / length_squared).clamp(0.0, 1.0);
                let distance = ((dx - along * across).powi(2) + (dy - along * down).powi(2)).sqrt();
                self.cover(ink, x, y, radius + 0.5 - distance);
            }
        }
    }
}

impl Canvas for Raster {
    fn new(width: u32, height: u32) -> Self {
        Self { width, height, pixels: vec![Ink::Paper as u8; width as usize * height as usize] }
    }

    fn fill(&mut self, ink: Ink, rects: impl IntoIterator<Item = Rect>) {
        checkpoint();
        rects.into_iter().for_each(|Rect { x, y, width, height }| {
            for y in y..y + height {
                let first = y as usize * self.width as usize + x as usize;
                self.pixels[first..first + width as usize].fill(ink as u8);
            }
        });
    }

    fn stroke(&mut self, ink: Ink, width: f32, lines: impl IntoIterator<Item = (Point, Point)>) {
        checkpoint();
        lines.into_iter().for_each(|(from, to)| self.line(ink, width / 2.0, from, to));
    }

    fn number(&mut self, (x, y): Point, number: u32) {
        let digits = number.to_string();
        let (width, height) = ((digits.len() as u32 * LETTER_WIDTH) as f32, LINE_HEIGHT as f32);
        self.write(Ink::Wall, ((x - width / 2.0) as u32, (y - height / 2.0) as u32), &digits);
    }
}
