//! Edits that change the size of rows or of the grid.

use super::paint::Editor;
use super::plan::{Goal, Plan, Refusal};
use crate::maze::{BitGrid, Cell, Walls};
use crate::notation::block::Form;
use crate::notation::legend::Role;
use crate::notation::reading::Reading;
use crate::settings::Language;
use crate::text::{Edit, Span};

impl Reading {
    /// How many cells a row has. Blanks at its end count only where they are the floor.
    pub fn row_len(&self, row: u32) -> u32 {
        let row = &self.grid.rows[row as usize];
        if self.legend.floor_is_blank() { row.len } else { row.filled }
    }
}

impl Editor<'_> {
    fn spans(self, row: u32) -> Vec<Span> {
        self.reading.grid.cells_in(self.text, row, 0..u32::MAX).map(|it| it.1).collect()
    }

    /// Whether rows and columns can be added and taken out as text.
    pub fn can_resize(self) -> bool {
        // A program that declares a size has it in other places too.
        let is_fixed = self.reading.block.literal.as_ref().is_some_and(|it| {
            (it.is_sized && (self.is_compiled() || it.size.is_none()))
                || (it.is_flat && (self.is_compiled() || it.size.is_some()))
        });
        self.reading.grid.shape.format.is_linewise()
            && !is_fixed
            && !self.may_hide_size()
            && !self.has_mixed_quotes()
    }

    /// A macro, a field or a named type has its size elsewhere, so only a type that is plainly
    /// open-ended may grow.
    fn may_hide_size(self) -> bool {
        const OPEN_ENDED: [&str; 6] = ["[]", "[,]", "*", "vec", "list", "str"];
        let block = &self.reading.block;
        let has_sized_types =
            block.language.is_some_and(|it| !matches!(it, Language::Python | Language::JavaScript));
        let declaration = self.text.part(block.top(), 0..200).to_lowercase();
        has_sized_types
            && block.literal.as_ref().is_some_and(|it| it.form != Form::Text)
            && !OPEN_ENDED.iter().any(|it| declaration.replace("struct", "").contains(it))
    }

    /// Fills short rows up to the grid's width. A thin-walled maze gets its sides back too.
    pub fn pad_rows(self, rows: impl Iterator<Item = u32>, role: Role) -> Result<Plan, Refusal> {
        let (reading, maze) = (self.reading, self.reading.maze());
        let is_side =
            |cell: Cell| reading.grid.rows[cell.row as usize].absent && maze.open.on_ring(cell);
        let lacking = rows.flat_map(|row| {
            (reading.row_len(row)..maze.open.cols()).map(move |col| Cell::new(row, col))
        });
        self.painting(lacking.map(|cell| (cell, if is_side(cell) { Role::Wall } else { role })))
    }

    /// Takes a long row's surplus off its end or, to keep the border, from before its first wall or
    /// out of its last floor cells. `None` if that would take more than floor and wall.
    pub fn trim_row(self, index: u32) -> Option<Plan> {
        let (reading, maze) = (self.reading, self.reading.maze());
        let (row, cols, is_thin) = (
            reading.grid.rows[index as usize],
            maze.open.cols() as usize,
            maze.walls == Walls::Thin,
        );
        let role = |glyph: String| {
            reading
                .legend
                .entry(&glyph)
                .filter(|it| !it.is_unknown)
                .map_or(Role::Item, |it| it.role)
        };
        let roles: Vec<Role> = reading
            .grid
            .glyphs_in(self.text, index)
            .into_iter()
            .take(row.filled as usize)
            .map(role)
            .collect();
        let (surplus, spans) =
            (roles.len() - cols, Some(self.spans(index)).filter(|it| it.len() >= roles.len())?);
        let plan = |edits| Plan {
            edits,
            goal: Goal { size: Some((maze.open.rows(), cols as u32)), ..Goal::default() },
            ..Plan::default()
        };
        let is_plain = roles[cols..].iter().all(|role| matches!(role, Role::Wall | Role::Floor));
        let keeps_side = roles[cols - 1] == Role::Wall || !reading.is_bordered() || is_thin;
        let is_indented = roles[..surplus].iter().all(|&role| role == Role::Floor)
            && [roles[surplus], roles[roles.len() - 1]] == [Role::Wall; 2];
        if is_indented && reading.is_bordered() && !is_thin {
            return Some(plan(vec![Edit::replace(
                Span { start: spans[0].start, end: spans[surplus].start },
                "",
            )]));
        }
        let cut: Vec<usize> = match is_plain && keeps_side {
            true => (cols..roles.len()).collect(),
            false => (1..roles.len())
                .rev()
                .filter(|&col| roles[col] == Role::Floor)
                .take(surplus)
                .collect(),
        };
        let remove = |&col: &usize| {
            Edit::replace(Span { start: spans[col - 1].end, end: spans[col].end }, "")
        };
        (cut.len() == surplus && (is_plain || !is_thin))
            .then(|| plan(cut.iter().map(remove).collect()))
    }

    /// Makes the stated size say that the grid has so many rows and columns.
    fn sizing(self, rows: u32, cols: u32) -> Vec<Edit> {
        let numbers =
            self.reading.stated.size.into_iter().flat_map(|size| size.corrected(rows, cols));
        let wrong = numbers.filter(|(number, value)| number.value != *value);
        wrong.map(|(number, value)| Edit::replace(number.span, value.to_string())).collect()
    }

    pub fn correct_size(self) -> Result<Plan, Refusal> {
        let ((rows, cols), plan) = (self.reading.maze().size(), self.painting([])?);
        Ok(Plan { edits: self.sizing(rows, cols), ..plan })
    }

    /// Walls a maze in: thin walls go on the ring, blocks around it. Rows must not be too long.
    pub fn add_border(self) -> Result<Plan, Refusal> {
        let (reading, grid, maze) = (self.reading, &self.reading.grid, self.reading.maze());
        if maze.walls == Walls::Thin {
            return self.set_walls(maze.ring(), true);
        }
        let (rows, cols) = (maze.open.rows(), maze.open.cols());
        let (wall, joiner, row_joiner) =
            (reading.legend.glyph(Role::Wall), self.joiner(), self.row_joiner());
        let (floor, side) =
            (format!("{joiner}{}", reading.legend.glyph(Role::Floor)), self.side(cols + 2));
        let mut edits = self.sizing(rows + 2, cols + 2);
        for (row, index) in grid.rows.iter().zip(0..) {
            let have = row.len.min(cols);
            let cells = grid.run_span(self.text, index, 0..have.max(1));
            let padding = floor.repeat((cols - have) as usize);
            let lead = if have == 0 { "" } else { &joiner };
            let above = if index == 0 { format!("{side}{row_joiner}") } else { String::new() };
            let below =
                if index + 1 == rows { format!("{row_joiner}{side}") } else { String::new() };
            let end = grid.run_span(self.text, index, 0..row.len.max(1)).end;
            edits.push(Edit::insert(cells.start, format!("{above}{wall}{lead}")));
            edits.push(Edit::replace(
                Span { start: cells.end, end },
                format!("{padding}{joiner}{wall}{below}"),
            ));
        }
        let inward = |cell: &Cell| Cell::new(cell.row + 1, cell.col + 1);
        let open = BitGrid::from_fn(rows + 2, cols + 2, |it| {
            maze.open.get(Cell::new(it.row.wrapping_sub(1), it.col.wrapping_sub(1)))
        });
        let exits =
            Some(maze.exits.iter().map(inward).collect::<Vec<_>>()).filter(|it| !it.is_empty());
        Ok(Plan {
            edits,
            goal: Goal {
                open: Some(open),
                start: maze.start.as_ref().map(inward),
                exits,
                ..Goal::default()
            },
            ..Plan::default()
        })
    }

    /// Appends a row of walls.
    pub fn add_bottom(self) -> Plan {
        let (reading, open) = (self.reading, &self.reading.maze().open);
        let (rows, cols) = (open.rows(), open.cols());
        let end = reading.grid.run_span(self.text, rows - 1, 0..u32::MAX).end;
        let mut edits = vec![Edit::insert(end, self.row_joiner() + &self.side(cols))];
        if reading
            .stated
            .size
            .is_some_and(|size| size.fits(rows, cols) && !size.fits(rows + 1, cols))
        {
            edits.extend(self.sizing(rows + 1, cols));
        }
        let open = BitGrid::from_fn(rows + 1, cols, |cell| open.get(cell));
        Plan { edits, goal: Goal { open: Some(open), ..Goal::default() }, ..Plan::default() }
    }

    fn side(self, cols: u32) -> String {
        vec![self.reading.legend.glyph(Role::Wall); cols as usize].join(&self.joiner())
    }

    /// What stands between two cells of a row, such as `', '`.
    fn joiner(self) -> String {
        let spans = self
            .reading
            .grid
            .rows
            .iter()
            .position(|row| row.len > 1)
            .map(|row| self.spans(row as u32))
            .unwrap_or_default();
        spans
            .get(..2)
            .map(|it| self.text.slice(Span { start: it[0].end, end: it[1].start }).into_owned())
            .unwrap_or_default()
    }

    /// What stands between the last cell of a row and the first of the next, such as `},\n  {`.
    fn row_joiner(self) -> String {
        let (grid, text) = (&self.reading.grid, self.text);
        let between = (1..grid.rows.len() as u32).find_map(|below| {
            let last = grid.rows[below as usize - 1].len.checked_sub(1)?;
            let start = grid.span(text, Cell::new(below - 1, last)).end;
            Some(text.slice(Span { start, end: grid.span(text, Cell::new(below, 0)).start }))
        });
        let Some(between) = between else { return text.newline().to_owned() };
        let mut lines = between.split(['\r', '\n']).map(|line| match line.find(['/', '#']) {
            Some(comment) => line[..comment].trim_end(),
            None => line,
        });
        // Comments and empty lines between the two are not copied, but a bracket on its own is.
        let (first, last) = (lines.next(), lines.next_back());
        let brackets = lines.filter(|line| line.trim_start().starts_with(['{', '}', '[', ']']));
        first.into_iter().chain(brackets).chain(last).collect::<Vec<_>>().join(text.newline())
    }
}
