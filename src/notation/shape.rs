//! Infers the layout of a grid that is written one row to a line.

use super::glyph::{FLOORS, is_blank};
use super::layout::Format;
use super::layout::separated::Separator;
use super::layout::thin::Thin;
use super::size::SizeLine;
use crate::settings::Layout;
use crate::text::Pos;

/// How lines turn into rows. While an edit leaves this alone, untouched rows stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    pub layout: Layout,
    pub format: Format,
    /// Blanks left of every row, in characters.
    pub indent: usize,
    /// In an open field of spaces, an empty line is a row that lost them.
    pub empty_lines_are_rows: bool,
    pub literal_start: Option<Pos>,
}

impl Shape {
    /// `size` is the file's size line, if `rows` are all its rows.
    pub fn of(
        rows: &[&[char]],
        chosen: Option<Layout>,
        size: Option<SizeLine>,
        is_double_spaced: bool,
    ) -> Self {
        let indent = indent(rows);
        let rows: Vec<&[char]> = rows.iter().map(|row| &row[indent..]).collect();
        let widest = rows.iter().map(|row| row.len()).max().unwrap_or(0) as u32;
        let fits_packed =
            size.is_some_and(|it| it.first != it.second && it.fits(rows.len() as u32, widest));
        let (layout, format) = match format_of(&rows, chosen) {
            (_, Format::Separated(Separator::Space)) if fits_packed && chosen.is_none() => {
                Default::default()
            }
            found => found,
        };
        let may_be_blank = matches!(format, Format::Packed | Format::Separated(Separator::Space));
        let empty_lines_are_rows = may_be_blank && !is_double_spaced && is_open_field(&rows);
        Self { layout, format, indent, empty_lines_are_rows, literal_start: None }
    }

    /// Empty fields for floor, and no wall along the top or the left.
    pub fn is_open_table(&self, rows: &[&[char]]) -> bool {
        let Format::Separated(Separator::Mark(mark)) = self.format else { return false };
        let top = || rows[0].strip_suffix(&[mark]).unwrap_or(rows[0]).split(|&it| it == mark);
        let open_fields = top().filter(|field| field.iter().all(|&glyph| glyph == ' ')).count();
        let is_open = open_fields * 4 > top().count()
            || rows.iter().filter(|row| row[0] == mark).count() * 3 >= rows.len();
        is_open && !has_visible_floor(rows)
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
    if rows.iter().all(|row| row.iter().filter(|&&glyph| glyph == '\t').count() * 3 > row.len()) {
        return 0;
    }
    let margin = |row: &&[char]| row.iter().take_while(|&&glyph| is_blank(glyph)).count();
    let indent = rows.iter().map(margin).min().unwrap_or(0);
    // A door or two in the left side look like more margin.
    let doors = rows.iter().filter(|row| margin(row) > indent).count();
    let has_left_side = doors <= 2 && doors * 2 <= rows.len() && margin(&rows[0]) == indent;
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
