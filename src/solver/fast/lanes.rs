//! Search nodes side by side, one to each lane of a vector.

use fearless_simd::prelude::*;

use super::block::{LaneMask, NodeVector, Trios};
use super::deduce::{self, Rested};
use super::guess::Guess;
use super::node::SearchNode;

/// With two, the hard-to-predict steps between passes come half as often.
const BLOCKS: usize = 2;

pub struct Lanes<S: Simd>([NodeVector<S>; BLOCKS]);

impl<S: Simd> Lanes<S> {
    const WIDTH: usize = Trios::<S>::LEN;
    /// 32 with AVX-512, 16 with AVX2 and otherwise 8.
    pub const LANES: usize = Self::WIDTH * BLOCKS;
    pub const ALL_LANES: LaneMask = LaneMask::MAX >> (LaneMask::BITS as usize - Self::LANES);

    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let none = Trios::<S>::splat(simd, 0);
        Self([NodeVector { rows: [[none; 9]; 3], sums: none }; BLOCKS])
    }

    /// Makes one pass of deduction over the `busy` lanes.
    #[inline(always)]
    pub fn pass(&mut self, simd: S, busy: LaneMask) -> Rested {
        let mut all = Rested::default();
        for (index, block) in self.0.iter_mut().enumerate() {
            let first = index * Self::WIDTH;
            let busy = (busy >> first) & ((1 << Self::WIDTH) - 1);
            if busy != 0 {
                let Rested { dead, solved, stalled } = deduce::pass(simd, block);
                all.dead |= (dead & busy) << first;
                all.solved |= (solved & busy) << first;
                all.stalled |= (stalled & busy) << first;
            }
        }
        all
    }

    #[inline(always)]
    pub fn load(&mut self, lane: usize, node: &SearchNode) {
        let (block, lane) = Self::locate(lane);
        self.0[block].sums[lane] = 0;
        for (trios, &trio) in self.0[block].rows.as_flattened_mut().iter_mut().zip(&node.0) {
            trios[lane] = trio;
        }
    }

    #[inline(always)]
    pub fn apply(&mut self, lane: usize, guess: Guess) {
        let (block, lane) = Self::locate(lane);
        self.0[block].rows.as_flattened_mut()[guess.place][lane] = guess.trio;
    }

    #[inline(always)]
    pub fn node(&self, lane: usize) -> SearchNode {
        let (block, lane) = Self::locate(lane);
        let mut node = SearchNode::EMPTY;
        for (trios, trio) in self.0[block].rows.as_flattened().iter().zip(&mut node.0) {
            *trio = trios[lane];
        }
        node
    }

    /// The block of a lane, and the lane within it.
    #[inline(always)]
    const fn locate(lane: usize) -> (usize, usize) {
        (lane / Self::WIDTH % BLOCKS, lane % Self::WIDTH)
    }
}
