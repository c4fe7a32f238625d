//! Layouts in which each room states its own four walls, so that an inner wall is stated twice.

use std::collections::BTreeMap;
use std::fmt::Debug;

use super::format::{Format, Page, Row};
use super::palette::Coder;
use crate::maze::{BitGrid, Cell, Direction, Maze};
use crate::notation::glyph::{DISPUTED, WALL};
use crate::settings::Layout;
use crate::text::{Edit, Lines, Span};

/// Whether a room has a wall to the north, east, south and west.
pub type Sides = [bool; 4];

const WAYS: [Direction; 4] = [Direction::N, Direction::E, Direction::S, Direction::W];

pub struct Room {
    pub span: Span,
    /// Unless its text is no code.
    pub sides: Option<Sides>,
}

pub trait Rooms: Debug + PartialEq + Send + Sync + 'static {
    const LAYOUT: Layout;

    /// The text that each row of rooms stands in.
    fn bands(&self, lines: Vec<Span>) -> Vec<Span>;

    /// The rooms of the row `index`, which stands in `band`.
    fn rooms(&self, text: &dyn Lines, band: Span, index: u32) -> Vec<Room>;

    /// A room's text, `old`, with other walls.
    fn respell(&self, old: &str, sides: Sides) -> String;
}

pub fn sides(maze: &Maze, room: Cell) -> Sides {
    WAYS.map(|way| room.moved(way, 1).is_some_and(|slot| !maze.open.get(slot)))
}

#[derive(Debug, PartialEq)]
pub struct Coded<T>(pub T);

impl<T: Rooms> Coded<T> {
    /// Those in an odd row of the lattice.
    fn rooms(&self, page: Page, row: u32) -> Vec<Room> {
        let band = page.rows.get(row as usize);
        band.map(|band| self.0.rooms(page.text, band.span, row / 2)).unwrap_or_default()
    }

    /// Those whose text stands for a row of the lattice: its own, or else the nearest below.
    fn owners(&self, page: Page, row: u32) -> Vec<Room> {
        self.rooms(page, (row | 1).min(page.rows.len() as u32 - 2))
    }
}

fn wall_between(rooms: [Option<&Room>; 2], sides: [usize; 2]) -> &'static str {
    match [0, 1].map(|it| Some(rooms[it]?.sides?[sides[it]])) {
        [Some(one), Some(other)] if one != other => DISPUTED,
        [Some(true), _] | [_, Some(true)] => WALL,
        _ => " ",
    }
}

impl<T: Rooms> Format for Coded<T> {
    fn layout(&self) -> Layout {
        T::LAYOUT
    }

    fn rows(&self, _: &dyn Lines, _: &[Row], lines: Vec<Span>, _: Option<&Row>) -> Vec<Row> {
        let bands = self.0.bands(lines);
        bands.iter().flat_map(|band| [band; 2]).chain(bands.last()).copied().map(Row::new).collect()
    }

    fn decode(&self, page: Page, row: u32, coder: &mut Coder) {
        let owners = self.owners(page, row);
        if row % 2 == 1 {
            for col in 0..=owners.len() {
                coder
                    .push(wall_between([owners.get(col.wrapping_sub(1)), owners.get(col)], [1, 3]));
                match owners.get(col) {
                    Some(Room { sides: None, span }) => coder.push(&page.text.slice(*span)),
                    Some(_) => coder.push(" "),
                    None => {}
                }
            }
            return;
        }
        let above = self.rooms(page, row.wrapping_sub(1));
        let below = if row as usize + 1 < page.rows.len() { &owners[..] } else { &[] };
        coder.push(WALL);
        for col in 0..owners.len() {
            coder.push(wall_between([above.get(col), below.get(col)], [2, 0]));
            coder.push(WALL);
        }
    }

    fn locate(&self, page: Page, row: u32) -> Vec<Span> {
        let owners = self.owners(page, row);
        let last = owners.last().map_or(page.rows[row as usize].span, |room| room.span);
        owners.iter().flat_map(|room| [room.span; 2]).chain([last]).collect()
    }

    fn rewrite(
        &self,
        page: Page,
        _: &BitGrid,
        _: &str,
        changes: &mut dyn Iterator<Item = (Cell, &str)>,
    ) -> Vec<Edit> {
        let mut walls: BTreeMap<u32, Vec<(u32, usize, bool)>> = BTreeMap::new();
        for (slot, glyph) in changes {
            for (side, way) in WAYS.into_iter().enumerate() {
                let room = slot.moved(way.opposite(), 1).filter(|it| it.row & it.col & 1 == 1);
                room.into_iter().for_each(|it| {
                    walls.entry(it.row).or_default().push((it.col / 2, side, glyph == WALL))
                });
            }
        }
        let mut edits = Vec::new();
        for (row, changes) in walls {
            let (old, mut new) = (self.rooms(page, row), BTreeMap::new());
            for (col, side, is_wall) in changes {
                if let Some(&Room { span, sides: Some(sides) }) = old.get(col as usize) {
                    new.entry(span).or_insert(sides)[side] = is_wall;
                }
            }
            edits.extend(new.into_iter().map(|(span, sides)| {
                Edit::replace(span, self.0.respell(&page.text.slice(span), sides))
            }));
        }
        edits
    }
}
