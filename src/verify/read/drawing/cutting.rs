//! The ways to cut lines into cells.

use std::ops::RangeInclusive;

use super::glyph::{Glyph, is_dressing};
use super::view::View;

/// The widest cell, as `%6d` or `'#', ` gives it.
const WIDEST_CELL: usize = 6;
/// Indentation, a row's number and a frame may take so many columns on the left, and a frame and a
/// number so many and two cells on the right.
const MARGINS: (usize, usize) = (16, 4);
/// The same in words, on both sides together.
const MARGIN_WORDS: usize = 4;

/// Which characters take two columns, in the terminal that the program was written for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wide {
    None,
    /// Chinese characters and emoji.
    Usual,
    /// Also `■` and `☆`, as in East Asian fonts.
    AllButAscii,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cutting {
    /// At spaces and commas.
    Words,
    /// Every `pitch` columns.
    Even { pitch: usize, wide: Wide },
    /// A thin wall in one column, and a room in the rest of each `pitch`.
    Thin { pitch: usize },
}

/// The size of a line, in each unit that it may be cut by.
#[derive(Clone, Copy)]
pub struct Extent {
    words: usize,
    /// For each kind of [`Wide`]: without blanks at the end, and with them.
    columns: [(usize, usize); 3],
}

impl Wide {
    fn columns(self, c: char) -> usize {
        1 + usize::from(match self {
            Self::None => false,
            Self::Usual => c >= '\u{2b00}',
            Self::AllButAscii => !c.is_ascii(),
        })
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || is_dressing(c)).filter(|word| !word.is_empty())
}

impl Extent {
    pub fn of(line: &str) -> Self {
        let (filled, blanks) = line.split_at(line.trim_end().len());
        let measure = |wide: Wide| {
            let width = |text: &str| match text.is_ascii() {
                true => text.len(),
                false => text.chars().map(|c| wide.columns(c)).sum(),
            };
            (width(filled), width(filled) + width(blanks))
        };
        Self {
            words: words(line).count(),
            columns: [Wide::None, Wide::Usual, Wide::AllButAscii].map(measure),
        }
    }
}

impl Cutting {
    pub fn all(view: &View, is_ascii: bool) -> Vec<Self> {
        let wides = &[Wide::None, Wide::Usual, Wide::AllButAscii][..if is_ascii { 1 } else { 3 }];
        let even = wides.iter().flat_map(|&wide| {
            (wide.columns('墙')..=WIDEST_CELL).map(move |pitch| Self::Even { pitch, wide })
        });
        let thin = (3..=WIDEST_CELL).filter(|_| view.is_lattice).map(|pitch| Self::Thin { pitch });
        [Self::Words].into_iter().chain(thin).chain(even).collect()
    }

    /// Where cell `index` begins.
    fn edge(self, index: usize) -> usize {
        match self {
            Self::Words => index,
            Self::Even { pitch, .. } => index * pitch,
            Self::Thin { pitch } => index / 2 * pitch + index % 2,
        }
    }

    fn wide(self) -> Wide {
        match self {
            Self::Even { wide, .. } => wide,
            _ => Wide::None,
        }
    }

    /// The left margins with which a line of this size can be a row of the view. A line may lack
    /// its last cells if they are blank.
    pub fn margins(
        self,
        extent: &Extent,
        view: &View,
        row: usize,
    ) -> Option<RangeInclusive<usize>> {
        if self == Self::Words {
            let spare = extent.words.checked_sub(view.cols).filter(|&it| it <= MARGIN_WORDS)?;
            return Some(0..=spare);
        }
        let (filled, all) = extent.columns[self.wide() as usize];
        let least = filled.saturating_sub(self.edge(view.cols + 2) + MARGINS.1);
        let most = match view.reach[row] {
            0 => MARGINS.0,
            reach => all.checked_sub(self.edge(reach - 1) + 1)?.min(MARGINS.0),
        };
        Some(least..=most)
    }

    /// Adds the `cols` cells of a line to `glyphs`, and says whether they are all that it holds,
    /// but for a frame.
    pub fn cut(self, line: &str, margin: usize, cols: usize, glyphs: &mut Vec<Glyph>) -> bool {
        if self == Self::Words {
            let mut words = words(line).skip(margin);
            glyphs.extend(words.by_ref().take(cols).map(|word| Glyph::read(word.chars())));
            return margin == 0 && words.next().is_none();
        }
        let (mut chars, mut column) = (line.chars(), 0);
        let mut up_to = |edge: usize| {
            Glyph::read(std::iter::from_fn(|| {
                let c = if column < edge { chars.next()? } else { return None };
                column += self.wide().columns(c);
                Some(c)
            }))
        };
        let left = up_to(margin);
        glyphs.extend((1..=cols).map(|index| up_to(margin + self.edge(index))));
        [left, up_to(usize::MAX)].into_iter().all(|glyph| match glyph {
            Glyph::Text(first, _) => is_dressing(first),
            _ => glyph == Glyph::Blank,
        })
    }
}
