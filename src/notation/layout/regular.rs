//! The fast path for rows whose cells stand at fixed steps, as nearly all do.

use fearless_simd::{Level, dispatch};

/// Puts the cells into `codes`, if exactly `joiner` stands between each two.
#[inline]
pub fn every_nth<const N: usize>(
    row: &[u8],
    joiner: &[u8; N],
    is_cell: impl Fn(u8) -> bool,
    codes: &mut Vec<u8>,
) -> bool {
    let pieces = row.chunks_exact(N + 1);
    let &[last] = pieces.remainder() else { return false };
    codes.resize(pieces.len(), 0);
    let is_regular = dispatch!(Level::new(), _ => {
        let mut is_regular = is_cell(last);
        for (piece, code) in pieces.zip(codes.iter_mut()) {
            is_regular &= (0..N).fold(is_cell(piece[0]), |all, at| all & (piece[at + 1] == joiner[at]));
            *code = piece[0];
        }
        is_regular
    });
    codes.push(last);
    is_regular
}

/// Holds a layout's fast path equal to its scan, on a row with a few random faults.
#[cfg(test)]
pub fn assert_gathers_as_it_scans(layout: impl super::lined::Lined, clean: &str) {
    use rand_core::Rng;

    let mut random = rand_pcg::Pcg32::new(1, 1);
    let strays = b" \t,;:='\"#/*|-+[0S";
    for damage in 0..2000 {
        let mut row = clean.as_bytes().to_vec();
        for _ in 0..damage % 3 {
            row[random.next_u32() as usize % clean.len()] =
                strays[random.next_u32() as usize % strays.len()];
        }
        let (mut gathered, mut scanned) = (Vec::new(), super::palette::Coder::default());
        let text = String::from_utf8(row).unwrap();
        layout.scan(&text, |glyph, _| scanned.push(glyph));
        let is_regular = layout.gather(text.as_bytes(), &mut gathered);
        assert!(is_regular || text != clean, "{text}");
        assert!(!is_regular || gathered == scanned.codes, "{text}");
    }
}
