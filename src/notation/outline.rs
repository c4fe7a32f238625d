//! Which lines are the grid, in which layout, and what stands around it.

use std::ops::Range;

use super::NotAMaze;
use super::glyph::{FLOORS, is_blank};
use super::layout::array::{self, Literal};
use super::layout::separated::Separator;
use super::layout::thin::Thin;
use super::layout::{Format, movingai};
use super::sample::{Sample, has_same_head, head, is_comment, is_numbers, is_void};
use super::size::{Number, SizeLine};
use crate::settings::{Layout, Settings};
use crate::text::{Lines, Pos, Span};

/// How lines turn into rows. While an edit leaves this alone, untouched rows stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    pub layout: Layout,
    pub format: Format,
    /// Blanks left of every row, in characters.
    indent: usize,
    /// In an open field of spaces, an empty line is a row that lost them.
    empty_lines_are_rows: bool,
    literal_start: Option<Pos>,
}

#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub shape: Shape,
    /// From the first row's line to the last row's.
    pub body: Range<u32>,
    pub size: Option<SizeLine>,
    /// Lines above the grid that hold numbers and are not its size.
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
                let outline = Self {
                    shape,
                    body: start.line..end,
                    size,
                    unread: Vec::new(),
                    sample_end: sample.end,
                };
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
        let (numbers, rows): (Vec<u32>, Vec<&[char]>) = sample.rows().into_iter().unzip();
        let is_garbled = |line: &Vec<char>| {
            line.iter().any(|&it| it == '\u{fffd}' || it.is_control() && it != '\t')
        };
        let &first = numbers.first().ok_or(match sample.lines.iter().any(is_garbled) {
            true => NotAMaze::Binary,
            false => NotAMaze::NoRows,
        })?;
        let is_row = |&line: &u32| {
            text.line_len(line) > 0 && !is_comment(text, line) && sample.is_row(&head(text, line))
        };
        let last = (first..text.line_count()).rfind(is_row).unwrap_or(first);

        let indent = indent(&rows);
        let rows: Vec<&[char]> = rows.iter().map(|row| &row[indent..]).collect();
        let (layout, format) = format_of(&rows, layout);
        let is_double_spaced =
            numbers.len() > 2 && numbers.windows(2).all(|pair| text.line_len(pair[0] + 1) == 0);
        let may_be_blank = matches!(format, Format::Packed | Format::Separated(Separator::Space));
        let empty_lines_are_rows = may_be_blank && !is_double_spaced && is_open_field(&rows);
        let shape = Shape { layout, format, indent, empty_lines_are_rows, literal_start: None };

        let mut outline =
            Self { shape, body: first..last + 1, sample_end: sample.end, ..Self::default() };
        outline.read_header(text, sample);
        outline.count_blank_rows(text, rows.iter().map(|row| row.len()).max().unwrap_or(0));
        Ok(outline)
    }

    fn read_header(&mut self, text: &dyn Lines, sample: &Sample) {
        let above =
            sample.numbers.iter().zip(&sample.lines).take_while(|it| *it.0 < self.body.start);
        for (&line, glyphs) in above {
            let content = text.line(line);
            let numbers: Vec<Number> = Number::all(line, &content).take(4).collect();
            let in_size =
                if numbers.windows(2).any(|it| is_times(&content, &it[0], &it[1])) { 2 } else { 0 };
            let is_size = is_numbers(glyphs) && !glyphs.contains(&'(');
            let is_title = glyphs.iter().filter(|it| it.is_alphabetic()).count() > 1;
            match (&numbers[..], self.size) {
                (&[side], None) if is_size => self.size = Some(SizeLine::either_order(side, side)),
                (&[first, second], None) if is_size => {
                    self.size = Some(SizeLine::either_order(first, second))
                }
                (&[second], Some(size)) if is_size && size.first == size.second => {
                    self.size = Some(SizeLine::either_order(size.first, second));
                }
                ([], _) => {}
                // It takes two numbers to name a cell.
                _ if is_title && numbers.len() - in_size < 2 => {}
                _ => self.unread.push(line),
            }
        }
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
        let lead = text.part(
            line,
            0..if line == 0 || self.shape.indent > 0 { 3 + self.shape.indent * 3 } else { 0 },
        );
        let rest = lead.trim_start_matches('\u{feff}');
        let blanks = rest.chars().take(self.shape.indent).take_while(|&it| is_blank(it));
        let start = lead.len() - rest.len() + blanks.map(char::len_utf8).sum::<usize>();
        Span::on_line(line, start..text.line_len(line))
    }

    /// The first line below the grid that says something.
    pub fn footer(&self, text: &dyn Lines) -> Option<u32> {
        let is_code = self.shape.literal_start.is_some();
        (self.body.end..text.line_count()).find(|&line| {
            let glyphs = head(text, line);
            let says_something = match is_code {
                true => Number::all(line, &text.part(line, 0..200)).count() > 1,
                false => !is_void(&glyphs) && !glyphs.iter().all(|it| "`'\"\u{1a}".contains(*it)),
            };
            says_something && !is_comment(text, line)
        })
    }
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
    } else {
        Ok(())
    }
}

fn format_of(rows: &[&[char]], chosen: Option<Layout>) -> (Layout, Format) {
    let thin = |thin| (Layout::Thin, Format::Thin(thin));
    let separated = |separator| (Layout::Separated, Format::Separated(separator));
    match chosen {
        Some(Layout::Thin) => thin(Thin::detect(rows).unwrap_or_default()),
        Some(Layout::Separated) => separated(Separator::detect(rows).unwrap_or(Separator::Space)),
        Some(Layout::Array) => (Layout::Array, Format::Array),
        Some(layout) => (layout, Format::Packed),
        None => Thin::detect(rows)
            .map(thin)
            .or_else(|| Separator::detect(rows).map(separated))
            .unwrap_or_default(),
    }
}

/// The margin of a maze pasted from code. One space could be a missing left side, unless spaces
/// are no floor here.
fn indent(rows: &[&[char]]) -> usize {
    let margin = |row: &&[char]| row.iter().take_while(|&&glyph| is_blank(glyph)).count();
    let indent = rows.iter().map(margin).min().unwrap_or(0);
    let has_left_side = rows.iter().all(|row| margin(row) == indent);
    let is_margin = indent > 1 || rows[0][0] == '\t' || has_visible_floor(rows);
    if has_left_side && is_margin && (rows.len() > 1 || rows[0][0] == '\t') { indent } else { 0 }
}

fn has_visible_floor(rows: &[&[char]]) -> bool {
    let glyphs = || rows.iter().copied().flatten();
    glyphs().filter(|&&glyph| glyph != ' ' && FLOORS.contains(glyph)).count() * 8
        >= glyphs().count()
}

/// Spaces for floor, and no wall down both sides that a row of spaces would cut.
fn is_open_field(rows: &[&[char]]) -> bool {
    let widest = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let open_ended =
        rows.iter().filter(|row| row.first() == Some(&' ') || row.len() < widest).count();
    open_ended * 3 > rows.len() && !has_visible_floor(rows)
}

/// `10x10` in a title.
fn is_times(line: &str, first: &Number, second: &Number) -> bool {
    matches!(
        line[first.span.end.byte as usize..second.span.start.byte as usize].trim(),
        "x" | "X" | "×"
    )
}
