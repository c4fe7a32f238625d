//! Gathers rows of cells into lists.

use super::piece::{Caption, CellList, Content, Piece, Topic};
use super::row::{Axes, Notation, Row, Tuple};
use crate::maze::Maze;
use crate::verify::place::{Place, cell_of, is_exit, is_start, shifted, touch};

/// A caption names the start and the exit at most. More cells are a list.
pub const CAPTION_CELLS: usize = 2;
/// A list's first and last lines may be worded apart from the rest: "Start at", "Reached".
const MOST_SEAMS: u32 = 2;

#[derive(Clone, Copy)]
struct Entry {
    tuple: Tuple,
    line: u32,
    /// How many cells its line has, if it is the first of them, and otherwise 0.
    opens: u32,
}

struct List {
    entries: Vec<Entry>,
    notation: Notation,
    caption: Caption,
    axes: Axes,
    /// The words and the number of cells on its last line.
    last_row: (Caption, usize),
    rows: usize,
    rows_with_direction: usize,
    rows_with_words: usize,
    names_an_end: bool,
    is_abridged: bool,
    /// The places where only the cells' touching says that the list goes on.
    seams: u32,
}

pub struct CellReader<'a> {
    maze: &'a Maze,
    list: Option<List>,
    is_interrupted: bool,
    /// The lines of the last few cells in the output.
    last_lines: [u32; CAPTION_CELLS + 1],
}

impl<'a> CellReader<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        Self { maze, list: None, is_interrupted: false, last_lines: [0; _] }
    }

    /// Tells it of a line that is neither blank nor a row.
    pub fn interrupt(&mut self) {
        self.is_interrupted = true;
    }

    /// Whether more cells than a caption's stand below this line.
    pub fn has_cells_below(&self, line: u32) -> bool {
        self.last_lines[0] > line
    }

    pub fn add(&mut self, mut row: Row, above: (Caption, Axes), pieces: &mut Vec<Piece>) {
        if self.list.as_ref().is_some_and(|list| list.notation == Notation::Run) {
            row.end_run();
        }
        // A row without words is no caption, however few cells it has.
        let cells = if row.is_step { usize::MAX } else { row.tuples.len() };
        for _ in 0..cells.min(self.last_lines.len()) {
            self.last_lines.rotate_left(1);
            self.last_lines[CAPTION_CELLS] = row.line;
        }
        if row.label.topic == Topic::Search && row.tuples.len() <= CAPTION_CELLS {
            match pieces.last_mut() {
                Some(Piece { content: Content::Search, lines, .. }) => lines.1 = row.line,
                _ => pieces.push(Piece::on_line(row.line, Content::Search)),
            }
            return self.interrupt();
        }
        let seams = self.list.as_ref().and_then(|list| self.seams_before(&row, list));
        if seams.is_none() {
            self.finish(pieces);
        }
        let list = self.list.get_or_insert_with(|| List::new(&row, above));
        list.seams += seams.unwrap_or(0);
        list.add(row);
        self.is_interrupted = false;
    }

    /// How doubtful it is that `row` continues `list`, unless it doesn't.
    fn seams_before(&self, row: &Row, list: &List) -> Option<u32> {
        let (label, cells) = list.last_row;
        let wraps = row.label.style == 0 && cells > CAPTION_CELLS;
        let is_alike = row.notation == list.notation && (row.label == label || wraps);
        if is_alike && !self.is_interrupted {
            return Some(0);
        }
        let place = |entry: &Entry| self.place(entry.tuple, 0);
        let (first, last) = (place(list.entries.first()?), place(list.entries.last()?));
        let (is_start, is_exit) = (|it| is_start(self.maze, it), |it| is_exit(self.maze, it));
        let next = self.place(row.tuples[0], 0);
        let is_under_way = (is_start(first) && !is_exit(last) && !is_start(next))
            || (is_exit(first) && !is_start(last));
        let is_table = matches!(row.notation, Notation::Table(3..));
        let goes_on = is_under_way
            && (touch(last, next) || (last == next && row.tuples.len() == 2))
            && (row.notation == list.notation || !is_table);
        (goes_on && row.label.topic != Topic::Search).then_some(if self.is_interrupted {
            MOST_SEAMS + 1
        } else {
            1
        })
    }

    /// The row and the column that stand from `column` on, counted from 0.
    fn place(&self, Tuple { numbers, width }: Tuple, column: usize) -> Place {
        let at = column.min(usize::from(width) - 2);
        shifted((numbers[at], numbers[at + 1]), -(self.maze.origin as i32))
    }

    pub fn finish(&mut self, pieces: &mut Vec<Piece>) {
        let Some(list) = self.list.take() else { return };
        if list.entries.len() <= CAPTION_CELLS && list.rows_with_words > 0 {
            return;
        }
        let width = usize::from(list.entries[0].tuple.width);
        let column =
            (0..width - 1).rev().max_by_key(|&column| self.likeness_to_path(&list, column));
        let column = column.unwrap_or(0);
        let place = |entry: &Entry| match self.place(entry.tuple, column) {
            (col, row) if list.axes == Axes::ColumnFirst => (row, col),
            place => place,
        };
        let counts_steps = |at: usize| {
            let differs_by_one =
                |pair: &[Entry]| pair[0].tuple.numbers[at].abs_diff(pair[1].tuple.numbers[at]) == 1;
            list.entries.len() > CAPTION_CELLS && list.entries.windows(2).all(differs_by_one)
        };
        let has_directions = 2 * list.rows_with_direction >= list.rows
            || (0..width).any(|at| !(column..column + 2).contains(&at) && !counts_steps(at));
        let is_log = list.rows_with_words > CAPTION_CELLS && list.caption.topic != Topic::Path;

        let mut rest = &list.entries[..];
        while !rest.is_empty() {
            let (entries, next) = rest.split_at(self.first_path(rest, place));
            rest = next;
            let mut places: Vec<Place> = entries.iter().map(place).collect();
            // Many programs print the last cell once more.
            places.pop_if(|&mut last| {
                entries.len() > 1 && last == place(&entries[entries.len() - 2])
            });
            let is_bare = matches!(list.notation, Notation::Table(_) | Notation::Run);
            let is_end = |&place: &Place| is_start(self.maze, place) || is_exit(self.maze, place);
            let is_caption = places.len() <= CAPTION_CELLS && !places.iter().any(is_end);
            if is_caption || (is_bare && is_grid(&places)) {
                continue;
            }
            // Bare numbers that reach no exit may as well stand for directions.
            let may_be_codes =
                list.notation == Notation::Run && !places.iter().any(|&it| is_exit(self.maze, it));
            pieces.push(Piece {
                lines: (entries[0].line, entries[entries.len() - 1].line),
                caption: list.caption.with(list.notation.id()),
                is_plain: list.seams <= MOST_SEAMS && !is_log && !list.is_abridged && !may_be_codes,
                content: Content::Cells(CellList {
                    places,
                    implies_ends: has_directions || list.names_an_end,
                    either_way: list.axes == Axes::XAndY,
                    is_followed: false,
                }),
            });
        }
    }

    /// How much these two columns look like a path's rows and columns.
    fn likeness_to_path(&self, list: &List, column: usize) -> usize {
        let maze = self.maze;
        let places = || list.entries.iter().map(|entry| self.place(entry.tuple, column));
        let is_step = |&(from, to): &(Place, Place)| {
            touch(from, to) && (maze.moves.has_diagonals() || from.0 == to.0 || from.1 == to.1)
        };
        let cells = || places().filter_map(|place| cell_of(maze, place));
        places().zip(places().skip(1)).filter(is_step).count()
            + cells().filter(|&cell| maze.open.get(cell)).count()
            + cells().filter(|&cell| maze.is_endpoint(cell)).count()
    }

    /// How many entries there are before another path begins.
    fn first_path(&self, entries: &[Entry], place: impl Fn(&Entry) -> Place) -> usize {
        // In reading order, the start may stand anywhere.
        if entries.is_sorted_by(|one, other| place(one) < place(other)) {
            return entries.len();
        }
        let first = place(&entries[0]);
        let begins_anew = |&at: &usize| {
            let (last, next, opens) =
                (place(&entries[at - 1]), place(&entries[at]), entries[at].opens);
            let follows_end =
                at <= CAPTION_CELLS || is_exit(self.maze, last) || is_start(self.maze, last);
            let is_last = at + 1 == entries.len();
            (next == first || (is_start(self.maze, next) && !is_last))
                && (opens > 1 || (!touch(last, next) && (opens == 1 || follows_end)))
        };
        (1..entries.len()).find(begins_anew).unwrap_or(entries.len())
    }
}

impl List {
    fn new(row: &Row, (above, axes): (Caption, Axes)) -> Self {
        let is_labelled = row.label.style != 0;
        let topic = match row.label.topic {
            Topic::Unknown if !is_labelled || row.tuples.len() <= CAPTION_CELLS => above.topic,
            topic => topic,
        };
        Self {
            entries: Vec::new(),
            notation: row.notation,
            caption: Caption { topic, ..if is_labelled { row.label } else { above } },
            axes: if row.axes == Axes::Unnamed { axes } else { row.axes },
            last_row: Default::default(),
            rows: 0,
            rows_with_direction: 0,
            rows_with_words: 0,
            names_an_end: false,
            is_abridged: false,
            seams: 0,
        }
    }

    fn add(&mut self, row: Row) {
        // In `(1,1)->(1,2)`, `(1,2)->(2,2)`, each line begins where the last one ended.
        let last = self.entries.last().map(|entry| entry.tuple);
        let repeats = usize::from(row.tuples.len() == 2 && last == Some(row.tuples[0]));
        let opens = |at| if at == 0 { row.tuples.len() as u32 } else { 0 };
        let entries = row.tuples.iter().enumerate().skip(repeats);
        self.entries.extend(entries.map(|(at, &tuple)| Entry {
            tuple,
            line: row.line,
            opens: opens(at),
        }));
        self.last_row = (row.label, row.tuples.len());
        self.rows += 1;
        self.rows_with_direction += usize::from(row.has_direction);
        self.rows_with_words += usize::from(row.tuples.len() <= CAPTION_CELLS && !row.is_step);
        self.names_an_end |= row.names_an_end;
        self.is_abridged |= row.is_abridged;
    }
}

/// The few digits of some other grid pair up into the same few places, over and over.
fn is_grid(places: &[Place]) -> bool {
    let mut distinct = places.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    let is_binary = places.iter().all(|&(row, col)| row.max(col) <= 1);
    2 * distinct.len() <= places.len() || (is_binary && distinct.len() < places.len())
}
