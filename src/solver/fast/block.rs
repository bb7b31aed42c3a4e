//! One vector of search nodes, and masks of its lanes.

use fearless_simd::prelude::*;

/// A trio for each lane.
pub type Trios<S> = <S as Simd>::u32s;

/// One bit for each lane.
pub type LaneMask = u32;

/// The lanes of a mask, ascending.
#[inline(always)]
pub fn lanes_of(mut mask: LaneMask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lane)
    })
}

/// As many nodes as a vector has lanes.
#[derive(Clone, Copy)]
pub struct NodeVector<S: Simd> {
    /// The candidates, by row within the band and by column.
    pub rows: [[Trios<S>; 9]; 3],
    /// For each lane, the sum of its trios after the last pass, or 0 if it is newly loaded.
    pub sums: Trios<S>,
}
