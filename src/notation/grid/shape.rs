//! How a block's lines turn into rows. While an edit leaves this alone, untouched rows stay as they are.

use std::ops::Range;
use std::sync::Arc;

use crate::maze::Walls;
use crate::notation::block::{Block, Header, Kind, Line, without_remark};
use crate::notation::glyph::{SEPARATORS, is_blank};
use crate::notation::layout::{self, Format, SAMPLE_ROWS, Sample};
use crate::settings::Settings;
use crate::text::{Lines, Span};

/// A text with the summaries of its lines, and one block of it.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub text: &'a dyn Lines,
    pub lines: &'a [Line],
    pub block: &'a Block,
}

/// What stands left of every row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Margin {
    Blanks(usize),
    /// The row's number, and one separator.
    Numbers,
}

#[derive(Clone, Debug)]
pub struct Shape {
    pub format: Arc<dyn Format>,
    margin: Margin,
    /// Much of the grid is blank, so a row may have lost blanks at its end.
    pub has_blank_floor: bool,
    /// There are no sides either, so an empty line is a row that lost them all.
    empty_lines_are_rows: bool,
    has_separators: bool,
    /// The lines of the rows, with any blank ones at the top and the bottom.
    pub body: Range<u32>,
    /// Only lines above this one and at the body's end decided all that.
    pub sample_end: u32,
}

impl Default for Shape {
    fn default() -> Self {
        Self {
            format: layout::plain(),
            margin: Margin::Blanks(0),
            has_blank_floor: false,
            empty_lines_are_rows: false,
            has_separators: false,
            body: 0..0,
            sample_end: 0,
        }
    }
}

impl Shape {
    /// Nothing, if the text is not in the layout that the settings name.
    pub fn infer(at: Site, header: &Header, settings: &Settings) -> Option<Self> {
        let Site { text, lines, block } = at;
        let spans: Vec<Span> = match &block.literal {
            Some(literal) => literal.rows.iter().take(SAMPLE_ROWS).copied().collect(),
            None => block
                .body
                .clone()
                .filter(|&it| lines[it as usize].has_content())
                .take(SAMPLE_ROWS)
                .map(|it| line_span(text, it))
                .collect(),
        };
        let sample_end =
            if spans.len() < SAMPLE_ROWS { u32::MAX } else { spans.last()?.end.line + 1 };
        let mut sample = Sample::new(text, block, header, settings.layout, spans);
        let margin = Margin::of(&sample, at);
        if margin != Margin::Blanks(0) {
            let spans = sample.spans.iter().map(|&span| margin.skip(text, span)).collect();
            sample = Sample::new(text, block, header, settings.layout, spans);
        }
        let format = layout::detect(&sample).next()?;

        let has_separators = SEPARATORS.iter().any(|&it| sample.most(|row| row.contains(&it)));
        let counts: Vec<(u32, u32)> = sample
            .heads
            .iter()
            .map(|it| {
                format.count_blanks(
                    it.trim_end_matches(|it| is_blank(it) || SEPARATORS.contains(&it)),
                )
            })
            .collect();
        let widest = counts.iter().map(|it| it.0).max()?;
        let (blanks, lacking) =
            counts.iter().fold((0, 0), |sum, it| (sum.0 + it.1, sum.1 + widest - it.0));
        let has_blank_floor = blanks > 0 && (blanks + lacking) * 8 >= widest * counts.len() as u32;
        let open_ended = sample
            .rows
            .iter()
            .zip(&counts)
            .filter(|(row, count)| row.first() == Some(&' ') || count.0 < widest);
        let is_double_spaced = sample.spans.len() > 2
            && sample.spans.windows(2).all(|it| it[1].start.line > it[0].end.line + 1);
        let is_open_field = open_ended.count() * 3 > counts.len()
            && layout::kind(format.layout()).walls == Walls::Blocks;
        let empty_lines_are_rows =
            has_blank_floor && is_open_field && !is_double_spaced && !has_separators;
        let mut shape = Self {
            format,
            margin,
            has_blank_floor,
            empty_lines_are_rows,
            has_separators,
            body: block.body.clone(),
            sample_end,
        };
        shape.take_blank_edges(at, header, settings, widest);
        Some(shape)
    }

    pub fn with_body(&self, body: Range<u32>) -> Self {
        Self { body, ..self.clone() }
    }

    /// Whether both turn any line into the same row.
    pub fn reads_like(&self, other: &Self) -> bool {
        let rules =
            |it: &Self| (it.margin, it.has_blank_floor, it.empty_lines_are_rows, it.has_separators);
        *self.format == *other.format && rules(self) == rules(other)
    }

    /// A blank line beside an open side is a row if it is as wide as the grid, if the size counts
    /// it, or if an endpoint stands on it.
    fn take_blank_edges(
        &mut self,
        Site { text, lines, block }: Site,
        header: &Header,
        settings: &Settings,
        widest: u32,
    ) {
        let is_blank_line = |&line: &u32| {
            let has_end = line + 1 < text.line_count() || text.line_len(line) > 0;
            matches!(lines[line as usize].kind, Kind::Blank | Kind::Empty)
                && has_end
                && self.is_row(text, lines, line, true)
        };
        if block.literal.is_some()
            || !self.has_blank_floor
            || layout::kind(self.format.layout()).walls == Walls::Thin
        {
            return;
        }
        let cells = |line: u32| {
            self.format.count_blanks(&text.slice(self.margin.skip(text, line_span(text, line)))).0
        };
        let edge = |beside: u32, outward: &mut dyn Iterator<Item = u32>| {
            let spare: Vec<u32> = outward.take_while(is_blank_line).collect();
            let is_closed = || {
                let row = text.slice(self.margin.skip(text, line_span(text, beside)));
                let (cells, blanks) = self.format.count_blanks(
                    row.trim_end_matches(|it| is_blank(it) || SEPARATORS.contains(&it)),
                );
                lines[beside as usize].is_solid && blanks == 0 && cells >= widest
            };
            let is_wide = |line: &&u32| {
                text.line_len(**line) > 0 && [widest, cells(beside)].contains(&cells(**line))
            };
            let wide = if spare.is_empty() || is_closed() {
                0
            } else {
                spare.iter().take_while(is_wide).count()
            };
            (wide as u32, spare.len() as u32)
        };
        let Range { start, end } = block.body;
        let (mut above, spare_above) = edge(start, &mut (block.extent.start..start).rev());
        let (mut below, spare_below) = edge(end - 1, &mut (end..text.line_count()));

        let ends = settings.start.iter().chain(settings.exits.iter().flatten());
        let lowest = ends
            .map(|it| it.0.saturating_add(1).saturating_sub(settings.origin.unwrap_or(0)))
            .max()
            .unwrap_or(0);
        let rows = end - start + above + below;
        let stated = header
            .likely_size()
            .map(|size| size.rows_for(widest))
            .filter(|_| spare_above + spare_below > 0);
        if let Some(lacking) = stated
            .and_then(|it| it.checked_sub(end - start))
            .filter(|&it| it <= spare_above + spare_below)
        {
            // The wide ones first, and then those above.
            below = below.min(lacking).max(lacking.saturating_sub(spare_above));
            above = lacking - below;
        } else if lowest > rows && lowest - rows <= spare_below - below {
            below += lowest - rows;
        }
        self.body = start - above..end + below;
    }

    fn is_row(&self, text: &dyn Lines, lines: &[Line], line: u32, may_be_empty: bool) -> bool {
        match lines[line as usize].kind {
            Kind::Empty => may_be_empty && !self.has_separators,
            Kind::Blank => {
                self.has_blank_floor
                    && (!self.has_separators || text.line(line).contains(SEPARATORS))
            }
            _ => lines[line as usize].has_content(),
        }
    }

    /// The text of the rows that begin on `lines`.
    pub fn spans(&self, at: Site, lines: Range<u32>) -> Vec<Span> {
        let without_margin = |span| self.margin.skip(at.text, span);
        if let Some(literal) = &at.block.literal {
            let from = |line: u32| literal.rows.partition_point(|row| row.start.line < line);
            return literal.rows[from(lines.start)..from(lines.end)]
                .iter()
                .copied()
                .map(without_margin)
                .collect();
        }
        let is_row = |&line: &u32| {
            self.is_row(
                at.text,
                at.lines,
                line,
                self.empty_lines_are_rows || !at.block.body.contains(&line),
            )
        };
        let lines = lines.start.max(self.body.start)..lines.end.min(self.body.end);
        lines.filter(is_row).map(|line| without_margin(line_span(at.text, line))).collect()
    }
}

fn line_span(text: &dyn Lines, line: u32) -> Span {
    let content = text.line(line);
    let start = if line == 0 && content.starts_with('\u{feff}') { 3 } else { 0 };
    Span::on_line(line, start..without_remark(&content).len().max(start))
}

impl Margin {
    fn of(sample: &Sample, at: Site) -> Self {
        let rows = &sample.rows;
        let label = |head: &String| {
            head.trim_start().split([' ', '\t', ',', ';', ':']).next()?.parse::<usize>().ok()
        };
        let has_ruler = (at.block.extent.start..at.block.body.start)
            .rev()
            .take(2)
            .any(|it| at.lines[it as usize].kind == Kind::Ruler);
        let counts_from = |first: usize| {
            sample.heads.iter().zip(first..).all(|(head, next)| label(head) == Some(next))
        };
        if (has_ruler || rows.len() > 4)
            && !sample.is_listed()
            && (counts_from(0) || counts_from(1))
        {
            return Self::Numbers;
        }
        let is_table =
            |row: &Vec<char>| row.iter().filter(|&&it| it == '\t').count() * 3 > row.len();
        let margin = |row: &Vec<char>| row.iter().take_while(|&&it| is_blank(it)).count();
        let filled = || rows.iter().filter(|row| !row.is_empty());
        let indent = filled().map(margin).min().unwrap_or(0);
        if indent == 0 || rows.iter().all(is_table) {
            return Self::Blanks(0);
        }
        // A door or two in the left side look like more margin, and so does a top of `_` or `-`.
        let is_bare_top =
            |row: &Vec<char>| row.iter().all(|it| " _-".contains(*it)) && sample.has('|');
        let doors = filled().filter(|row| margin(row) > indent && !is_bare_top(row)).count();
        let has_left_side = doors <= 2
            && doors * 2 <= rows.len()
            && (margin(&rows[0]) == indent || is_bare_top(&rows[0]));
        // One space could be a missing left side, unless spaces are no floor here.
        let has_floor = || {
            rows.iter().flatten().filter(|it| "0._-".contains(**it)).count() * 8
                >= rows.iter().flatten().count()
        };
        let is_tab = rows[0].first() == Some(&'\t');
        Self::Blanks(
            if has_left_side && (is_tab || (rows.len() > 1 && (indent > 1 || has_floor()))) {
                indent
            } else {
                0
            },
        )
    }

    fn skip(self, text: &dyn Lines, mut span: Span) -> Span {
        if self == Self::Blanks(0) {
            return span;
        }
        let head = Sample::head(text, span);
        let rest = match self {
            Self::Blanks(most) => head
                .char_indices()
                .take(most)
                .take_while(|it| is_blank(it.1))
                .last()
                .map_or(&*head, |(at, it)| &head[at + it.len_utf8()..]),
            Self::Numbers => {
                let rest = head.trim_start().trim_start_matches(|it: char| it.is_ascii_digit());
                let rest = rest.strip_prefix(':').unwrap_or(rest);
                rest.strip_prefix([' ', '\t', ',', ';']).unwrap_or(rest)
            }
        };
        span.start.byte += (head.len() - rest.len()) as u32;
        span
    }
}
