//! A *trio* is three cells in a 32-bit word: the same place in each of the three bands.
//!
//! Each cell has a field of ten bits: nine for its candidates, and a spare one that catches carries.

use fearless_simd::prelude::*;

use crate::grid::DigitSet;

/// The places in a band, and so the trios in a grid.
pub const PLACES: usize = 27;
pub const FIELD_WIDTH: u32 = 10;
pub const ONE_FIELD: u32 = DigitSet::ALL.bits() as u32;
/// The lowest bit of each field.
pub const ONES: u32 = 1 | 1 << FIELD_WIDTH | 1 << (2 * FIELD_WIDTH);
pub const ALL_DIGITS: u32 = ONES * ONE_FIELD;
pub const SPARE_BIT: u32 = 9;
pub const SPARES: u32 = ONES << SPARE_BIT;

/// A vector of trios.
pub trait TrioLanes<S: Simd>: SimdInt<S, Element = u32> {
    /// Takes one from each field, and sets the spare bit of those that were not empty.
    #[inline(always)]
    fn less_one(self) -> Self {
        self + ALL_DIGITS
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.less_one()
    }

    /// Every digit in each empty field, and none in the others.
    #[inline(always)]
    fn where_empty(self) -> Self {
        ((self.less_one() >> SPARE_BIT) & ONES) + ALL_DIGITS
    }

    /// In each field, what the next band holds.
    #[inline(always)]
    fn next_band(self) -> Self {
        (self >> FIELD_WIDTH) | (self << (2 * FIELD_WIDTH))
    }
}

impl<S: Simd, Vector: SimdInt<S, Element = u32>> TrioLanes<S> for Vector {}
