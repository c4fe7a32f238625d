//! A byte for each glyph of a grid, so that rows can be compared 64 cells at a time.

use crate::notation::glyph::{CROWDED, DISPUTED, WALL, fold};

/// An ASCII character is its own code. Other glyphs get theirs as they are met.
#[derive(Clone, Debug, Default)]
pub struct Palette {
    others: Vec<Other>,
    /// No maze has 128 other glyphs, so any more share the code of [`CROWDED`].
    pub is_full: bool,
}

#[derive(Clone, Debug)]
struct Other {
    key: u64,
    spelling: Box<str>,
    folded: Box<str>,
}

/// These have the first codes after ASCII.
const RESERVED: [&str; 4] = [CROWDED, WALL, DISPUTED, ""];
const FIRST_OTHER: usize = 128 + RESERVED.len();

static ASCII: [u8; 128] = {
    let (mut all, mut code) = ([0; 128], 0);
    while code < 128 {
        (all[code], code) = (code as u8, code + 1);
    }
    all
};

impl Palette {
    pub const WALL: u8 = 129;

    #[inline]
    pub fn code(&mut self, glyph: &str) -> u8 {
        if let &[ascii] = glyph.as_bytes() {
            return ascii;
        }
        let key = glyph.bytes().take(8).fold(0, |key, byte| key << 8 | u64::from(byte));
        let is_it = |it: &Other| {
            (it.key, it.spelling.len()) == (key, glyph.len())
                && (glyph.len() <= 8 || *it.spelling == *glyph)
        };
        match self.others.iter().position(is_it) {
            Some(place) => (FIRST_OTHER + place) as u8,
            None => self.add(glyph, key),
        }
    }

    fn add(&mut self, glyph: &str, key: u64) -> u8 {
        if let Some(place) = RESERVED.iter().position(|it| *it == glyph) {
            return 128 + place as u8;
        }
        let code = u8::try_from(FIRST_OTHER + self.others.len());
        self.is_full = code.is_err();
        self.others.extend(code.map(|_| Other {
            key,
            spelling: glyph.into(),
            folded: fold(glyph).into(),
        }));
        code.unwrap_or(128)
    }

    pub fn spelling(&self, code: u8) -> &str {
        match usize::from(code) {
            ascii @ ..128 => str::from_utf8(&ASCII[ascii..=ascii]).unwrap_or_default(),
            other @ FIRST_OTHER.. => &self.others[other - FIRST_OTHER].spelling,
            reserved => RESERVED[reserved - 128],
        }
    }

    /// See [`fold`].
    pub fn folded(&self, code: u8) -> &str {
        match usize::from(code) {
            other @ FIRST_OTHER.. => &self.others[other - FIRST_OTHER].folded,
            _ => Some(self.spelling(code)).filter(|it| !it.is_empty()).unwrap_or(" "),
        }
    }
}

/// Takes the glyphs of one row after another.
#[derive(Clone, Debug, Default)]
pub struct Coder {
    pub palette: Palette,
    pub codes: Vec<u8>,
}

impl Coder {
    #[inline]
    pub fn push(&mut self, glyph: &str) {
        self.codes.push(self.palette.code(glyph));
    }

    /// Drops the blank cells at the row's end, and says how many cells it had with them.
    pub fn trim(&mut self) -> u32 {
        let is_filled = |&code: &u8| !matches!(self.palette.folded(code), " " | "\t");
        let len = self.codes.len() as u32;
        self.codes.truncate(self.codes.iter().rposition(is_filled).map_or(0, |last| last + 1));
        len
    }
}

#[test]
fn a_glyph_keeps_its_code_whatever_comes_after_it() {
    let (mut palette, glyphs) =
        (Palette::default(), ["", "\0\0", "\0\0\0", "ab", "\0ab", "12345678", "123456789"]);
    let codes = glyphs.map(|glyph| palette.code(glyph));
    assert_eq!(glyphs.map(|glyph| palette.code(glyph)), codes);
    assert_eq!(codes.map(|code| palette.spelling(code)), glyphs);
}
