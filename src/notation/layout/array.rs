//! `{1, 0, 1}` and `['#', ' ']`: a list for each row, as C, Python, JSON and their kin have them.

use std::ops::Range;
use std::sync::Arc;

use super::format::{EndsBy, Format, Kind};
use super::lined::Lined;
use super::packed::Packed;
use super::regular::every_nth;
use super::sample::Sample;
use super::template::Template;
use crate::maze::Maze;
use crate::messages::msg;
use crate::notation::block::{Lexer, Mode, Token};
use crate::settings::{Language, Layout};

pub static KIND: Kind = Kind {
    ends_by: EndsBy::Settings,
    ..Kind::new(Layout::Array, msg::layout_array, detect, write)
};

#[derive(Debug, PartialEq)]
pub struct Array(pub Option<Language>);

fn detect(sample: &Sample) -> Option<Arc<dyn Format>> {
    match sample.is_listed() {
        true => Some(Arc::new(Array(sample.block.language))),
        false => (sample.is_chosen() && sample.block.literal.is_some())
            .then(|| Arc::new(Packed(Layout::Array)) as _),
    }
}

fn write(maze: &Maze, _: bool) -> String {
    let (rows, cols) = maze.size();
    let template = Template { before: "    {", between: ", ", after: "},\n", ..Template::DIGITS };
    template.write(maze, false, format!("int maze[{rows}][{cols}] = {{\n")) + "};\n"
}

impl Lined for Array {
    fn layout(&self) -> Layout {
        Layout::Array
    }

    #[inline]
    fn scan(&self, row: &str, mut visit: impl FnMut(&str, Range<usize>)) {
        Lexer { language: self.0, mode: Mode::Code, is_coarse: false }.run(row, |token, bytes| {
            match token {
                Token::Word => visit(&row[bytes.clone()], bytes),
                Token::Quoted(inside) => visit(&row[inside.clone()], inside),
                _ => {}
            }
        });
    }

    fn gather(&self, row: &[u8], codes: &mut Vec<u8>) -> bool {
        let is_plain =
            |glyph: u8| glyph.is_ascii_alphanumeric() | matches!(glyph, b'*' | b'@' | b'.' | b'!');
        match row {
            [b'\'', inner @ .., b'\''] => every_nth(
                inner,
                b"', '",
                |glyph| (glyph != b'\'') & (glyph != b'\\') & (glyph >= b' '),
                codes,
            ),
            [_, b',', b' ', ..] => every_nth(row, b", ", is_plain, codes),
            _ => every_nth(row, b",", is_plain, codes),
        }
    }
}

#[test]
fn gathering_agrees_with_scanning() {
    for row in ["1, 0, *, 1", "1,0,1", "'#', ' ', 'S'"] {
        super::regular::assert_gathers_as_it_scans(Array(None), row);
    }
}
