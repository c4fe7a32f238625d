//! What a scene draws with.

/// The colours differ in lightness too, so they survive a grey print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    Paper,
    Wall,
    Path,
    DeadEnd,
    Cross,
    Start,
    Exit,
    Panel,
    Grid,
}

impl Ink {
    pub const ALL: [Self; 9] = [
        Self::Paper,
        Self::Wall,
        Self::Path,
        Self::DeadEnd,
        Self::Cross,
        Self::Start,
        Self::Exit,
        Self::Panel,
        Self::Grid,
    ];

    pub fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = u32::to_be_bytes(match self {
            Self::Paper => 0xffffff,
            Self::Wall => 0x1e293b,
            Self::Path => 0x2f7bf5,
            Self::DeadEnd => 0xfde3b8,
            Self::Cross => 0xc2610c,
            Self::Start => 0x15803d,
            Self::Exit => 0xd12953,
            Self::Panel => 0xe8edf4,
            Self::Grid => 0x94a3b8,
        });
        rgb
    }
}

/// In whole pixels, so that walls stay crisp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

/// Across and down, in pixels.
pub type Point = (f32, f32);

/// The width and the height that a digit takes up.
pub const DIGIT: (u32, u32) = (12, 24);

pub trait Canvas {
    /// A sheet of [`Ink::Paper`].
    fn new(width: u32, height: u32) -> Self;

    fn fill(&mut self, ink: Ink, rects: impl IntoIterator<Item = Rect>);

    /// Draws straight lines with round ends. A line from a point to itself is a disc.
    fn stroke(&mut self, ink: Ink, width: f32, lines: impl IntoIterator<Item = (Point, Point)>);

    /// Writes a number in [`Ink::Wall`], with digits of about [`DIGIT`] pixels.
    fn number(&mut self, centre: Point, number: u32);
}
