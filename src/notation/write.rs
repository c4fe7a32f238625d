//! Edits that change some cells and no other byte.

use std::borrow::Cow;
use std::ops::Range;

use super::endpoints::Source;
use super::glyph::EMPTY;
use super::layout::Format;
use super::layout::separated::Separator;
use super::legend::Role;
use super::place::Locator;
use super::reading::Reading;
use crate::maze::{BitGrid, Cell, Coords, Path};
use crate::settings::Layout;
use crate::solve::Search;
use crate::text::{Edit, Lines, apply};

/// Why an edit is not made, as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

impl Refusal {
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

/// The marks that a text should have. The default has none.
#[derive(Clone, Copy, Default)]
pub struct Drawing<'a> {
    pub path: Option<&'a Path>,
    pub dead_ends: Option<&'a BitGrid>,
}

impl<'a> Drawing<'a> {
    pub fn of(search: &'a Search) -> Self {
        Self { path: search.path.as_ref(), dead_ends: Some(&search.dead_ends) }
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

    /// Replaces the marks in the text with `drawing`. Nothing is read back: see [`Self::draw`].
    pub fn sketch(&self, text: &dyn Lines, drawing: Drawing) -> Vec<Edit> {
        let maze = self.maze();
        let path = drawing.path.map_or_else(|| maze.open.blank(), |path| path.to_grid(&maze.open));
        // A lone `@` would read as a start.
        let dead_ends = drawing
            .dead_ends
            .filter(|cells| drawing.path.is_some() || cells.cells().nth(1).is_some());

        let mut touched = path.clone();
        [&self.board.path, &self.board.dead_ends]
            .into_iter()
            .chain(dead_ends)
            .for_each(|it| touched.add(it));
        self.board
            .starts
            .iter()
            .chain(&self.board.exits)
            .for_each(|&marker| touched.set(marker, false));
        let role = |cell| match (path.get(cell), dead_ends.is_some_and(|it| it.get(cell))) {
            (true, _) => Role::Path,
            (false, true) => Role::DeadEnd,
            (false, false) => Role::Floor,
        };
        self.paint(text, touched.cells().map(|cell| (cell, role(cell))))
    }

    /// Like [`Self::sketch`], but refuses unless the result reads as the same maze, with marks that
    /// can be cleared again.
    pub fn draw(&self, text: &dyn Lines, drawing: Drawing) -> Result<Vec<Edit>, Refusal> {
        let edits = self.sketch(text, drawing);
        if edits.is_empty() {
            return Ok(edits);
        }
        let result = apply(text, &edits);
        let after = Self::new(&result, self.config.clone());
        let terrain = |reading: &Self| reading.census.count('G') + reading.census.count('S');
        if self.layout() == Layout::MovingAi && terrain(&after) != terrain(self) {
            return Err(Refusal::new(
                "the marks would paint over `G` or `S` terrain, which clearing could not bring back",
            ));
        }
        let written = drawing
            .path
            .into_iter()
            .flat_map(Path::cells)
            .find(|&cell| !self.board.is_marker(cell));
        let is_same = after.maze() == self.maze() && after.board.unknown == self.board.unknown;
        if is_same && written.is_none_or(|cell| after.board.path.get(cell)) {
            return Ok(edits);
        }
        Err(Refusal::new(
            "with those marks the file would read as a different maze; say what its glyphs mean in a \
             comment such as `// maze: wall=# floor=. layout=packed`",
        ))
    }

    /// Sets or removes walls. Endpoints, posts and rooms of thin mazes stay as they are.
    pub fn set_walls(
        &self,
        text: &dyn Lines,
        cells: impl IntoIterator<Item = Cell>,
        wall: bool,
    ) -> Vec<Edit> {
        let maze = self.maze();
        let can_change = |&cell: &Cell| {
            let is_slot = maze.can_hold_wall(cell);
            let is_own = self.board.is_marker(cell) || self.board.is_unknown(cell);
            maze.open.in_bounds(cell) && maze.open.get(cell) == wall && is_slot && !is_own
        };
        let mut cells: Vec<Cell> = cells.into_iter().filter(can_change).collect();
        cells.sort_unstable();
        cells.dedup();
        let role = if wall { Role::Wall } else { Role::Floor };
        self.paint(text, cells.into_iter().map(|cell| (cell, role)))
    }

    /// Puts the start or the exit on `cells`, in the way that the file already says where it is:
    /// by glyph or by setting. The other endpoint stays, so it is written in if it was assumed.
    pub fn place(
        &self,
        text: &dyn Lines,
        role: Role,
        cells: &[Cell],
    ) -> Result<Vec<Edit>, Refusal> {
        let (maze, sources) = (self.maze(), self.endpoints());
        if cells.iter().any(|&cell| !maze.open.in_bounds(cell) || !maze.is_room(cell)) {
            return Err(Refusal::new("a start or an exit must be in a room"));
        }
        let start: Vec<Cell> = maze.start.into_iter().collect();
        let ends = [
            (Role::Start, "start", sources.start, &start),
            (Role::Exit, "exit", sources.exit, &maze.exits),
        ];
        let mut paint = std::collections::BTreeMap::new();
        let mut settings = Vec::new();
        for (end, key, source, current) in ends {
            let goes_in_comment = source == Some(Source::Set) || self.layout() == Layout::MovingAi;
            if end != role {
                let is_displaced = cells.iter().any(|cell| current.contains(cell));
                if is_displaced && source.is_some_and(Source::is_written) {
                    return Err(Refusal::new(format!("the {key} is there already")));
                }
                let is_kept = |cell: &&Cell| maze.open.get(**cell) && !cells.contains(cell);
                // Gaps stay exits for as long as a start is written.
                let would_be_lost = source == Some(Source::Position)
                    || (source == Some(Source::Gap) && sources.start == source);
                let assumed = current.iter().filter(is_kept).filter(|_| would_be_lost);
                paint.extend(assumed.map(|&cell| (cell, end)));
            } else if goes_in_comment {
                let typed = |&cell: &Cell| {
                    let Coords(row, col) = maze.coords(cell);
                    format!("{},{}", row + maze.origin, col + maze.origin)
                };
                settings.push((key, cells.iter().map(typed).collect::<Vec<_>>().join(";")));
                paint.extend(
                    cells
                        .iter()
                        .filter(|&&cell| !maze.open.get(cell))
                        .map(|&cell| (cell, Role::Floor)),
                );
            } else {
                paint.extend(self.markers(end).iter().map(|&cell| (cell, self.vacant_role(cell))));
                paint.extend(cells.iter().map(|&cell| (cell, end)));
            }
        }
        if paint.keys().any(|&cell| self.board.is_unknown(cell)) {
            return Err(Refusal::new("that would erase a glyph that maze-lsp doesn't know"));
        }
        Ok([self.set(text, &settings), self.paint(text, paint)].concat())
    }

    /// What an endpoint leaves behind: floor, or wall where floor would be a gap in the border.
    pub fn vacant_role(&self, cell: Cell) -> Role {
        if self.maze().open.on_ring(cell) && self.is_bordered() { Role::Wall } else { Role::Floor }
    }

    /// Gives settings these values in the file's `// maze:` comment.
    pub fn set(&self, text: &dyn Lines, values: &[(&str, String)]) -> Vec<Edit> {
        self.comments.set(text, values)
    }
}
