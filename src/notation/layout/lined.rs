//! Layouts in which each row has text of its own, and each cell a slot in it.

use std::borrow::Cow;
use std::fmt::Debug;
use std::ops::Range;

use super::format::{Format, Page, Row};
use super::palette::Coder;
use crate::maze::{BitGrid, Cell};
use crate::notation::glyph::is_blank;
use crate::settings::Layout;
use crate::text::{Edit, Lines, Pos, Span};

pub trait Lined: Debug + PartialEq + Send + Sync + Sized + 'static {
    /// Whether the cells of an ASCII row are its bytes.
    const IS_BYTEWISE: bool = false;

    fn layout(&self) -> Layout;

    /// Calls `visit` with each cell's glyph and its slot: the bytes that an edit would replace.
    fn scan(&self, row: &str, visit: impl FnMut(&str, Range<usize>));

    /// A fast path: fills `codes` from an ASCII row as `scan` would, or says that it can't.
    fn gather(&self, _row: &[u8], _codes: &mut Vec<u8>) -> bool {
        false
    }

    /// See [`Format::rows`].
    fn arrange(
        &self,
        _: &dyn Lines,
        _above: &[Row],
        lines: Vec<Span>,
        _next: Option<&Row>,
    ) -> Vec<Row> {
        lines.into_iter().map(Row::new).collect()
    }

    /// Writes `glyph` in place of the slot `old`.
    fn spell(&self, _: Cell, glyph: &str, _old: &str, out: &mut String) {
        out.push_str(glyph);
    }

    /// Lengthens a row's text with floor until it has the cell `last`.
    fn lengthen(&self, page: Page, row: &mut String, last: Cell, floor: &str) {
        let lacking = (last.col + 1).saturating_sub(page.rows[last.row as usize].len);
        if lacking > 0 {
            let joiner = joiner(self, page);
            let cells = format!("{joiner}{floor}").repeat(lacking as usize);
            match slots(self, row).last() {
                Some(last) => row.insert_str(last.end, &cells),
                None => row.push_str(&cells[joiner.len()..]),
            }
        }
    }

    /// See [`Format::rewrite`].
    fn write_cells(
        &self,
        page: Page,
        _open: &BitGrid,
        floor: &str,
        changes: &mut dyn Iterator<Item = (Cell, &str)>,
    ) -> Vec<Edit> {
        rewrite(self, page, floor, changes)
    }
}

impl<T: Lined> Format for T {
    fn layout(&self) -> Layout {
        Lined::layout(self)
    }

    fn is_linewise(&self) -> bool {
        true
    }

    fn rows(
        &self,
        text: &dyn Lines,
        above: &[Row],
        lines: Vec<Span>,
        next: Option<&Row>,
    ) -> Vec<Row> {
        self.arrange(text, above, lines, next)
    }

    fn decode(&self, page: Page, row: u32, coder: &mut Coder) {
        let row = page.row(row);
        if !(row.is_ascii() && self.gather(row.as_bytes(), &mut coder.codes)) {
            coder.codes.clear();
            self.scan(&row, |glyph, _| coder.push(glyph));
        }
    }

    fn is_bytewise(&self, Row { span, len, .. }: &Row) -> bool {
        T::IS_BYTEWISE
            && span.start.line == span.end.line
            && span.end.byte - span.start.byte == *len
    }

    fn locate(&self, page: Page, row: u32) -> Vec<Span> {
        let Row { span, len, .. } = page.rows[row as usize];
        let (mut locator, mut spans) =
            (Locator::new(page.text, span), Vec::with_capacity(len as usize));
        self.scan(&page.row(row), |_, slot| spans.push(locator.span(slot)));
        spans
    }

    fn span(&self, page: Page, row: u32, cols: Range<u32>) -> Span {
        let mut bytes = cols.start as usize..cols.end as usize;
        if !self.is_bytewise(&page.rows[row as usize]) {
            let mut col = 0;
            self.scan(&page.row(row), |_, slot| {
                bytes.start = if col == cols.start { slot.start } else { bytes.start };
                col += 1;
                bytes.end = if col == cols.end { slot.end } else { bytes.end };
            });
        }
        Locator::new(page.text, page.rows[row as usize].span).span(bytes)
    }

    fn count_blanks(&self, line: &str) -> (u32, u32) {
        let (mut cells, mut blanks) = (0, 0);
        self.scan(line, |glyph, _| {
            (cells, blanks) = (cells + 1, blanks + u32::from(glyph.chars().all(is_blank)))
        });
        (cells, blanks)
    }

    fn rewrite(
        &self,
        page: Page,
        open: &BitGrid,
        floor: &str,
        changes: &mut dyn Iterator<Item = (Cell, &str)>,
    ) -> Vec<Edit> {
        self.write_cells(page, open, floor, changes)
    }
}

fn slots(layout: &impl Lined, row: &str) -> Vec<Range<usize>> {
    let mut slots = Vec::new();
    layout.scan(row, |_, slot| slots.push(slot));
    slots
}

/// What stands between two cells of a row, such as `', '`.
fn joiner(layout: &impl Lined, page: Page) -> String {
    let between = page.rows.iter().find(|row| row.len > 1).and_then(|row| {
        let row = page.text.slice(row.span);
        let slots = slots(layout, &row);
        Some(row[slots.first()?.end..slots.get(1)?.start].to_owned())
    });
    between.unwrap_or_default()
}

/// One edit for each row that changes.
pub fn rewrite(
    layout: &impl Lined,
    page: Page,
    floor: &str,
    changes: &mut dyn Iterator<Item = (Cell, &str)>,
) -> Vec<Edit> {
    let mut changes = changes.peekable();
    let (mut edits, mut in_row) = (Vec::new(), Vec::new());
    while let Some(&(Cell { row, .. }, _)) = changes.peek() {
        crate::cancel::checkpoint();
        in_row.clear();
        while let Some(change) = changes.next_if(|it| it.0.row == row) {
            in_row.push(change);
        }
        let old = page.row(row);
        let new = rewritten(layout, page, &old, floor, &in_row);
        edits.extend(if page.rows[row as usize].absent {
            Some(new_line(page, row as usize, &new))
        } else {
            difference(page.text, page.rows[row as usize].span, &old, &new)
        });
    }
    edits
}

fn rewritten<T: Lined>(
    layout: &T,
    page: Page,
    old: &str,
    floor: &str,
    changes: &[(Cell, &str)],
) -> String {
    let mut padded = Cow::from(old);
    if let Some(&(last, _)) =
        changes.last().filter(|it| it.0.col + 1 >= page.rows[it.0.row as usize].len)
    {
        layout.lengthen(page, padded.to_mut(), last, floor);
    }
    if T::IS_BYTEWISE && padded.is_ascii() && changes.iter().all(|it| it.1.len() == 1) {
        let mut bytes = padded.into_owned().into_bytes();
        changes.iter().for_each(|&(cell, glyph)| bytes[cell.col as usize] = glyph.as_bytes()[0]);
        return String::from_utf8(bytes).expect("ASCII in ASCII");
    }
    let mut new = String::with_capacity(padded.len());
    let (mut changes, mut col, mut copied) = (changes.iter().peekable(), 0, 0);
    layout.scan(&padded, |_, slot| {
        if let Some(&(cell, glyph)) = changes.next_if(|change| change.0.col == col) {
            new.push_str(&padded[copied..slot.start]);
            copied = slot.end;
            layout.spell(cell, glyph, &padded[slot], &mut new);
        }
        col += 1;
    });
    new + &padded[copied..]
}

/// The line of an absent row, indented like its neighbour.
fn new_line(page: Page, index: usize, row: &str) -> Edit {
    let (at, neighbour) = (page.rows[index].span.start, page.rows[index.abs_diff(1)].span.start);
    let (indent, newline) =
        (page.text.part(neighbour.line, 0..neighbour.byte as usize), page.text.newline());
    let is_last = index + 1 == page.rows.len();
    Edit::insert(
        at,
        if is_last { format!("{newline}{indent}{row}") } else { format!("{row}{newline}{indent}") },
    )
}

/// The least edit that turns the text of `span` from `old` into `new`.
pub fn difference(text: &dyn Lines, span: Span, old: &str, new: &str) -> Option<Edit> {
    let same =
        |pairs: &mut dyn Iterator<Item = (u8, u8)>| pairs.take_while(|(a, b)| a == b).count();
    let start = old.floor_char_boundary(same(&mut old.bytes().zip(new.bytes())));
    let tail = same(&mut old[start..].bytes().rev().zip(new[start..].bytes().rev()));
    let tail = old.len() - old.ceil_char_boundary(old.len() - tail);
    let span = Locator::new(text, span).span(start..old.len() - tail);
    (old != new).then(|| Edit::replace(span, &new[start..new.len() - tail]))
}

/// Turns offsets into a row's text into positions. Only an array's row can have several lines.
struct Locator<'a> {
    text: &'a dyn Lines,
    line_start: Pos,
    offset: usize,
    last_line: u32,
}

impl<'a> Locator<'a> {
    fn new(text: &'a dyn Lines, row: Span) -> Self {
        Self { text, line_start: row.start, offset: 0, last_line: row.end.line }
    }

    /// Offsets must be asked for in rising order.
    fn pos(&mut self, offset: usize) -> Pos {
        while self.line_start.line < self.last_line {
            let Pos { line, byte } = self.line_start;
            let next = self.offset + self.text.line_len(line) + self.text.line_end(line).len()
                - byte as usize;
            if offset < next {
                break;
            }
            (self.line_start, self.offset) = (Pos::new(line + 1, 0), next);
        }
        Pos::new(self.line_start.line, self.line_start.byte as usize + offset - self.offset)
    }

    fn span(&mut self, bytes: Range<usize>) -> Span {
        Span { start: self.pos(bytes.start), end: self.pos(bytes.end) }
    }
}
