//! Search nodes side by side, one to each lane of a vector.

use fearless_simd::prelude::*;

use super::node::{ALL_DIGITS, Node};
use crate::grid::Grid;

/// For each lane, one bit for each digit of a set.
pub type Digits<S> = <S as Simd>::u16s;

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

pub struct Board<S: Simd> {
    /// The candidates, by row and column.
    pub rows: [[Digits<S>; 9]; 9],
    /// For each lane, the sum of its cells after the last pass, or 0 if it is newly loaded.
    pub sums: S::u16s,
}

impl<S: Simd> Board<S> {
    /// 32 with AVX-512, 16 with AVX2 and otherwise 8.
    pub const LANES: usize = Digits::<S>::LEN;
    pub const ALL_LANES: LaneMask = LaneMask::MAX >> (LaneMask::BITS as usize - Self::LANES);

    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let none = Digits::<S>::splat(simd, 0);
        Self { rows: [[none; 9]; 9], sums: none }
    }

    #[inline(always)]
    pub fn load_puzzle(&mut self, lane: usize, puzzle: &Grid) {
        self.sums[lane] = 0;
        for (cell, &value) in self.rows.as_flattened_mut().iter_mut().zip(puzzle.values()) {
            cell[lane] = CANDIDATES_OF_VALUE[usize::from(value)];
        }
    }

    #[inline(always)]
    pub fn load(&mut self, lane: usize, node: &Node) {
        self.sums[lane] = 0;
        for (cell, &candidates) in self.rows.as_flattened_mut().iter_mut().zip(&node.0) {
            cell[lane] = candidates;
        }
    }

    #[inline(always)]
    pub fn node(&self, lane: usize) -> Node {
        let mut node = Node::EMPTY;
        for (cell, candidates) in self.rows.as_flattened().iter().zip(&mut node.0) {
            *candidates = cell[lane];
        }
        node
    }
}

/// Has an entry for every byte, so that indexing needs no check.
static CANDIDATES_OF_VALUE: [u16; 256] = {
    let mut table = [ALL_DIGITS; 256];
    let mut value = 1;
    while value <= 9 {
        table[value] = 1 << (value - 1);
        value += 1;
    }
    table
};
