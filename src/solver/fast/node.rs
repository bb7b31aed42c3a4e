//! One search node on its own, and where to guess in it.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16, u32x8};

use super::trio::{FIELD_WIDTH, Fields, ONE_FIELD, PLACES, SPARE_BIT};
use crate::grid::{Cell, CellSet, Grid};

/// The trios of a grid, padded to whole vectors.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Node(pub [u32; 32]);

/// A trio in which one cell has been cut down to a single candidate.
pub struct Guess {
    pub place: usize,
    pub trio: u32,
}

/// The values of a grid, with room for a whole vector to start at its last band.
type PaddedValues = [u8; 2 * PLACES + 32];

impl Node {
    pub const EMPTY: Self = Self([0; 32]);

    #[inline(always)]
    pub fn of(puzzle: &Grid) -> Self {
        let mut node = Self::EMPTY;
        for (place, trio) in node.0[..PLACES].iter_mut().enumerate() {
            for (band, candidates) in CANDIDATES_OF_VALUE.iter().enumerate() {
                *trio |= candidates[usize::from(puzzle.values()[PLACES * band + place])];
            }
        }
        node
    }

    #[inline(always)]
    fn vectors<S: Simd>(&self, simd: S) -> [u32x8<S>; 4] {
        let mut vectors = [u32x8::splat(simd, 0); 4];
        for (vector, trios) in vectors.iter_mut().zip(self.0.as_chunks::<8>().0) {
            *vector = u32x8::from_slice(simd, trios);
        }
        vectors
    }

    /// The digits of a node that has one candidate in each cell.
    #[inline(always)]
    pub fn solution<S: Simd>(&self, simd: S) -> Grid {
        let mut values: PaddedValues = [0; _];
        for band in 0..3 {
            let mut below = self.vectors(simd);
            for trios in &mut below {
                *trios = (trios.less_one() >> (FIELD_WIDTH * band as u32)) & 0xff;
            }
            let low: u16x16<S> = below[0].saturating_narrow(below[1]);
            let below: u8x32<S> = low.saturating_narrow(below[2].saturating_narrow(below[3]));
            // A digit is one more than the number of bits below its own.
            (below.count_ones() + 1).store_slice(&mut values[PLACES * band..][..32]);
        }
        Grid::from_values(std::array::from_fn(|index| values[index]))
    }

    /// Splits on the cell with the fewest candidates and then the most unsolved peers.
    ///
    /// Returns the guess of its lowest candidate, and keeps its other candidates here.
    #[inline(always)]
    pub fn split<S: Simd>(&mut self, simd: S) -> Guess {
        let mut rest = self.vectors(simd);
        let unsolved = drop_lowest(&mut rest);
        let mut fewest = CellSet::EMPTY;
        while fewest.is_empty() && !unsolved.is_empty() {
            fewest = unsolved - drop_lowest(&mut rest);
        }
        let cell = best_connected(fewest, unsolved).index();
        let (band, place) = ((cell / PLACES) as u32, cell % PLACES);
        let candidates = self.0[place] & ONE_FIELD << (FIELD_WIDTH * band);
        self.0[place] ^= candidates & candidates.wrapping_neg();
        Guess { place, trio: self.0[place] ^ candidates }
    }
}

/// Drops each cell's lowest candidate, and returns the cells that have some left.
#[inline(always)]
fn drop_lowest<S: Simd>(vectors: &mut [u32x8<S>; 4]) -> CellSet {
    let mut bands = [0; 3];
    for (index, trios) in vectors.iter_mut().enumerate() {
        *trios = trios.without_lowest();
        for (band, left) in (0..).zip(&mut bands) {
            let spare_as_sign = trios.less_one() << (31 - SPARE_BIT - FIELD_WIDTH * band);
            *left |= spare_as_sign.cast_signed().simd_lt(0).to_bitmask() << (8 * index);
        }
    }
    CellSet::from_bits(
        u128::from(bands[0] | bands[1] << PLACES) | u128::from(bands[2]) << (2 * PLACES),
    )
}

/// For each band's field. It has an entry for every byte, so that indexing needs no check.
static CANDIDATES_OF_VALUE: [[u32; 256]; 3] = {
    let mut table = [[0; 256]; 3];
    let mut index = 0;
    while index < 30 {
        let (band, value) = (index / 10, index % 10);
        let candidates = if value == 0 { ONE_FIELD } else { 1 << (value - 1) };
        table[band][value] = candidates << (FIELD_WIDTH * band as u32);
        index += 1;
    }
    table
};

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
