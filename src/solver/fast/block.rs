//! One vector of search nodes.

use fearless_simd::prelude::*;

/// A trio for each lane.
pub type Trios<S> = <S as Simd>::u32s;

/// As many nodes as a vector has lanes.
#[derive(Clone, Copy)]
pub struct NodeVector<S: Simd> {
    /// The candidates, by row within the band and by column.
    pub rows: [[Trios<S>; 9]; 3],
    /// For each lane, the sum of its trios after the last pass, or 0 if it is newly loaded.
    pub sums: Trios<S>,
}
