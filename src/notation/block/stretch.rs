//! Finds the grids among plain lines: rows resemble their neighbours, and titles and sizes don't.

use std::ops::Range;

use super::line::{Alphabet, Kind, Line, alphabet};
use super::number::Number;
use crate::text::Lines;

/// A row may have a start, an exit and one more glyph that its neighbour lacks.
const MOST_NEW_GLYPHS: u32 = 3;
const STARTS: Alphabet = alphabet("Ss");
const EXITS: Alphabet = alphabet("EGFTe");
const MARKERS: Alphabet = STARTS | EXITS | alphabet("ABP@*");

/// Lines that follow each other and look alike.
#[derive(Clone)]
struct Stretch {
    lines: Range<u32>,
    /// Fewer than its lines, where empty ones or comments stand between.
    rows: u32,
    glyphs: Alphabet,
    /// Rows that don't begin as the first one does.
    side_breaks: u32,
    cell_rows: u32,
}

pub struct Finder<'a> {
    pub text: &'a dyn Lines,
    pub lines: &'a [Line],
    /// A setting says that there is one maze.
    pub is_single: bool,
}

impl Finder<'_> {
    /// From the first row of each grid to its last.
    pub fn grids(&self, region: Range<u32>) -> Vec<Range<u32>> {
        let mut joined: Vec<Stretch> = Vec::new();
        for next in self.stretches(region) {
            let caption_is_row =
                matches!(&joined[..], [.., above, middle] if self.is_inside(above, middle, &next));
            if caption_is_row
                && let Some(middle) = joined.pop()
                && let Some(above) = joined.last_mut()
            {
                above.take(&middle);
            }
            match joined.last_mut() {
                Some(above) if self.continues(above, &next) => above.take(&next),
                _ => joined.push(next),
            }
        }
        let grids = joined.iter().filter(|it| self.is_grid(it));
        let mut grids: Vec<Range<u32>> = grids.map(|it| self.trimmed(it)).collect();
        if grids.is_empty() {
            let is_row = |it: &Stretch| it.rows > 1 || self.first(it).foreign(alphabet("{}[]")) > 0;
            let tiny = joined.iter().filter(|it| {
                (self.first(it).kind != Kind::Words || it.cell_rows > 0) && is_row(it)
            });
            grids.extend(tiny.max_by_key(|it| (it.rows, it.cell_rows)).map(|it| self.trimmed(it)));
        }
        grids
    }

    fn line(&self, line: u32) -> Line {
        self.lines[line as usize]
    }

    fn first(&self, stretch: &Stretch) -> Line {
        self.line(stretch.lines.start)
    }

    fn last(&self, stretch: &Stretch) -> Line {
        self.line(stretch.lines.end - 1)
    }

    fn stretches(&self, region: Range<u32>) -> impl Iterator<Item = Stretch> {
        let mut at = region.start;
        std::iter::from_fn(move || {
            let start = (at..region.end).find(|&line| self.line(line).has_content())?;
            let lines = &self.lines[start as usize..region.end as usize];
            let first = lines[0];
            let (mut glyphs, mut side_breaks, mut cell_rows, mut rows) = (0, 0, 0, 0);
            for (index, &line) in lines.iter().enumerate() {
                if index > 0
                    && (!are_alike(lines[index - 1], line) || parts_two(&lines[index - 1..]))
                {
                    break;
                }
                (glyphs, rows) = (glyphs | line.glyphs, rows + 1);
                side_breaks +=
                    u32::from(line.lead != first.lead || line.is_indented != first.is_indented);
                cell_rows += u32::from(line.kind == Kind::Cells);
            }
            at = start + rows;
            Some(Stretch { lines: start..at, rows, glyphs, side_breaks, cell_rows })
        })
    }

    /// A row with a word typed into it, or a number too many or too few.
    fn is_inside(&self, above: &Stretch, middle: &Stretch, below: &Stretch) -> bool {
        let line = self.first(middle);
        let is_row = match line.kind {
            Kind::Words => {
                line.has(above.glyphs & below.glyphs) && are_near(line, self.last(above))
            }
            _ => {
                self.last(above).fields > 2
                    && are_alike(self.last(above), self.first(below))
                    && line.foreign(above.glyphs | below.glyphs) == 0
            }
        };
        (above.lines.end, middle.lines.end) == (middle.lines.start, below.lines.start)
            && middle.rows == 1
            && is_row
            && !(self.last(above).is_solid && self.first(below).is_solid && self.is_closed(above))
    }

    /// Whether `below` is more of the same maze. Each test names something that a whole maze has,
    /// and that `above` still lacks.
    fn continues(&self, above: &Stretch, below: &Stretch) -> bool {
        let gap = &self.lines[above.lines.end as usize..below.lines.start as usize];
        let (last, next) = (self.last(above), self.first(below));
        let is_stated = |rows: u32| self.numbers_above(above).contains(&rows);
        if gap.iter().any(|line| matches!(line.kind, Kind::Fence | Kind::Ruler)) {
            return false;
        }
        if gap.is_empty() && !parts_two(&self.lines[above.lines.end as usize - 1..]) {
            let is_short_row = match next.kind {
                Kind::Words => {
                    next.lead == last.lead
                        && (next.foreign(above.glyphs) < MOST_NEW_GLYPHS
                            || (next.width == last.width && below.rows > 1))
                }
                _ => {
                    next.foreign(above.glyphs) <= u32::from(below.cell_rows > 0) * MOST_NEW_GLYPHS
                        && next.has(above.glyphs)
                }
            };
            let has_begun = above.cell_rows > 0
                || last.width > next.width
                || above.rows > 2
                || (next.fields > 2 && above.rows > 1 && are_alike(self.first(above), next));
            let is_same_table = last.kind != Kind::Words
                && next.lead == last.lead
                && next.fields == last.fields
                && next.fields > 4;
            let is_below_top = above.rows + below.rows == 2 && is_second_row(last, next);
            return ((is_short_row && has_begun) || is_same_table || is_below_top)
                && !(next.kind == Kind::Numbers && is_stated(above.rows));
        }
        if !are_alike(last, next) || (next.is_stroke() && !next.has(above.glyphs)) {
            return false;
        }
        if self.is_single || (is_stated(above.rows + below.rows) && !is_stated(above.rows)) {
            return true;
        }
        let is_double_spaced = above.rows * 2 <= above.lines.len() as u32 + 1;
        let (starts, exits) = (
            [above, below].map(|it| it.glyphs & STARTS != 0),
            [above, below].map(|it| it.glyphs & EXITS != 0),
        );
        if starts == [true; 2] || (last.is_stroke() && above.rows == 1 && !next.has(last.glyphs)) {
            return false;
        }
        let is_walled = self.first(above).is_solid && self.last(below).is_solid && above.has_side();
        let has_sides_here = last.is_solid && next.is_solid && above.rows > 1;
        let is_one_row = (above.rows == 1 || below.rows == 1) && are_near(last, next);
        let has_blank_row =
            gap.iter().all(|line| line.kind == Kind::Blank && line.width >= last.width);
        let is_open_field = [above, below].iter().any(|it| self.has_lost_blanks(it))
            && gap.iter().all(|line| matches!(line.kind, Kind::Empty | Kind::Blank));
        let shares_endpoints = starts[0] != starts[1] && exits == [starts[1], starts[0]];
        (is_double_spaced && below.rows == 1 && !gap.is_empty())
            || shares_endpoints
            || (!has_sides_here && (is_one_row || has_blank_row || is_open_field))
            || (!has_sides_here && is_walled && last.width == next.width)
    }

    fn is_closed(&self, stretch: &Stretch) -> bool {
        stretch.rows > 2 && self.first(stretch).is_solid && self.last(stretch).is_solid
    }

    /// Its rows begin and end where they like, as where floor is space and there is no border.
    fn has_lost_blanks(&self, stretch: &Stretch) -> bool {
        let lines = &self.lines[stretch.lines.start as usize..stretch.lines.end as usize];
        let is_open =
            |line: &&Line| line.is_indented != lines[0].is_indented || line.width != lines[0].width;
        !self.is_closed(stretch)
            && lines.iter().take(16).filter(is_open).count() * 3 >= lines.len().min(16)
    }

    /// Those on the nearest lines, in the order of the text.
    fn numbers_above(&self, stretch: &Stretch) -> Vec<u32> {
        let lines = (stretch.lines.start.saturating_sub(4)..stretch.lines.start)
            .rev()
            .take_while(|&line| !matches!(self.line(line).kind, Kind::Cells | Kind::Words))
            .filter(|&line| self.line(line).kind == Kind::Numbers && self.line(line).fields <= 2);
        let mut lines: Vec<u32> = lines.collect();
        lines.reverse();
        lines.into_iter().flat_map(|line| Number::on(self.text, line)).map(|it| it.value).collect()
    }

    fn is_grid(&self, stretch: &Stretch) -> bool {
        let first = self.first(stretch);
        match (stretch.rows, stretch.cell_rows) {
            (1, 1) => {
                first.is_solid
                    && first.width > 2
                    && !first.is_stroke()
                    && !first.has(alphabet("0123456789"))
            }
            (1, _) => false,
            (rows, 0) if first.kind == Kind::Words => rows > 2 && first.width > 2,
            // A count, a size and two endpoints are the most that stand above a grid.
            (rows, 0) if first.fields == 2 || first.width == 1 => rows > 4,
            (2, 0) if first.fields == 1 => first.width > 2 && stretch.glyphs & !alphabet("01") == 0,
            _ => stretch.glyphs & !alphabet("=-~") != 0 || stretch.rows > 2,
        }
    }

    /// Without the lines at its top and bottom that only look like rows.
    fn trimmed(&self, stretch: &Stretch) -> Range<u32> {
        let mut lines = stretch.lines.clone();
        let size = self.numbers_above(stretch);
        let content = |lines: Range<u32>| lines.filter(|&line| self.line(line).has_content());
        // Enough to know a grid's glyphs by.
        let glyphs_of = |lines: &mut dyn Iterator<Item = u32>| {
            let others = lines.take(32).filter(|&line| !self.line(line).is_stroke());
            others.fold(0, |glyphs, line| glyphs | self.line(line).glyphs)
        };
        let mut rows = stretch.rows;
        while let Some(next) = content(lines.clone()).nth(1) {
            let (top, rest) = (
                self.line(lines.start),
                glyphs_of(&mut content(next..lines.end).skip(usize::from(
                    rows > 3 && self.line(next).width * 2 <= self.line(lines.end - 1).width,
                ))),
            );
            let numbers = || Number::on(self.text, lines.start);
            let is_size = top.kind == Kind::Numbers
                && top.foreign(rest) > 0
                && numbers().len() <= 2
                && numbers().iter().all(|it| it.value > 0)
                && numbers().iter().any(|it| it.value == rows - 1)
                && (top.fields == 2 || top.has(alphabet("xX*")));
            let is_ends = top.foreign(rest) > 0 && is_uncounted(top, rows, &size);
            let usual = content(next..lines.end)
                .take(3)
                .map(|it| self.line(it))
                .max_by_key(|it| (it.width, it.is_solid))
                .unwrap_or(top);
            let is_title = top.width * 2 <= usual.width
                && !top.is_indented
                && top.foreign(if usual.is_solid { rest } else { rest | MARKERS }) > 0;
            let follows_title = lines.start > 0 && self.line(lines.start - 1).kind == Kind::Words;
            let is_underline = follows_title
                && top.is_stroke()
                && !top.has(alphabet("_"))
                && (top.width != self.line(next).width || self.line(next).has(alphabet("+")));
            if !(is_size
                || is_ends
                || is_title
                || is_underline
                || is_decoration(top, self.line(next), rest))
            {
                break;
            }
            (lines.start, rows) = (next, rows - 1);
        }
        while let Some(previous) = content(lines.clone()).nth_back(1) {
            let (bottom, rest) = (
                self.line(lines.end - 1),
                glyphs_of(&mut content(lines.start..previous + 1).rev()),
            );
            let above = self.line(previous);
            let is_row = bottom.is_indented
                || (rows == 2 && is_second_row(above, bottom))
                || bottom.has(if above.is_solid { rest } else { rest | MARKERS });
            let is_note = bottom.width * 2 <= above.width && !is_row;
            if !(is_note || is_uncounted(bottom, rows, &size) || is_decoration(bottom, above, rest))
            {
                break;
            }
            (lines.end, rows) = (previous + 1, rows - 1);
        }
        lines
    }
}

impl Stretch {
    fn take(&mut self, below: &Self) {
        self.lines.end = below.lines.end;
        self.rows += below.rows;
        self.glyphs |= below.glyphs;
        self.side_breaks += below.side_breaks;
        self.cell_rows += below.cell_rows;
    }

    /// Thin walls begin with a post and a bar by turns.
    fn has_side(&self) -> bool {
        self.side_breaks <= 1 || self.glyphs & alphabet("|") != 0 || self.glyphs & 0xffff_ffff != 0
    }
}

#[inline]
fn are_alike(a: Line, b: Line) -> bool {
    let share = || a.has(b.glyphs);
    match (a.kind, b.kind) {
        (Kind::Cells, Kind::Cells) => true,
        _ if !b.has_content() => false,
        (Kind::Words, _) | (_, Kind::Words) => {
            let new = |line: Line, other: Line| {
                if line.kind == Kind::Words { line.foreign(other.glyphs) } else { u32::MAX }
            };
            let has_same_shape = a.width == b.width || (a.fields == b.fields && a.fields > 2);
            has_same_shape && share() && new(a, b).min(new(b, a)) <= MOST_NEW_GLYPHS
        }
        (Kind::Numbers, Kind::Numbers) => {
            (a.fields == b.fields && (a.fields > 1 || a.width == b.width))
                || (a.width == b.width && share())
        }
        _ => {
            let numbers = if a.kind == Kind::Numbers { a } else { b };
            let is_binary = numbers.foreign(alphabet("01")) == 0;
            let has_same_shape = a.width == b.width || (a.fields == b.fields && a.fields > 2);
            has_same_shape && (share() || (is_binary && a.fields == b.fields))
        }
    }
}

/// What is being typed below a top side, which is too long to be a size or two endpoints.
fn is_second_row(top: Line, line: Line) -> bool {
    (top.is_solid && top.width > 4 && (top.fields == 1 || top.fields > 4))
        && (line.kind != Kind::Words && line.width < top.width)
        && (line.lead == top.lead || line.foreign(top.glyphs) <= 1)
}

fn are_near(a: Line, b: Line) -> bool {
    a.width.abs_diff(b.width) <= a.width.max(b.width) / 4 + 1
}

/// A stroke between the bottom of one maze and the top of the next, as the second of `lines`.
#[inline]
fn parts_two(lines: &[Line]) -> bool {
    matches!(*lines, [above, line, below, ..]
        if above.is_solid && below.is_solid && line.is_stroke() && !line.has(above.glyphs | below.glyphs))
}

/// A stroke in a glyph that the grid has no use for. Beside bars, it is the top or bottom wall.
fn is_decoration(line: Line, beside: Line, rest: Alphabet) -> bool {
    let has_own_floor = rest.count_ones() > 1 || beside.fields > 1;
    line.is_stroke()
        && rest != 0
        && !line.has(rest)
        && rest & alphabet("|") == 0
        && (line.width != beside.width || has_own_floor)
}

/// `0 0 2 3` is as wide as four cells, but names the endpoints if the size doesn't count it.
fn is_uncounted(line: Line, rows: u32, size: &[u32]) -> bool {
    line.kind == Kind::Numbers
        && line.fields == 4
        && (size.ends_with(&[rows - 1, 4])
            || size.ends_with(&[4, rows - 1])
            || (rows == 5 && size == [4]))
}
