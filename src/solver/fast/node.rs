//! One search node on its own, to and from a grid.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u32x16};

use super::trio::{FIELD_WIDTH, ONES, PLACES, SPARE_BIT, TrioLanes};
use crate::grid::{Cell9, Digit9, Grid};

/// The trios of a grid.
#[derive(Clone, Copy)]
pub struct SearchNode(pub [u32; PLACES]);

/// The places at which two vectors start that cover a node between them. They overlap.
pub const HALVES: [usize; 2] = [0, PLACES - 16];

impl SearchNode {
    pub const EMPTY: Self = Self([0; PLACES]);

    #[inline(always)]
    pub fn of<S: Simd>(simd: S, puzzle: &Grid) -> Self {
        let mut node = Self::EMPTY;
        for first in HALVES {
            // In each field, bit 0 for a blank and bit 1 for the digit 1.
            let mut shown = u32x16::splat(simd, 0);
            for band in 0..3 {
                let values = &puzzle.values()[PLACES * band + first..][..16];
                let values = u32x16::from_fn(simd, |place| values[place].into());
                shown |= u32x16::splat(simd, 1 << (FIELD_WIDTH * band as u32)) << values;
            }
            let blanks = shown & ONES;
            let trios = (shown ^ blanks) >> 1 | ((blanks << SPARE_BIT) - blanks);
            trios.store_slice(&mut node.0[first..][..16]);
        }
        node
    }

    #[inline(always)]
    pub fn rule_out(&mut self, cell: Cell9, digit: Digit9) {
        let (band, place) = (cell.index() / PLACES, cell.index() % PLACES);
        self.0[place] &= !(1 << digit.index() << (FIELD_WIDTH * band as u32));
    }

    #[inline(always)]
    pub fn halves<S: Simd>(&self, simd: S) -> [u32x16<S>; 2] {
        let [low, high] = HALVES;
        [u32x16::from_slice(simd, &self.0[low..][..16]), u32x16::from_slice(simd, &self.0[high..])]
    }

    /// The digits of a node that has one candidate in each cell.
    #[inline(always)]
    pub fn write_solution<S: Simd>(&self, simd: S, grid: &mut Grid) {
        let values = grid.values_mut();
        for (first, trios) in HALVES.into_iter().zip(self.halves(simd)) {
            for band in 0..3 {
                let below = trios.less_one() >> (FIELD_WIDTH * band as u32);
                let (low, high) = below.split();
                let (low, high) = low.narrow(high).split();
                let below: u8x16<S> = low.narrow(high);
                // A digit is one more than the number of bits below its own.
                (below.count_ones() + 1).store_slice(&mut values[PLACES * band + first..][..16]);
            }
        }
    }
}
