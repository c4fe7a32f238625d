//! The rows of a grid, made ready for runs along them at many cells an operation.

use crate::maze::{BitGrid, Corners};

/// Cells are numbered row by row, at a bit each. Wall lies all around, so that every run stops.
pub struct Lanes {
    open: Bits,
    /// Where a run backward, and one forward, stops: at a wall, or where a best path may turn.
    stops: [Bits; 2],
    /// What a step to the next row adds to a cell's number.
    pitch: usize,
}

/// Kept as bytes, so that a window may begin at any of them.
struct Bits(Vec<u8>);

/// The cells that a window holds, wherever it begins in its first byte.
const WINDOW: usize = 57;

impl Bits {
    #[inline(always)]
    fn new(words: impl Iterator<Item = u64>) -> Self {
        Self(words.map(u64::to_le_bytes).collect::<Vec<_>>().into_flattened())
    }

    /// The bits from `first` on, which is the lowest; or those from it back, and it is the highest.
    #[inline(always)]
    fn window(&self, first: usize, is_forward: bool) -> u64 {
        let word = |at: usize| u64::from_le_bytes(self.0[at..at + 8].try_into().expect("8 bytes"));
        if is_forward {
            word(first / 8) >> (first % 8)
        } else {
            word(first / 8 - 7) << (!first % 8)
        }
    }
}

impl Lanes {
    #[inline(always)]
    pub fn new(grid: &BitGrid, corners: Corners) -> Self {
        // Always a column more than the grid has, which is also the wall left of the next row.
        let width = grid.cols() as usize / 64 + 1;
        // Each word has a row and a word on either side, to look at.
        let (margin, len) = (width + 1, (grid.rows() as usize + 2) * width + 2);
        let mut words = vec![0; len + 2 * margin];
        for (row, words) in (0..grid.rows()).zip(words[2 * margin..].chunks_mut(width)) {
            words[..grid.words_per_row()].copy_from_slice(grid.row(row));
        }
        let open = &words[margin..][..len];
        let stops = |is_forward: bool| {
            let sides = words.array_windows().zip(words[2 * width..].array_windows());
            Bits::new(open.iter().zip(sides).map(|(open, (above, below))| {
                !open | turns(above, is_forward, corners) | turns(below, is_forward, corners)
            }))
        };
        Self {
            open: Bits::new(open.iter().copied()),
            stops: [stops(false), stops(true)],
            pitch: width * 64,
        }
    }

    #[inline(always)]
    pub fn number(&self, row: u32, col: u32) -> usize {
        (row as usize + 1) * self.pitch + 64 + col as usize
    }

    #[inline(always)]
    pub fn moved(&self, cell: usize, down: i32, right: i32) -> usize {
        cell.wrapping_add_signed(down as isize * self.pitch as isize + right as isize)
    }

    #[inline(always)]
    pub fn is_open(&self, cell: usize) -> bool {
        self.open.0[cell / 8] >> (cell % 8) & 1 == 1
    }

    /// How many steps it is to the next stop, and whether that is open.
    #[inline(always)]
    pub fn run(&self, from: usize, is_forward: bool) -> (u32, bool) {
        let after = |steps: usize| if is_forward { from + steps } else { from - steps };
        let mut steps = 1;
        loop {
            let stops = self.stops[usize::from(is_forward)].window(after(steps), is_forward);
            if stops != 0 {
                steps += if is_forward { stops.trailing_zeros() } else { stops.leading_zeros() }
                    as usize;
                return (steps as u32, self.is_open(after(steps)));
            }
            steps += WINDOW;
        }
    }
}

/// Where a path may turn round the end of a wall beside it: once past it, or across its corner.
#[inline(always)]
fn turns(&[before, side, after]: &[u64; 3], is_forward: bool, corners: Corners) -> u64 {
    let (left, right) = (side << 1 | before >> 63, side >> 1 | after << 63);
    let (behind, ahead) = if is_forward { (left, right) } else { (right, left) };
    if corners == Corners::Never { side & !behind } else { ahead & !side }
}
