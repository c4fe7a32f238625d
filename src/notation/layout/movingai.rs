//! The maps of the Moving AI benchmarks: a header, then packed rows in a fixed legend.

use crate::maze::{Corners, DiagonalCost};
use crate::notation::size::{Number, SizeLine};
use crate::settings::Settings;
use crate::text::Lines;

pub const OPEN: &str = ".GS";
pub const BLOCKED: &str = "@OTW";

pub struct Header {
    pub size: Option<SizeLine>,
    /// The first line below it.
    pub end: u32,
}

impl Header {
    /// Reads `type octile`, `height`, `width` and `map` among the first `lines`.
    pub fn read(text: &dyn Lines, lines: u32) -> Option<Self> {
        let (mut is_octile, mut rows, mut cols) = (false, None, None);
        for line in 0..lines {
            let head = text.part(line, 0..32);
            let mut words = head.trim_start_matches('\u{feff}').split_whitespace();
            let is = |word: &str, name: &str| word.eq_ignore_ascii_case(name);
            let number = || Number::all(line, &head).next();
            match (words.next().unwrap_or_default(), words.next()) {
                (word, Some(kind)) if is(word, "type") => is_octile = is(kind, "octile"),
                (word, Some(_)) if is(word, "height") => rows = number(),
                (word, Some(_)) if is(word, "width") => cols = number(),
                (word, None) if is(word, "map") && is_octile => {
                    let size = rows.zip(cols).map(|(rows, cols)| SizeLine::ordered(rows, cols));
                    return Some(Self { size, end: line + 1 });
                }
                _ => {}
            }
        }
        None
    }
}

/// The moves with which the benchmarks' costs were computed.
pub fn defaults() -> Settings {
    Settings {
        diagonals: Some(true),
        corners: Some(Corners::Never),
        diagonal_cost: Some(DiagonalCost::Sqrt2),
        ..Settings::default()
    }
}
