//! One search node on its own, and where to guess in it.

use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use crate::grid::{Cell, CellSet, DigitSet};

pub const ALL_DIGITS: u16 = DigitSet::ALL.bits();

/// For each cell, one bit for each candidate. Zeros pad it to whole vectors.
#[derive(Clone, Copy)]
pub struct Node(pub [u16; 96]);

impl Node {
    pub const EMPTY: Self = Self([0; 96]);

    /// Of the unsolved cells with the fewest candidates, the one with the most unsolved peers.
    #[inline(always)]
    pub fn cell_to_guess<S: Simd>(&self, simd: S) -> Cell {
        let mut rest = *self;
        let unsolved = rest.drop_lowest(simd);
        let mut fewest = CellSet::EMPTY;
        while fewest.is_empty() && !unsolved.is_empty() {
            fewest = unsolved - rest.drop_lowest(simd);
        }
        let mut best = 0;
        // Two machine words walk faster than one set of 128 bits.
        for (offset, mut word) in [(0, fewest.bits() as u64), (64, (fewest.bits() >> 64) as u64)] {
            while word != 0 {
                let cell = Cell::from_index(offset + word.trailing_zeros() as usize);
                best = best.max((cell.peers() & unsolved).len() << 8 | cell.index());
                word &= word - 1;
            }
        }
        Cell::from_index(best & 0xff)
    }

    /// Drops each cell's lowest candidate, and returns the cells that have some left.
    #[inline(always)]
    fn drop_lowest<S: Simd>(&mut self, simd: S) -> CellSet {
        let mut emptied = 0;
        for (index, cells) in self.0.as_chunks_mut::<32>().0.iter_mut().enumerate() {
            let before = u16x32::load_array_ref(simd, cells);
            let after = before & (before - 1);
            after.store_array(cells);
            emptied |= u128::from(after.simd_eq(0).to_bitmask()) << (32 * index);
        }
        CellSet::from_bits(!emptied)
    }
}
