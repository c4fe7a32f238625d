//! Which lines are the grid, in which layout, and what stands around it.

use std::ops::Range;

use super::NotAMaze;
use super::glyph::is_blank;
use super::header::{Header, QUOTES};
use super::layout::array::{self, Literal};
use super::layout::separated::Separator;
use super::layout::{Format, movingai};
use super::sample::{Sample, has_same_head, head, is_comment, is_numbers, is_void, without_remark};
use super::shape::Shape;
use super::size::{Number, SizeLine};
use crate::settings::{Layout, Settings};
use crate::text::{Lines, Span};

#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub shape: Shape,
    /// From the first row's line to the last row's.
    pub body: Range<u32>,
    pub size: Option<SizeLine>,
    /// Lines above the grid that may say something about it, and are not its size.
    pub unread: Vec<u32>,
    /// Only lines above this one and below the body decided all that.
    pub sample_end: u32,
}

impl Outline {
    /// With an array's rows, which have to be found to know where it ends.
    pub fn find(
        text: &dyn Lines,
        settings: &Settings,
    ) -> Result<(Self, Option<Vec<Span>>), NotAMaze> {
        let sample = Sample::take(text, 0, settings.glyphs());
        reject_other_formats(&sample)?;
        let allows = |layout| settings.layout.is_none_or(|it| it == layout);

        if let Some(header) =
            movingai::Header::read(text, sample.end).filter(|_| allows(Layout::MovingAi))
        {
            let is_row = |&line: &u32| !is_void(&head(text, line)) && !is_comment(text, line);
            let first = (header.end..text.line_count()).find(is_row).ok_or(NotAMaze::NoRows)?;
            let last = (first..text.line_count()).rfind(is_row).unwrap_or(first);
            let shape = Shape { layout: Layout::MovingAi, ..Shape::default() };
            let sample_end = sample.end.max(first + 1);
            return Ok((
                Self {
                    shape,
                    body: first..last + 1,
                    size: header.size,
                    unread: Vec::new(),
                    sample_end,
                },
                None,
            ));
        }
        if let Some(start) = array::detect(text, &sample.numbers).filter(|_| allows(Layout::Array))
        {
            let Literal { format, rows, size, end } = Literal::read(text, start, text.line_count());
            if !rows.is_empty() {
                let shape = Shape {
                    layout: Layout::Array,
                    format,
                    literal_start: Some(start),
                    ..Shape::default()
                };
                let mut unread = Header::read(text, &sample, start.line).unread;
                unread.retain(|&line| may_name_a_cell(text, line));
                let outline =
                    Self { shape, body: start.line..end, size, unread, sample_end: sample.end };
                return Ok((outline, Some(rows)));
            }
        }
        Self::of_lines(text, &sample, settings.layout).map(|outline| (outline, None))
    }

    fn of_lines(
        text: &dyn Lines,
        sample: &Sample,
        layout: Option<Layout>,
    ) -> Result<Self, NotAMaze> {
        let (mut numbers, mut rows): (Vec<u32>, Vec<&[char]>) = sample.rows().into_iter().unzip();
        let is_garbled = |line: &Vec<char>| {
            line.iter().any(|&it| it == '\u{fffd}' || it.is_control() && it != '\t')
        };
        let &first = numbers.first().ok_or(match sample.lines.iter().any(is_garbled) {
            true => NotAMaze::Binary,
            false => NotAMaze::NoRows,
        })?;
        let Header { size, mut unread } = Header::read(text, sample, first);
        let whole_size = size.filter(|_| sample.end == text.line_count());
        let endpoints = whole_size.and_then(|size| false_row(size, &rows)).map(|place| {
            rows.remove(place);
            numbers.remove(place)
        });
        unread.extend(endpoints.filter(|&line| line == first));
        let first = numbers[0];
        let is_double_spaced =
            numbers.len() > 2 && numbers.windows(2).all(|pair| text.line_len(pair[0] + 1) == 0);
        let shape = Shape::of(&rows, layout, whole_size, is_double_spaced);

        // Where empty fields are the floor, a line of nothing else is a row.
        let has_empty_fields = shape.is_open_table(&rows);
        let is_floor =
            |line: &[char]| has_empty_fields && is_void(line) && line.iter().any(|it| *it != ' ');
        let is_row = |&line: &u32| {
            let glyphs = head(text, line);
            !is_comment(text, line)
                && endpoints != Some(line)
                && (is_floor(&glyphs) || sample.is_row(&glyphs))
        };
        let above = (0..first).rev().take_while(|&line| is_floor(&head(text, line))).count() as u32;
        let last = (first..text.line_count()).rfind(is_row).unwrap_or(first);
        let mut outline =
            Self { shape, body: first - above..last + 1, size, unread, sample_end: sample.end };
        outline.count_blank_rows(
            text,
            rows.iter().map(|row| row.len() - shape.indent).max().unwrap_or(0),
        );
        Ok(outline)
    }

    /// Lines of spaces around the grid are rows only if the size line counts them.
    fn count_blank_rows(&mut self, text: &dyn Lines, widest: usize) {
        let Some(size) = self.size.filter(|_| self.shape.empty_lines_are_rows) else { return };
        let cols =
            if self.shape.format == Format::Packed { widest } else { widest.div_ceil(2) } as u32;
        let (first, second) = (size.first.value, size.second.value);
        let rows = if first == cols && second != cols { second } else { first };
        let is_blank_line = |line: u32| text.line(line).chars().all(is_blank);
        let has_end = |line: u32| line + 1 < text.line_count() || text.line_len(line) > 0;
        let spare_above =
            (0..self.body.start).rev().take_while(|&line| is_blank_line(line)).count() as u32;
        let spare_below = (self.body.end..text.line_count())
            .take_while(|&line| is_blank_line(line) && has_end(line))
            .count() as u32;
        let lacking = rows.saturating_sub(self.body.len() as u32);
        if lacking <= spare_above + spare_below {
            let above = lacking.min(spare_above);
            self.body = self.body.start - above..self.body.end + lacking - above;
        }
    }

    /// The outline after an edit that replaced the lines `old` with `new`, unless that takes a
    /// whole new reading.
    pub fn after_edit(
        &self,
        before: &dyn Lines,
        text: &dyn Lines,
        settings: &Settings,
        old: &Range<u32>,
        new: &Range<u32>,
    ) -> Option<Self> {
        let moved = |line: u32| line + new.end - old.end;
        let shifted = || Self { body: self.body.start..moved(self.body.end), ..self.clone() };
        let may_recount = self.size.is_some() && self.shape.empty_lines_are_rows;
        let is_inside = old.start > self.body.start && old.end < self.body.end && !may_recount;
        let looks_the_same =
            || old == new && old.clone().all(|line| has_same_head(before, text, line));
        if is_inside && (old.start >= self.sample_end || looks_the_same()) {
            return Some(shifted());
        }
        if let Some(start) = self.shape.literal_start {
            let sample = Sample::take(text, 0, settings.glyphs());
            let is_same = reject_other_formats(&sample).is_ok()
                && movingai::Header::read(text, sample.end).is_none()
                && array::detect(text, &sample.numbers) == Some(start);
            return (is_inside && is_same).then(|| Self { sample_end: sample.end, ..shifted() });
        }

        let (outline, _) = Self::find(text, settings).ok()?;
        let above = |body: &Range<u32>| (body.start.min(old.start), body.end.min(old.start));
        let below = |body: &Range<u32>, end: u32| {
            (body.start.saturating_sub(end), body.end.saturating_sub(end))
        };
        let keeps_other_rows = above(&self.body) == above(&outline.body)
            && below(&self.body, old.end) == below(&outline.body, new.end);
        (outline.shape == self.shape && keeps_other_rows).then_some(outline)
    }

    /// The rows among `lines`. In an array these must be one to a line.
    pub fn rows_in(&self, text: &dyn Lines, lines: Range<u32>) -> Option<Vec<Span>> {
        let lines = lines.start.max(self.body.start)..lines.end.min(self.body.end);
        if self.shape.literal_start.is_some() {
            return lines.map(|line| Literal::lone_row(text, line, self.shape.format)).collect();
        }
        let spells_out_cells =
            matches!(self.shape.format, Format::Separated(Separator::Mark(_) | Separator::Spaces));
        let is_row = |&line: &u32| match text.line_len(line) {
            0 => self.shape.empty_lines_are_rows,
            _ if spells_out_cells && text.line(line).bytes().all(|byte| byte == b' ') => false,
            _ => !is_comment(text, line),
        };
        Some(lines.filter(is_row).map(|line| self.row_on(text, line)).collect())
    }

    fn row_on(&self, text: &dyn Lines, line: u32) -> Span {
        let content = text.line(line);
        let content = without_remark(&content);
        let rest = content.strip_prefix('\u{feff}').filter(|_| line == 0).unwrap_or(content);
        let blanks = rest.chars().take(self.shape.indent).take_while(|&it| is_blank(it));
        let start = content.len() - rest.len() + blanks.map(char::len_utf8).sum::<usize>();
        Span::on_line(line, start..content.len())
    }

    /// The first line below the grid that says something.
    pub fn footer(&self, text: &dyn Lines) -> Option<u32> {
        let is_code = self.shape.literal_start.is_some();
        (self.body.end..text.line_count()).find(|&line| {
            let glyphs = head(text, line);
            let says_something = match is_code {
                true => may_name_a_cell(text, line),
                false => !is_void(&glyphs) && !glyphs.iter().all(|it| QUOTES.contains(it)),
            };
            says_something && !is_comment(text, line)
        })
    }
}

/// The first or last row, if it is a line of endpoints: `0 0 2 3` is as wide as four cells, but the
/// size doesn't count it.
fn false_row(size: SizeLine, rows: &[&[char]]) -> Option<usize> {
    let count = rows.len() as u32;
    [0, rows.len() - 1].into_iter().find(|&place| {
        let (row, cols) = (rows[place], rows[place].len().div_ceil(2) as u32);
        let has_coordinates = is_numbers(row) && row.iter().any(|it| ('2'..='9').contains(it));
        has_coordinates && count > 1 && size.fits(count - 1, cols) && !size.fits(count, cols)
    })
}

/// Of a line of code beside an array. Other languages' comments don't count.
fn may_name_a_cell(text: &dyn Lines, line: u32) -> bool {
    let code = text.part(line, 0..200);
    Number::all(line, &code).count() > 1 && !code.trim_start().starts_with(['#', '%', '/', '*'])
}

fn reject_other_formats(sample: &Sample) -> Result<(), NotAMaze> {
    let first = sample.lines.first().ok_or(NotAMaze::Empty)?;
    let has_key = |line: &Vec<char>| line.windows(2).any(|pair| pair == ['"', ':']);
    if sample.lines.iter().any(|line| line.contains(&'\0')) {
        Err(NotAMaze::Binary)
    } else if first.iter().find(|it| **it != ' ').is_some_and(|it| "{[".contains(*it))
        && sample.lines.iter().any(has_key)
    {
        Err(NotAMaze::JsonObject)
    } else if sample.has_numbered_rows() {
        Err(NotAMaze::Numbered)
    } else {
        Ok(())
    }
}
