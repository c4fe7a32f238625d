//! A canvas that writes SVG. It holds shapes and numbers, and no text from the file.

use std::fmt::Write;

use super::canvas::{Canvas, Ink, Point, Rect};

/// XML parsers limit an attribute's length, so a long outline is split over several elements.
const OUTLINE_BYTES: usize = 1 << 16;

pub struct Svg {
    width: u32,
    height: u32,
    shapes: String,
}

impl Svg {
    /// `title` is our own text, for screen readers.
    pub fn finish(self, title: &str) -> String {
        let Self { width, height, shapes } = self;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" fill=\"none\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>{title}</title>\n\
             {shapes}</svg>\n"
        )
    }

    fn paths<T>(
        &mut self,
        style: &str,
        shapes: impl IntoIterator<Item = T>,
        mut trace: impl FnMut(&mut String, T) -> std::fmt::Result,
    ) {
        let mut shapes = shapes.into_iter().peekable();
        let mut outline = String::new();
        while let Some(shape) = shapes.next() {
            trace(&mut outline, shape).expect("a string takes any text");
            if outline.len() > OUTLINE_BYTES || shapes.peek().is_none() {
                self.shapes += &format!("<path {style} d=\"{outline}\"/>\n");
                outline.clear();
            }
        }
    }
}

impl Canvas for Svg {
    fn new(width: u32, height: u32) -> Self {
        let mut svg = Self { width, height, shapes: String::new() };
        svg.fill(Ink::Paper, [Rect { x: 0, y: 0, width, height }]);
        svg
    }

    fn fill(&mut self, ink: Ink, rects: impl IntoIterator<Item = Rect>) {
        let style = format!("fill=\"{}\" shape-rendering=\"crispEdges\"", colour(ink));
        self.paths(&style, rects, |outline, Rect { x, y, width, height }| {
            write!(outline, "M{x} {y}h{width}v{height}H{x}z")
        });
    }

    fn stroke(&mut self, ink: Ink, width: f32, lines: impl IntoIterator<Item = (Point, Point)>) {
        let style = format!("stroke=\"{}\" stroke-width=\"{}\"", colour(ink), short(width));
        let mut pen = None;
        self.paths(&style, lines, |outline, (from, to)| {
            if pen.replace(to) != Some(from) || outline.is_empty() {
                write!(outline, "M{} {}", short(from.0), short(from.1))?;
            }
            write!(outline, "L{} {}", short(to.0), short(to.1))
        });
    }

    fn number(&mut self, (x, y): Point, number: u32) {
        self.shapes += &format!(
            "<text x=\"{x}\" y=\"{y}\" dy=\"0.35em\" fill=\"{}\" font-family=\"monospace\" \
             font-size=\"18\" text-anchor=\"middle\">{number}</text>\n",
            colour(Ink::Wall)
        );
    }
}

fn colour(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
