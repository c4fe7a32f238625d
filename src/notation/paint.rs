//! Writes glyphs into cells, and changes no other byte.

use std::borrow::Cow;
use std::ops::Range;

use super::glyph::EMPTY;
use super::layout::Format;
use super::layout::separated::Separator;
use super::legend::Role;
use super::place::Locator;
use super::reading::Reading;
use crate::maze::Cell;
use crate::text::{Edit, Lines};

/// Why an edit is not made, as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

impl Refusal {
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

impl Reading {
    /// Writes the glyphs of roles into cells, which must come in reading order: one edit a row.
    pub fn paint(
        &self,
        text: &dyn Lines,
        cells: impl IntoIterator<Item = (Cell, Role)>,
    ) -> Vec<Edit> {
        let mut cells = cells.into_iter().peekable();
        let mut edits = Vec::new();
        let mut changes = Vec::new();
        while let Some(&(Cell { row, .. }, _)) = cells.peek() {
            crate::cancel::checkpoint();
            changes.clear();
            while let Some((cell, role)) = cells.next_if(|it| it.0.row == row) {
                changes.push((cell.col, self.legend().glyph(role)));
            }
            edits.extend(self.paint_row(text, row, &changes));
        }
        edits
    }

    /// A row's text, `old`, with glyphs written into some of its columns.
    fn painted(&self, text: &dyn Lines, index: u32, old: &str, changes: &[(u32, char)]) -> String {
        let row = self.rows[index as usize];
        let format = self.outline.shape.format;
        let mut padded = Cow::from(old);
        if let Some(&(last, _)) = changes.last().filter(|last| last.0 + 1 >= row.len) {
            self.extend(text, padded.to_mut(), index, last);
        }

        if format == Format::Packed && padded.is_ascii() && changes.iter().all(|it| it.1.is_ascii())
        {
            let mut bytes = padded.into_owned().into_bytes();
            changes.iter().for_each(|&(col, glyph)| bytes[col as usize] = glyph as u8);
            return String::from_utf8(bytes).expect("ASCII in ASCII");
        }

        let mut new = String::with_capacity(padded.len());
        let (mut changes, mut col, mut copied) = (changes.iter().peekable(), 0, 0);
        format.scan(&padded, |_, slot| {
            if let Some(&(_, glyph)) = changes.next_if(|change| change.0 == col) {
                new.push_str(&padded[copied..slot.start]);
                copied = slot.end;
                match format {
                    Format::Thin(thin) => thin.spell((index, col), glyph, &padded[slot], &mut new),
                    // Two glyphs in one slot of a spaced row have swallowed a separator.
                    Format::Separated(Separator::Space) if padded[slot].chars().count() > 1 => {
                        new.extend([glyph, ' '])
                    }
                    _ if glyph == EMPTY => {}
                    _ => new.push(glyph),
                }
            }
            col += 1;
        });
        new.push_str(&padded[copied..]);
        new
    }

    /// A window of the grid as it would read with other roles, in the file's own layout.
    pub fn excerpt(
        &self,
        text: &dyn Lines,
        rows: Range<u32>,
        cols: Range<u32>,
        role: impl Fn(Cell) -> Role,
    ) -> Vec<String> {
        let format = self.outline.shape.format;
        let line = |row: u32| {
            let roles = cols.clone().map(|col| Cell::new(row, col)).map(|cell| (cell, role(cell)));
            let changed = roles.filter(|&(cell, role)| {
                role != self.role_at(cell) || matches!(role, Role::Path | Role::DeadEnd)
            });
            let changes: Vec<_> =
                changed.map(|(cell, role)| (cell.col, self.legend().glyph(role))).collect();
            let new = self.painted(text, row, &text.slice(self.rows[row as usize].span), &changes);
            let slots = format.slots(&new);
            let shown = slots
                .get(cols.start as usize..slots.len().min(cols.end as usize))
                .unwrap_or_default();
            match (format, shown.first().zip(shown.last())) {
                (Format::Array, _) => shown.iter().map(|slot| &new[slot.clone()]).collect(),
                (_, Some((first, last))) => new[first.start..last.end].to_owned(),
                _ => String::new(),
            }
        };
        rows.map(line).collect()
    }

    fn paint_row(&self, text: &dyn Lines, index: u32, changes: &[(u32, char)]) -> Option<Edit> {
        let row = self.rows[index as usize];
        let old = text.slice(row.span);
        let new = self.painted(text, index, &old, changes);
        if row.absent {
            let indent = text.part(
                row.span.start.line,
                0..self.rows[index.saturating_sub(1).max(u32::from(index == 0)) as usize]
                    .span
                    .start
                    .byte as usize,
            );
            let newline = text.newline();
            let is_last = index as usize + 1 == self.rows.len();
            let line = if is_last {
                format!("{newline}{indent}{new}")
            } else {
                format!("{new}{newline}{indent}")
            };
            return Some(Edit::insert(row.span.start, line));
        }
        let same =
            |pairs: &mut dyn Iterator<Item = (u8, u8)>| pairs.take_while(|(a, b)| a == b).count();
        let start = old.floor_char_boundary(same(&mut old.bytes().zip(new.bytes())));
        let tail = same(&mut old[start..].bytes().rev().zip(new[start..].bytes().rev()));
        let tail = old.len() - old.ceil_char_boundary(old.len() - tail);
        let span = Locator::new(text, row.span).span(start..old.len() - tail);
        (*old != new).then(|| Edit::replace(span, &new[start..new.len() - tail]))
    }

    /// Lengthens a row's text with floor until it has the cell `col`.
    fn extend(&self, text: &dyn Lines, row: &mut String, index: u32, col: u32) {
        let format = self.outline.shape.format;
        if let Format::Thin(thin) = format {
            return thin.extend(row, index, col);
        }
        let have = self.rows[index as usize].len;
        if have > col {
            return;
        }
        let joiner = self.joiner(text);
        let floor = match self.legend().glyph(Role::Floor) {
            EMPTY => ' ',
            floor => floor,
        };
        let cells = format!("{joiner}{floor}").repeat((col + 1 - have) as usize);
        match format.slots(row).last() {
            Some(last) => row.insert_str(last.end, &cells),
            None => row.push_str(&cells[joiner.len()..]),
        }
    }

    /// What stands between two cells of a row, such as `', '`.
    pub(super) fn joiner(&self, text: &dyn Lines) -> String {
        let between = self.rows.iter().find(|row| row.len > 1).and_then(|row| {
            let row = text.slice(row.span);
            let slots = self.outline.shape.format.slots(&row);
            Some(row[slots.first()?.end..slots.get(1)?.start].to_owned())
        });
        between.unwrap_or_default()
    }
}
