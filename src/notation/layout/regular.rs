//! The fast path for rows whose cells stand at fixed steps, as nearly all do.

use fearless_simd::{Level, dispatch};

use super::Format;
use super::separated::Separator;

/// Puts each cell's glyph into the empty `codes`, as `scan` would find it, or says that it can't.
/// `wall` is the code of a thin wall, and `row` is ASCII.
pub fn gather(format: Format, row: &[u8], wall: u8, codes: &mut Vec<u8>) -> bool {
    dispatch!(Level::new(), _ => by_format(format, row, wall, codes))
}

#[inline(always)]
fn by_format(format: Format, row: &[u8], wall: u8, codes: &mut Vec<u8>) -> bool {
    let is_plain =
        |glyph: u8| glyph.is_ascii_alphanumeric() | matches!(glyph, b'*' | b'@' | b'.' | b'!');
    match format {
        Format::Packed => false,
        Format::Separated(Separator::Space) => every_nth(row, b" ", |_| true, codes),
        Format::Separated(Separator::Spaces) => every_nth(row, b" ", |glyph| glyph > b' ', codes),
        Format::Separated(Separator::Mark(mark)) => {
            every_nth(row, &[mark as u8], |glyph| glyph != mark as u8 && glyph != b'\t', codes)
        }
        Format::Array => match row {
            [b'\'', inner @ .., b'\''] => {
                every_nth(inner, b"', '", |glyph| glyph != b'\'' && glyph >= b' ', codes)
            }
            [_, b',', b' ', ..] => every_nth(row, b", ", is_plain, codes),
            _ => every_nth(row, b",", is_plain, codes),
        },
        Format::Thin(thin) => thin.gather(row, wall, codes),
    }
}

/// Cells with exactly `joiner` between each two.
#[inline(always)]
fn every_nth<const N: usize>(
    row: &[u8],
    joiner: &[u8; N],
    is_cell: impl Fn(u8) -> bool,
    codes: &mut Vec<u8>,
) -> bool {
    let pieces = row.chunks_exact(N + 1);
    let &[last] = pieces.remainder() else { return false };
    let mut is_regular = is_cell(last);
    codes.resize(pieces.len(), 0);
    for (piece, code) in pieces.zip(codes.iter_mut()) {
        is_regular &= (0..N).fold(is_cell(piece[0]), |all, at| all & (piece[at + 1] == joiner[at]));
        *code = piece[0];
    }
    codes.push(last);
    is_regular
}

#[cfg(test)]
mod tests {
    use rand_core::Rng;

    use super::*;
    use crate::notation::glyph::THIN_WALL;
    use crate::notation::layout::thin::Thin;

    #[test]
    fn gathering_agrees_with_scanning() {
        let cases = [
            (Format::Separated(Separator::Space), "#   S # *"),
            (Format::Separated(Separator::Spaces), "1 0 0 * 1"),
            (Format::Separated(Separator::Mark(',')), "#, ,S,#"),
            (Format::Array, "1, 0, *, 1"),
            (Format::Array, "1,0,1"),
            (Format::Array, "'#', ' ', 'S'"),
            (Format::Thin(Thin::default()), "+---+   +---+"),
            (Format::Thin(Thin::default()), "| S   * |   |"),
        ];
        let mut random = rand_pcg::Pcg32::new(1, 1);
        let strays = b" \t,;'\"#/*|-+[0S";
        for (format, clean) in cases {
            for damage in 0..2000 {
                let mut row = clean.as_bytes().to_vec();
                for _ in 0..damage % 3 {
                    row[random.next_u32() as usize % clean.len()] =
                        strays[random.next_u32() as usize % strays.len()];
                }
                let (mut gathered, mut scanned) = (Vec::new(), Vec::new());
                let text = String::from_utf8(row).unwrap();
                format.scan(&text, |glyph, _| {
                    scanned.push(if glyph == THIN_WALL { 200 } else { glyph as u32 })
                });
                let is_regular = gather(format, text.as_bytes(), 200, &mut gathered);
                assert!(is_regular || text != clean, "{text}");
                assert!(!is_regular || gathered.into_iter().map(u32::from).eq(scanned), "{text}");
            }
        }
    }
}
