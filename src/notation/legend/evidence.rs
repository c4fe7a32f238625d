//! All that inference may look at: how often each glyph occurs, and the grid's top left corner.
//!
//! It is a plain value. While an edit leaves it the same, so is the reading.

use super::plane::Plane;
use super::role::Role;
use super::usual;
use crate::maze::{Cell, Walls};
use crate::notation::glyph::{self, DISPUTED, WALL, fold};
use crate::notation::grid::{CORNER_ROWS, Grid, split};
use crate::settings::Settings;

/// Larger counts are rounded, so that most edits to a large maze change no evidence.
const EXACT_COUNTS: u32 = 4096;

/// One glyph, in all its spellings.
#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    pub glyph: String,
    /// The commonest spelling first.
    pub codes: Vec<u8>,
    pub count: u32,
    pub cells: Plane,
    /// By a setting, or by the layout.
    pub declared: Option<Role>,
    pub as_wall: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Evidence {
    /// In the order in which they first occur.
    pub glyphs: Vec<Seen>,
    /// Also those that don't occur.
    pub declared: Vec<(String, Role)>,
    pub rows: u32,
    pub cols: u32,
    pub walls: Walls,
    pub has_diagonals: bool,
    /// The endpoints that settings or numbers name, in each way of reading those.
    pub named_ends: Vec<Vec<Cell>>,
    /// Whether the start and the exit are named so.
    pub is_named: [bool; 2],
}

impl Evidence {
    pub fn gather(
        grid: &Grid,
        cols: u32,
        settings: &Settings,
        named_ends: Vec<Vec<Cell>>,
        is_named: [bool; 2],
    ) -> Self {
        let (palette, rows) = (grid.palette(), grid.rows.len() as u32);
        let mut glyphs: Vec<Seen> = Vec::with_capacity(grid.tallies().len() + 1);
        let (mut place_of, mut counts) = ([0_u8; 256], [0_u32; 256]);
        let seen = |glyph: &str| Seen {
            glyph: glyph.to_owned(),
            codes: Vec::new(),
            count: 0,
            cells: Plane::default(),
            declared: None,
            as_wall: usual::as_wall(glyph),
        };
        for tally in grid.tallies() {
            let glyph = palette.folded(tally.code);
            let place = glyphs.iter().position(|it| it.glyph == glyph).unwrap_or(glyphs.len());
            glyphs.extend((place == glyphs.len()).then(|| seen(glyph)));
            glyphs[place].codes.push(tally.code);
            glyphs[place].count += tally.count;
            (place_of[usize::from(tally.code)], counts[usize::from(tally.code)]) =
                (place as u8, tally.count);
        }
        let mut evidence = Self {
            rows,
            cols,
            walls: grid.kind().walls,
            has_diagonals: settings.moves().has_diagonals(),
            named_ends,
            is_named,
            ..Self::default()
        };
        let mut missing = evidence.in_view();
        for (row, codes) in grid.corner.iter().enumerate() {
            split(codes, |_, code, mask| {
                glyphs[usize::from(place_of[usize::from(code)])].cells.0[row] |=
                    mask & missing.0[row]
            });
            missing.0[row] &= u64::MAX.checked_shl(codes.len() as u32).unwrap_or(0);
        }
        // What short rows lack is blank, where the grid has blanks at all.
        let lacking = (rows * cols).saturating_sub(glyphs.iter().map(|it| it.count).sum());
        if let Some(blank) = glyphs.iter_mut().find(|it| it.glyph == " ") {
            blank.cells = blank.cells | missing;
            blank.count += if grid.shape.has_blank_floor { lacking } else { 0 };
        }

        evidence.declared = declared(settings, &glyphs);
        for seen in &mut glyphs {
            seen.codes.sort_by_key(|&code| std::cmp::Reverse(counts[usize::from(code)]));
            seen.count &= if seen.count > EXACT_COUNTS {
                u32::MAX << (seen.count.ilog2() - 4)
            } else {
                u32::MAX
            };
            let by_layout = [WALL, DISPUTED].contains(&&*seen.glyph).then_some(Role::Wall);
            seen.declared =
                by_layout.or(evidence.declared.iter().find(|it| it.0 == seen.glyph).map(|it| it.1));
        }
        Self { glyphs, ..evidence }
    }

    pub fn in_view(&self) -> Plane {
        Plane::rows(0..self.rows, u64::MAX >> 64_u32.saturating_sub(self.cols.max(1)))
    }

    /// The grid's outer cells that are in view, and the view's last cells where the grid goes on.
    pub fn edges(&self) -> (Plane, Plane) {
        let view = self.in_view();
        let last_row = self.rows.min(CORNER_ROWS as u32);
        let (bottom, right) = (
            Plane::rows(last_row - 1..last_row, view.0[0]),
            Plane::rows(0..self.rows, 1 << (self.cols.clamp(1, 64) - 1)),
        );
        let (mut ring, mut beyond) =
            (Plane::rows(0..1, view.0[0]) | Plane::rows(0..self.rows, 1), Plane::default());
        for (side, is_cut) in [(bottom, self.rows > last_row), (right, self.cols > 64)] {
            let plane = if is_cut { &mut beyond } else { &mut ring };
            *plane = *plane | side;
        }
        (ring, beyond)
    }

    pub fn share(&self, glyph: usize) -> f32 {
        self.glyphs[glyph].count as f32 / (self.rows as f32 * self.cols as f32)
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.glyphs.len()).filter(move |&it| self.glyphs[it].declared == Some(role))
    }

    /// The first glyph that a setting gives this role.
    pub fn declared_as(&self, role: Role) -> Option<&str> {
        self.declared.iter().find(|it| it.1 == role).map(|it| &*it.0)
    }
}

/// A word of a setting names a value, such as `200`, if the grid has it. Else it lists glyphs.
fn declared(settings: &Settings, glyphs: &[Seen]) -> Vec<(String, Role)> {
    let singles = [
        (&settings.start_glyph, Role::Start),
        (&settings.exit_glyph, Role::Exit),
        (&settings.path_glyph, Role::Path),
        (&settings.dead_end_glyph, Role::DeadEnd),
        (&settings.covered, Role::Floor),
    ];
    let mut declared: Vec<_> = singles
        .into_iter()
        .filter_map(|(word, role)| Some((fold(word.as_ref()?).into_owned(), role)))
        .collect();
    for (words, role) in [(&settings.wall, Role::Wall), (&settings.floor, Role::Floor)] {
        for word in words.iter().flatten() {
            let whole = fold(word);
            let is_decimal = word.contains(['-', '.'])
                && word.ends_with(|it: char| it.is_ascii_digit())
                && word.parse::<f64>().is_ok()
                && !word.starts_with('.');
            if is_decimal || glyphs.iter().any(|it| it.glyph == whole) {
                declared.push((whole.into_owned(), role));
            } else {
                declared.extend(glyph::split(word).map(|it| (fold(&word[it]).into_owned(), role)));
            }
        }
    }
    declared
}
