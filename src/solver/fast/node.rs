//! One search node on its own, and where to guess in it.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};

use crate::grid::{Cell, CellSet, DigitSet, Grid};

pub const ALL_DIGITS: u16 = DigitSet::ALL.bits();

/// For each cell, one bit for each candidate. Zeros pad it to whole vectors.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Node(pub [u16; 96]);

impl Node {
    pub const EMPTY: Self = Self([0; 96]);

    /// The digits of a node that has one candidate in each cell.
    #[inline(always)]
    pub fn solution<S: Simd>(&self, simd: S) -> Grid {
        let mut values = [0; 96];
        for (values, cells) in values.as_chunks_mut().0.iter_mut().zip(self.0.as_chunks::<32>().0) {
            let [low, high] = halves(simd, cells);
            // A digit is one more than the number of bits below its own.
            *values = ((low - 1).narrow(high - 1).count_ones() + 1).to_array();
        }
        Grid::from_values(std::array::from_fn(|index| values[index]))
    }

    /// Splits on the cell with the fewest candidates and then the most unsolved peers.
    ///
    /// Returns that cell and its lowest candidate, and keeps its other candidates here.
    #[inline(always)]
    pub fn split<S: Simd>(&mut self, simd: S) -> (Cell, u16) {
        let mut rest = *self;
        let unsolved = rest.drop_lowest(simd);
        let mut fewest = CellSet::EMPTY;
        while fewest.is_empty() && !unsolved.is_empty() {
            fewest = unsolved - rest.drop_lowest(simd);
        }
        let cell = best_connected(fewest, unsolved);
        let candidates = &mut self.0[cell.index()];
        let lowest = *candidates & candidates.wrapping_neg();
        *candidates ^= lowest;
        (cell, lowest)
    }

    /// Drops each cell's lowest candidate, and returns the cells that have some left.
    #[inline(always)]
    fn drop_lowest<S: Simd>(&mut self, simd: S) -> CellSet {
        let mut emptied = 0;
        for (index, cells) in self.0.as_chunks_mut::<32>().0.iter_mut().enumerate() {
            let [low, high] = halves(simd, cells);
            let (low, high) = (low & (low - 1), high & (high - 1));
            *cells = low.combine(high).to_array();
            // A mask of bytes is one instruction. One of words needs `pext`, slow before Zen 3.
            let bytes: u8x32<S> = low.saturating_narrow(high);
            emptied |= u128::from(bytes.simd_eq(0).to_bitmask()) << (32 * index);
        }
        CellSet::from_bits(!emptied)
    }
}

#[inline(always)]
fn halves<S: Simd>(simd: S, cells: &[u16; 32]) -> [u16x16<S>; 2] {
    [u16x16::from_slice(simd, &cells[..16]), u16x16::from_slice(simd, &cells[16..])]
}

/// The last of the `cells` with the most peers among the `unsolved`.
#[inline(always)]
fn best_connected(cells: CellSet, unsolved: CellSet) -> Cell {
    let mut best = 0;
    // Walking two machine words takes half the instructions of walking one set of 128 bits.
    for (first, mut word) in [(0, cells.bits() as u64), (64, (cells.bits() >> 64) as u64)] {
        while word != 0 {
            let cell = Cell::from_index(first + word.trailing_zeros() as usize);
            best = best.max((cell.peers() & unsolved).len() << 8 | cell.index());
            word &= word - 1;
        }
    }
    Cell::from_index(best & 0xff)
}
