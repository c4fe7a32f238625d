//! Edits that change the size of rows or of the grid.

use super::border::ring;
use super::legend::Role;
use super::paint::Refusal;
use super::reading::Reading;
use crate::maze::Cell;
use crate::text::{Edit, Lines, Span, apply};

impl Reading {
    /// How many cells a row has. Blanks at its end count only where they are the floor.
    pub fn row_len(&self, row: u32) -> u32 {
        let row = &self.rows[row as usize];
        if self.legend().floor_is_blank() { row.len } else { row.filled }
    }

    /// Fills a short row up to the grid's width. A thin-walled maze gets its sides back too.
    pub fn pad_row(&self, text: &dyn Lines, row: u32, role: Role) -> Vec<Edit> {
        let maze = self.maze();
        let is_side = |cell| self.rows[row as usize].absent && maze.open.on_ring(cell);
        let lacking = (self.row_len(row)..maze.open.cols()).map(|col| Cell::new(row, col));
        self.paint(text, lacking.map(|cell| (cell, if is_side(cell) { Role::Wall } else { role })))
    }

    /// Takes a long row's surplus off its end or, to keep the border, from before its first wall or
    /// out of its last floor cells. `None` if that would take more than floor and wall.
    pub fn trim_row(&self, text: &dyn Lines, index: u32) -> Option<Vec<Edit>> {
        let (row, cols) = (self.rows[index as usize], self.maze().open.cols() as usize);
        let format = self.outline.shape.format;
        let mut roles = Vec::new();
        format.scan(&text.slice(row.span), |glyph, _| roles.push(self.legend().role(glyph)));
        roles.truncate(row.filled as usize);
        let surplus = roles.len() - cols;
        let is_plain = roles[cols..].iter().all(|role| matches!(role, Role::Wall | Role::Floor));
        let keeps_side = roles[cols - 1] == Role::Wall || !self.is_bordered() || format.is_thin();
        let spans = self.cell_spans(text, index);
        let is_indented = roles[..surplus].iter().all(|&role| role == Role::Floor)
            && [roles[surplus], roles[roles.len() - 1]] == [Role::Wall; 2];
        if is_indented && self.is_bordered() && !format.is_thin() {
            return Some(vec![Edit::replace(
                Span { start: spans[0].start, end: spans[surplus].start },
                "",
            )]);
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
        let is_safe = is_plain || !(roles[cols..].contains(&Role::Unknown) || format.is_thin());
        (cut.len() == surplus && is_safe).then(|| cut.iter().map(remove).collect())
    }

    /// Makes the size line say that the grid has so many rows and columns.
    pub fn correct_size(&self, rows: u32, cols: u32) -> Vec<Edit> {
        let numbers = self.outline.size.into_iter().flat_map(|size| size.corrected(rows, cols));
        let wrong = numbers.filter(|(number, value)| number.value != *value);
        wrong.map(|(number, value)| Edit::replace(number.span, value.to_string())).collect()
    }

    /// Walls a maze in: thin walls go on the ring, blocks around it. Rows must not be too long.
    pub fn add_border(&self, text: &dyn Lines) -> Result<Vec<Edit>, Refusal> {
        let maze = self.maze();
        if self.outline.shape.format.is_thin() {
            return Ok(self.set_walls(text, ring(maze), true));
        }
        let (rows, cols) = (maze.open.rows(), maze.open.cols());
        let (wall, joiner) = (self.legend().glyph(Role::Wall), self.joiner(text));
        let floor = format!("{joiner}{}", self.legend().glyph(Role::Floor))
            .replace(super::glyph::EMPTY, "");
        let side = self.side(text, cols + 2);
        let row_joiner = self.row_joiner(text);

        let mut edits = Vec::new();
        for (row, index) in self.rows.iter().zip(0..) {
            let have = row.len.min(cols);
            let cells = self.run_span(text, index, 0..have.max(1));
            let padding = floor.repeat((cols - have) as usize);
            let lead = if have == 0 { "" } else { &joiner };
            let above = if index == 0 { format!("{side}{row_joiner}") } else { String::new() };
            let below =
                if index + 1 == rows { format!("{row_joiner}{side}") } else { String::new() };
            let blanks_past = self.run_span(text, index, 0..row.len.max(1)).end;
            edits.push(Edit::insert(cells.start, format!("{above}{wall}{lead}")));
            edits.push(Edit::replace(
                Span { start: cells.end, end: blanks_past },
                format!("{padding}{joiner}{wall}{below}"),
            ));
        }
        if self.outline.size.is_some_and(|size| !size.fits(rows + 2, cols + 2)) {
            edits.extend(self.correct_size(rows + 2, cols + 2));
        }
        self.if_resized(text, edits, (rows + 2, cols + 2))
    }

    /// Appends a row of walls.
    pub fn add_bottom(&self, text: &dyn Lines) -> Result<Vec<Edit>, Refusal> {
        let (rows, cols) = (self.maze().open.rows(), self.maze().open.cols());
        let end = self.run_span(text, rows - 1, 0..u32::MAX).end;
        let mut edits = vec![Edit::insert(end, self.row_joiner(text) + &self.side(text, cols))];
        if self.outline.size.is_some_and(|size| size.fits(rows, cols) && !size.fits(rows + 1, cols))
        {
            edits.extend(self.correct_size(rows + 1, cols));
        }
        self.if_resized(text, edits, (rows + 1, cols))
    }

    /// New rows are modelled on the old ones, which an odd literal may not allow.
    fn if_resized(
        &self,
        text: &dyn Lines,
        edits: Vec<Edit>,
        size: (u32, u32),
    ) -> Result<Vec<Edit>, Refusal> {
        let after = Self::new(&apply(text, &edits), self.config.clone());
        match after.maze().size() == size && after.layout() == self.layout() {
            true => Ok(edits),
            false => Err(Refusal::new("there is no row here to model a new one on")),
        }
    }

    fn side(&self, text: &dyn Lines, cols: u32) -> String {
        vec![self.legend().glyph(Role::Wall).to_string(); cols as usize].join(&self.joiner(text))
    }

    /// What stands between the last cell of a row and the first of the next, such as `},\n  {`.
    fn row_joiner(&self, text: &dyn Lines) -> String {
        let between = (1..self.rows.len() as u32).find_map(|below| {
            let last = self.rows[below as usize - 1].len.checked_sub(1)?;
            let start = self.span(text, Cell::new(below - 1, last)).end;
            Some(text.slice(Span { start, end: self.span(text, Cell::new(below, 0)).start }))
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
