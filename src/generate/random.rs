//! Random choices that never change for a seed: PCG's stream is specified, and the sampling is ours.

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::cancel::checkpoint;

/// The default stream of PCG's reference implementation.
const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, STREAM))
    }

    /// A uniform number in `0..bound`, by Lemire's multiply and reject.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let drawn = self.0.next_u32();
            // Every algorithm draws all the time, so one draw in 65,536 serves as its clock.
            if drawn as u16 == 0 {
                checkpoint();
            }
            let scaled = u64::from(drawn) * u64::from(bound);
            if scaled as u32 >= bound || scaled as u32 >= bound.wrapping_neg() % bound {
                return (scaled >> 32) as u32;
            }
        }
    }

    /// The position of one of the low four bits that are set in `mask`, which must have one.
    #[inline]
    pub fn set_bit(&mut self, mask: u8) -> usize {
        const POSITIONS: [[u8; 4]; 16] = {
            let mut table = [[0; 4]; 16];
            let mut mask: usize = 1;
            while mask < 16 {
                let rest = table[mask & (mask - 1)];
                table[mask] = [mask.trailing_zeros() as u8, rest[0], rest[1], rest[2]];
                mask += 1;
            }
            table
        };
        POSITIONS[mask as usize][self.below(mask.count_ones()) as usize].into()
    }
}
