//! Finds the blocks of lines whose walls fall where the maze's do.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};

use super::cutting::{Cutting, Extent};
use super::fit::{Fit, MANY_WALLS};
use super::glyph::Glyph;
use super::view::View;
use crate::verify::read::lines::Line;

/// Lines that match for long and then fail could be read again for each row of the maze. So each
/// byte pays for only so many cells to be cut, beyond a first allowance.
const CELLS_PER_BYTE: i64 = 64;
const FIRST_ALLOWANCE: i64 = 4_000_000;
/// A row of a drawing has no more kinds of small letter than `true` and `false`. Prose has.
const MOST_LETTERS: u32 = 8;
/// Beyond so many kinds of glyph, more tell nothing.
const MANY_GLYPHS: usize = 32;

/// A wall that is not in its place outweighs so many that are.
const STRAY_COST: usize = 4;

pub struct Block<'a> {
    pub lines: Range<usize>,
    pub view: &'a View,
    pub glyphs: Vec<Glyph>,
    pub fit: Fit,
    /// Its lines hold nothing beside the cells.
    pub is_exact: bool,
    /// How many kinds of glyph it has. Cells that are cut in the wrong place have more.
    pub kinds: usize,
}

impl Block<'_> {
    /// The lower the better.
    fn rank(&self) -> impl Ord + use<> {
        let Fit { strays, wall_glyphs, shown, .. } = self.fit;

        let evidence = Reverse(self.view.walls.saturating_sub(STRAY_COST * strays));
        (evidence, !self.is_exact, wall_glyphs, self.kinds, Reverse(shown))
    }

    /// No block that begins on another line can be better.
    fn has_all_walls(&self) -> bool {
        self.view.walls >= MANY_WALLS && self.fit.strays == 0
    }

    /// Nor can one that is cut in another way.
    fn is_beyond_doubt(&self) -> bool {
        let usual_walls = if self.view.is_lattice { 2 } else { 1 };
        self.has_all_walls() && self.is_exact && self.fit.wall_glyphs <= usual_walls
    }
}

/// Where the rows of a block stand.
#[derive(Clone, Copy)]
struct Rows<'a> {
    view: &'a View,
    first: usize,
    /// 2 where a blank or a rule stands between rows.
    spacing: usize,
    /// The first row, which may follow a prompt on its line.
    first_text: &'a str,
    first_extent: Extent,
}

pub struct Finder<'a> {
    lines: &'a [Line<'a>],
    views: Vec<(&'a View, Vec<Cutting>)>,
    /// The first line that may still begin a block, and the sizes of those from it on. Prose has
    /// none.
    next: usize,
    extents: VecDeque<Option<Extent>>,
    /// How many more cells may be cut.
    credit: i64,
}

impl<'a> Iterator for Finder<'a> {
    type Item = Block<'a>;

    /// Of blocks that overlap, the best: a ruler or a frame may pass for a first row, only worse.
    fn next(&mut self) -> Option<Block<'a>> {
        let mut best: Option<Block> = None;
        while self.next < best.as_ref().map_or(self.lines.len(), |block| block.lines.end) {
            let block = if self.credit > 0 { self.block_at(self.next) } else { None };
            best = best.into_iter().chain(block).min_by_key(Block::rank);
            let settled =
                best.as_ref().filter(|block| block.has_all_walls() && !block.fit.is_mask());
            self.skip_to(settled.map_or(self.next + 1, |block| block.lines.end));
        }
        best
    }
}

impl<'a> Finder<'a> {
    pub fn new(lines: &'a [Line<'a>], views: &'a [View]) -> Self {
        let is_ascii = lines.iter().all(|line| line.text.is_ascii());
        let views = views.iter().map(|view| (view, Cutting::all(view, is_ascii))).collect();
        Self { lines, views, next: 0, extents: VecDeque::new(), credit: FIRST_ALLOWANCE }
    }

    fn skip_to(&mut self, line: usize) {
        self.extents.drain(..self.extents.len().min(line - self.next));
        self.credit += self.lines[self.next..line]
            .iter()
            .map(|it| CELLS_PER_BYTE * it.text.len() as i64)
            .sum::<i64>();
        self.next = line;
    }

    fn extent(&mut self, line: usize) -> Option<Extent> {
        while self.next + self.extents.len() <= line {
            let text = self.lines.get(self.next + self.extents.len())?.text;
            self.extents.push_back((!is_prose(text)).then(|| Extent::of(text)));
        }
        self.extents[line - self.next]
    }

    fn block_at(&mut self, first: usize) -> Option<Block<'a>> {
        let text = self.lines.get(first)?.text;
        let whole = self.extent(first).map(|extent| (text, extent));
        let prompted = self.lines.get(first + 1).and_then(|next| after_prompt(text, next.text));
        let mut best: Option<Block> = None;
        for (first_text, first_extent) in
            whole.into_iter().chain(prompted.map(|it| (it, Extent::of(it))))
        {
            for (spacing, at) in [1, 2].into_iter().flat_map(|it| [(it, 0), (it, 1)]) {
                let Some(&(view, ref cuttings)) = self.views.get(at) else { continue };
                let rows = Rows { view, first, spacing, first_text, first_extent };
                if rows.line(view.rows - 1) >= self.lines.len() {
                    continue;
                }
                for index in 0..cuttings.len() {
                    let cutting = self.views[at].1[index];
                    for margin in self.margins(rows, cutting).into_iter().flatten() {
                        let block = self.read(rows, cutting, margin);
                        if block.as_ref().is_some_and(Block::is_beyond_doubt) {
                            return block;
                        }
                        best = best.into_iter().chain(block).min_by_key(Block::rank);
                    }
                }
            }
        }
        best
    }

    /// The left margins that the lengths of the lines allow. The first few rule most out, and
    /// looking further at each line would take more than linear time.
    fn margins(&mut self, rows: Rows, cutting: Cutting) -> Option<RangeInclusive<usize>> {
        const FIRST_FEW: usize = 8;
        let mut margins = cutting.margins(&rows.first_extent, rows.view, 0)?;
        for row in 1..rows.view.rows.min(FIRST_FEW) {
            let more = cutting.margins(&self.extent(rows.line(row))?, rows.view, row)?;
            margins = *margins.start().max(more.start())..=*margins.end().min(more.end());
            if margins.is_empty() {
                return None;
            }
        }
        Some(margins)
    }

    fn read(&mut self, rows: Rows<'a>, cutting: Cutting, margin: usize) -> Option<Block<'a>> {
        let view = rows.view;
        let (mut glyphs, mut is_exact) = (Vec::with_capacity(2 * view.cols), true);
        for row in 0..view.rows {
            let line = rows.line(row);
            if row > 0 {
                cutting
                    .margins(&self.extent(line)?, view, row)
                    .filter(|it| it.contains(&margin))?;
                // What stands between spaced rows is the same each time.
                let between = |line: usize| self.lines[line - 1].text;
                if rows.spacing > 1 && between(line) != between(rows.line(1)) {
                    return None;
                }
            }
            let text = if row == 0 { rows.first_text } else { self.lines[line].text };
            self.credit -= view.cols as i64;
            is_exact &= cutting.cut(text, margin, view.cols, &mut glyphs);
            // Looking again each time the rows have doubled costs no more than one more look.
            if (row + 1).is_power_of_two() && !Fit::of(&glyphs, &view.ground)?.is_promising() {
                return None;
            }
        }
        let fit = Fit::of(&glyphs, &view.ground).filter(|fit| fit.is_close(view.is_lattice))?;
        // A mask fits in many places, unless it fills its lines or nothing at all is out of place.
        // Inside a border, that takes one that stands out from the mask's ground.
        let is_framed = || {
            let mut above = Vec::new();
            let line = rows.first.checked_sub(1).map(|line| self.lines[line].text);
            cutting.cut(line.unwrap_or_default(), margin, view.cols, &mut above);
            above.len() == view.cols
                && above.iter().all(|&it| it == above[0] && Some(it) != fit.wall)
        };
        let has_leeway = || fit.strays > 0 || !(view.is_whole() || is_framed());
        if !is_exact && (!view.is_telling() || (fit.is_mask() && has_leeway())) {
            return None;
        }
        if !view.is_telling() && has_stray_word(&glyphs) {
            return None;
        }
        let kinds = kinds(&glyphs);
        let lines = rows.first..rows.line(view.rows - 1) + 1;
        (kinds > 1).then_some(Block { lines, view, glyphs, fit, is_exact, kinds })
    }
}

impl Rows<'_> {
    fn line(&self, row: usize) -> usize {
        self.first + row * self.spacing
    }
}

fn kinds(glyphs: &[Glyph]) -> usize {
    let mut seen = Vec::new();
    for glyph in glyphs {
        if seen.len() < MANY_GLYPHS && !seen.contains(glyph) {
            seen.push(*glyph);
        }
    }
    seen.len()
}

/// Where the walls are too few to tell, this does: a drawing repeats its words, and prose doesn't.
fn has_stray_word(glyphs: &[Glyph]) -> bool {
    let is_word = |glyph: &Glyph| matches!(glyph, Glyph::Text(first, last) if first != last);
    let mut words: Vec<Glyph> = glyphs.iter().copied().filter(is_word).collect();
    words.sort_unstable();
    words.chunk_by(|a, b| a == b).any(|same| same.len() == 1)
}

fn is_prose(line: &str) -> bool {
    let letters = line.bytes().filter(u8::is_ascii_lowercase);
    letters.fold(0u32, |seen, letter| seen | 1 << (letter - b'a')).count_ones() > MOST_LETTERS
}

/// The end of `line` that is as long as `next`, if a prompt stands before it.
fn after_prompt<'a>(line: &'a str, next: &str) -> Option<&'a str> {
    line.find([':', '：', '?'])?;
    let (at, _) = line.char_indices().rev().nth(next.chars().count().checked_sub(1)?)?;
    line[..at].trim_end().ends_with([':', '：', '?']).then(|| &line[at..])
}
