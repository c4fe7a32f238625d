//! Turns a row of codes into bit masks, 64 cells at a time.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

/// Calls `visit(word, code, mask)` for each code in each run of 64 cells.
#[inline(always)]
pub fn split(codes: &[u8], visit: impl FnMut(usize, u8, u64)) {
    split_on(Level::new(), codes, visit);
}

#[inline(always)]
fn split_on(level: Level, codes: &[u8], mut visit: impl FnMut(usize, u8, u64)) {
    let (whole, rest) = codes.as_chunks::<64>();
    let mut last = [0; 64];
    last[..rest.len()].copy_from_slice(rest);
    dispatch!(level, simd => {
        for word in 0..=whole.len() {
            let (chunk, mut left) = match whole.get(word) {
                Some(chunk) => (chunk, u64::MAX),
                None => (&last, (1 << rest.len()) - 1),
            };
            let codes = u8x64::from_slice(simd, chunk);
            while left != 0 {
                let code = chunk[left.trailing_zeros() as usize];
                let mask = codes.simd_eq(code).to_bitmask() & left;
                visit(word, code, mask);
                left &= !mask;
            }
        }
    });
}

#[test]
fn masks_name_every_cell_once_on_every_instruction_set() {
    for len in [1, 63, 64, 65, 200] {
        let row: Vec<u8> =
            (0..len).map(|at: usize| [b'#', b' ', 0, 200, b'*', 129][at * at % 7 % 6]).collect();
        for level in [Level::new(), Level::baseline()] {
            let mut seen = vec![Vec::new(); len];
            split_on(level, &row, |word, code, mask| {
                crate::maze::BitGrid::bits(mask)
                    .for_each(|bit| seen[word * 64 + bit as usize].push(code));
            });
            assert_eq!(seen.concat(), row);
        }
    }
}
