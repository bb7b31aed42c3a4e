//! Search nodes side by side, one to each lane of a vector.

use super::node::{ALL_DIGITS, Node};
use crate::grid::Grid;

pub const LANES: usize = 16;

/// One bit for each lane.
pub type LaneMask = u32;

/// The lanes of a mask, ascending.
#[inline(always)]
pub fn lanes_of(mut mask: LaneMask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % LANES)?;
        mask &= mask - 1;
        Some(lane)
    })
}

#[repr(C, align(64))]
pub struct Board {
    /// For each cell and lane, one bit for each candidate.
    pub cells: [[u16; LANES]; 81],
    /// For each lane, the sum of its cells after the last pass, or 0 if it is newly loaded.
    pub sums: [u16; LANES],
}

impl Board {
    pub const EMPTY: Self = Self { cells: [[0; LANES]; 81], sums: [0; LANES] };

    #[inline(always)]
    pub fn load_puzzle(&mut self, lane: usize, puzzle: &Grid) {
        for (cell, &value) in self.cells.iter_mut().zip(puzzle.values()) {
            cell[lane] = CANDIDATES_OF_VALUE[usize::from(value)];
        }
        self.sums[lane] = 0;
    }

    #[inline(always)]
    pub fn load(&mut self, lane: usize, node: &Node) {
        for (cell, &candidates) in self.cells.iter_mut().zip(&node.0) {
            cell[lane] = candidates;
        }
        self.sums[lane] = 0;
    }

    #[inline(always)]
    pub fn save(&self, lane: usize, node: &mut Node) {
        for (cell, candidates) in self.cells.iter().zip(&mut node.0) {
            *candidates = cell[lane];
        }
    }

    /// The digits of a lane that has one candidate in each cell.
    #[inline(always)]
    pub fn solution(&self, lane: usize) -> Grid {
        let mut values = [0; 81];
        for (cell, value) in self.cells.iter().zip(&mut values) {
            *value = (u32::from(cell[lane]) * 2 + 1).ilog2() as u8;
        }
        Grid::from_values(values)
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
