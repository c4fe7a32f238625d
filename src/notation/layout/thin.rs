//! Posts and thin walls, as micromouse builders draw them:
//!
//! ```text
//! +---+---+
//! | S     |
//! +---+---+
//! ```
//!
//! Each line is a row of the lattice that [`Walls::Thin`] describes.

use std::iter::repeat_n;
use std::ops::Range;
use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use super::format::{Format, Kind, Page, Row};
use super::lined::Lined;
use super::palette::Palette;
use super::sample::Sample;
use super::template;
use crate::maze::{Cell, Maze, Walls};
use crate::messages::msg;
use crate::notation::glyph::{CROWDED, WALL, as_wide_as, is_blank, narrow};
use crate::settings::Layout;
use crate::text::{Lines, Span};

pub static KIND: Kind = Kind {
    walls: Walls::Thin,
    is_strict: true,
    ..Kind::new(Layout::Thin, msg::layout_thin, detect, write)
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Thin {
    /// A space, where the drawing has no posts.
    post: char,
    /// The characters from one post to the next.
    pitch: usize,
}

const USUAL: Thin = Thin { post: '+', pitch: 4 };

fn detect(sample: &Sample) -> Option<Arc<dyn Format>> {
    // `+-+-+` alone could be packed, with `+` walls and `-` floor.
    let is_evident = |thin: &Thin| sample.has('|') || (sample.rows.len() == 1 && thin.pitch > 2);
    let found =
        sample.rows.iter().enumerate().find_map(|(index, row)| Thin::of_posts(row, index == 0));
    let thin =
        if sample.is_chosen() { found.unwrap_or(USUAL) } else { found.filter(is_evident)? };
    Some(Arc::new(thin))
}

fn write(maze: &Maze, with_ends: bool) -> String {
    let rooms = maze.size().1 as usize;
    let solid = ["o---".repeat(rooms) + "o\n", "|   ".repeat(rooms) + "|\n"];
    let offset = |cell: Cell| cell.col as usize * 2;
    let open = |line: &mut [u8], cell: Cell| match cell.row % 2 {
        0 => line[offset(cell) - 1..=offset(cell) + 1].fill(b' '),
        _ => line[offset(cell)] = b' ',
    };
    template::fill(
        maze,
        String::new(),
        [&solid[0], &solid[1]],
        open,
        with_ends.then_some((b'G', &offset)),
    )
}

/// Scans a line whose walls `is_upright` and `is_level` know, `pitch` characters to a room. On a
/// line of posts, a slot is all that lies between two.
pub fn scan_lattice(
    row: &str,
    (pitch, has_posts): (usize, bool),
    (is_upright, is_level): (impl Fn(char) -> bool, impl Fn(char) -> bool),
    mut visit: impl FnMut(&str, Range<usize>),
) {
    let mut characters = row.char_indices();
    while let Some((at, character)) = characters.next() {
        let start = at + character.len_utf8();
        visit(if is_upright(character) { WALL } else { &row[at..start] }, at..start);

        let (mut content, mut centre, mut levels) = (None::<Range<usize>>, None, 0);
        for (place, (at, character)) in characters.by_ref().take(pitch - 1).enumerate() {
            let end = at + character.len_utf8();
            if place <= (pitch - 2) / 2 {
                centre = Some(at..end);
            }
            if !is_blank(character) {
                content = Some(content.map_or(at, |it| it.start)..end);
                levels += usize::from(is_level(character));
            }
        }
        let Some(slot) = content.or(centre) else { break };
        let glyph = match &row[slot.clone()] {
            glyph if levels > 0 && glyph.chars().all(|it| is_level(it) || is_blank(it)) => WALL,
            glyph if glyph.chars().nth(1).is_none() => glyph,
            // Which number it is doesn't matter, and there may be hundreds.
            glyph if glyph.chars().all(char::is_numeric) => "0",
            _ => CROWDED,
        };
        visit(glyph, if has_posts { start..characters.offset() } else { slot });
    }
}

/// Lengthens a line with open slots until it has all of a cell, and the post after it.
pub fn lengthen_lattice(row: &mut String, last: Cell, pitch: usize, post: char) {
    let has_posts = last.row.is_multiple_of(2);
    let col = if has_posts { last.col.next_multiple_of(2) } else { last.col } as usize;
    let needed = col / 2 * pitch + if col.is_multiple_of(2) { 1 } else { pitch };
    row.extend(
        (row.chars().count()..needed)
            .map(|at| if has_posts && at % pitch == 0 { post } else { ' ' }),
    );
}

/// Writes a glyph into the middle of the slot `old`, and blanks around it.
pub fn spell_lattice(glyph: &str, old: &str, out: &mut String) {
    let width = old.chars().count();
    let blank = if old.starts_with(|it| narrow(it) != it) { "\u{3000}" } else { " " };
    out.extend((0..width).map(|at| if at == (width - 1) / 2 { glyph } else { blank }));
}

impl Thin {
    fn of_posts(row: &[char], is_top: bool) -> Option<Self> {
        let post =
            *row.first().filter(|post| "+oO.*·".contains(**post) || (is_top && **post == ' '))?;
        let pitch = row[1..].iter().position(|&it| it == post)? + 1;
        let fits = |(at, &it): (usize, &char)| {
            (at % pitch == 0) == (it == post) && (post != ' ' || " -".contains(it))
        };
        (pitch > 1 && row.contains(&'-') && row.iter().enumerate().all(fits))
            .then_some(Self { post, pitch })
    }

    /// Whether a line holds posts, as opposed to rooms.
    fn has_posts(self, row: &str) -> bool {
        match row.chars().next().map(narrow) {
            None => false,
            // Some people draw the sides as unbroken lines.
            Some('|') if self.post != ' ' => {
                let at_posts = || row.chars().step_by(self.pitch).any(|it| it == self.post);
                row.contains("--") || (row.contains(self.post) && at_posts())
            }
            Some(' ') if self.post == ' ' => row.chars().all(|it| " -".contains(it)),
            Some(first) => first == self.post || row.chars().any(|it| narrow(it) == '-'),
        }
    }

    #[inline(always)]
    fn gather_by<const PITCH: usize>(
        self,
        row: &[u8],
        has_posts: bool,
        codes: &mut Vec<u8>,
    ) -> bool {
        let (pieces, &[last]) = row.as_chunks::<PITCH>() else { return false };
        let is_dash = |glyph: u8| has_posts & (glyph == b'-');
        let is_edge = |glyph: u8| {
            (glyph == b'|') | is_dash(glyph) | (has_posts & (char::from(glyph) == self.post))
        };
        let code = |glyph: u8, is_wall: bool| if is_wall { Palette::WALL } else { glyph };
        let mut is_regular = true;
        codes.resize(pieces.len() * 2, 0);
        for (piece, pair) in pieces.iter().zip(codes.as_chunks_mut().0) {
            let centre = piece[PITCH / 2];
            let padding = if is_dash(centre) { b'-' } else { b' ' };
            is_regular &=
                (1..PITCH).fold(true, |all, at| all & ((at == PITCH / 2) | (piece[at] == padding)));
            *pair = [code(piece[0], is_edge(piece[0])), code(centre, is_dash(centre))];
        }
        codes.push(code(last, is_edge(last)));
        is_regular
    }
}

impl Lined for Thin {
    fn layout(&self) -> Layout {
        Layout::Thin
    }

    fn scan(&self, row: &str, mut visit: impl FnMut(&str, Range<usize>)) {
        let has_posts = self.has_posts(row);
        let is_level = |it| has_posts && narrow(it) == '-';
        let is_upright =
            |it| narrow(it) == '|' || is_level(it) || (has_posts && narrow(it) == self.post);
        let mut cells = 0;
        scan_lattice(row, (self.pitch, has_posts), (is_upright, is_level), |glyph, slot| {
            cells += 1;
            visit(glyph, slot);
        });
        // A post that is not drawn is not written at the line's end either.
        if has_posts && self.post == ' ' && cells % 2 == 0 {
            visit(WALL, row.len()..row.len());
        }
    }

    /// For lines with nothing off the rooms' centres.
    fn gather(&self, row: &[u8], codes: &mut Vec<u8>) -> bool {
        let has_posts = str::from_utf8(row).is_ok_and(|row| self.has_posts(row));
        dispatch!(Level::new(), _ => match self.pitch {
            2 => self.gather_by::<2>(row, has_posts, codes),
            3 => self.gather_by::<3>(row, has_posts, codes),
            4 => self.gather_by::<4>(row, has_posts, codes),
            _ => false,
        })
    }

    /// Lines of posts and lines of rooms take turns, starting and ending with posts. Where the text
    /// lacks one, an absent row keeps the others in step.
    fn arrange(
        &self,
        text: &dyn Lines,
        above: &[Row],
        lines: Vec<Span>,
        next: Option<&Row>,
    ) -> Vec<Row> {
        let wants_posts = |lattice: &[Row]| (above.len() + lattice.len()).is_multiple_of(2);
        let mut lattice = Vec::with_capacity(lines.len() + 1);
        for span in lines.into_iter().chain(next.map(|row| row.span)) {
            if self.has_posts(&text.slice(span)) != wants_posts(&lattice) {
                lattice.push(Row::absent(span.start));
            }
            lattice.push(Row::new(span));
        }
        match (next, lattice.last().or(above.last())) {
            (Some(_), _) => drop(lattice.pop()),
            (None, Some(last)) if wants_posts(&lattice) => lattice.push(Row::absent(last.span.end)),
            (None, _) => {}
        }
        lattice
    }

    fn spell(&self, cell: Cell, glyph: &str, old: &str, out: &mut String) {
        let sized = |glyph: &str| as_wide_as(glyph, &old[..old.ceil_char_boundary(1)]);
        match (glyph, cell.row % 2, cell.col % 2) {
            (_, 0, 0) => out.push_str(&sized(&self.post.to_string())),
            (WALL, 0, _) => out.extend(repeat_n(sized("-"), old.chars().count())),
            (WALL, _, _) => out.push_str(&sized("|")),
            _ => spell_lattice(glyph, old, out),
        }
    }

    fn lengthen(&self, _: Page, row: &mut String, last: Cell, _: &str) {
        lengthen_lattice(row, last, self.pitch, self.post);
    }
}

#[test]
fn gathering_agrees_with_scanning() {
    for row in ["+---+   +---+", "| S   * |   |"] {
        super::regular::assert_gathers_as_it_scans(USUAL, row);
    }
}
