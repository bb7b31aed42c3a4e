//! Search nodes side by side, one to each lane of a vector.

use fearless_simd::prelude::*;

use super::block::{NodeVector, Trios};
use super::deduce;
use super::node::SearchNode;
use crate::grid::{Cell9, Digit9, Grid};
use crate::solver::lanes::{LaneMask, Lanes, Rested};

/// With two, the hard-to-predict steps between passes come half as often.
const BLOCKS: usize = 2;

/// A digit that exactly one of a puzzle's solutions is known to have in this cell.
pub type Pivot = (Cell9, Digit9);

pub struct GridLanes<'a, S: Simd> {
    simd: S,
    blocks: [NodeVector<S>; BLOCKS],
    puzzles: &'a [Grid],
    pivots: &'a [Option<Pivot>],
}

impl<'a, S: Simd> GridLanes<'a, S> {
    const WIDTH: usize = Trios::<S>::LEN;

    #[inline(always)]
    pub fn new(simd: S, puzzles: &'a [Grid], pivots: &'a [Option<Pivot>]) -> Self {
        let none = Trios::<S>::splat(simd, 0);
        let blocks = [NodeVector { rows: [[none; 9]; 3], sums: none }; BLOCKS];
        Self { simd, blocks, puzzles, pivots }
    }

    /// The block of a lane, and the lane within it.
    #[inline(always)]
    const fn locate(lane: usize) -> (usize, usize) {
        (lane / Self::WIDTH % BLOCKS, lane % Self::WIDTH)
    }
}

impl<S: Simd> Lanes for GridLanes<'_, S> {
    type Node = SearchNode;
    /// 32 with AVX-512, 16 with AVX2 and otherwise 8.
    const COUNT: usize = Self::WIDTH * BLOCKS;

    #[inline(always)]
    fn begin(&mut self, lane: usize, puzzle: usize) -> bool {
        let mut node = SearchNode::of(self.simd, &self.puzzles[puzzle]);
        let pivot = self.pivots.get(puzzle).copied().flatten();
        if let Some((cell, digit)) = pivot {
            node.rule_out(cell, digit);
        }
        self.load(lane, &node);
        pivot.is_some()
    }

    #[inline(always)]
    fn join(&mut self, lane: usize, _: usize, node: &SearchNode) {
        self.load(lane, node);
    }

    #[inline(always)]
    fn load(&mut self, lane: usize, node: &SearchNode) {
        let (block, lane) = Self::locate(lane);
        self.blocks[block].sums[lane] = 0;
        for (trios, &trio) in self.blocks[block].rows.as_flattened_mut().iter_mut().zip(&node.0) {
            trios[lane] = trio;
        }
    }

    #[inline(always)]
    fn node(&self, lane: usize) -> SearchNode {
        let (block, lane) = Self::locate(lane);
        let mut node = SearchNode::EMPTY;
        for (trios, trio) in self.blocks[block].rows.as_flattened().iter().zip(&mut node.0) {
            *trio = trios[lane];
        }
        node
    }

    #[inline(always)]
    fn pass(&mut self, busy: LaneMask) -> Rested {
        let mut all = Rested::default();
        for (index, block) in self.blocks.iter_mut().enumerate() {
            let first = index * Self::WIDTH;
            let busy = (busy >> first) & ((1 << Self::WIDTH) - 1);
            if busy != 0 {
                let Rested { dead, solved, stalled } = deduce::pass(self.simd, block);
                all.dead |= (dead & busy) << first;
                all.solved |= (solved & busy) << first;
                all.stalled |= (stalled & busy) << first;
            }
        }
        all
    }

    #[inline(always)]
    fn guess(&mut self, lane: usize, untried: &mut SearchNode) {
        let (guess, (block, lane)) = (untried.split(self.simd), Self::locate(lane));
        self.blocks[block].rows.as_flattened_mut()[guess.place][lane] = guess.trio;
    }
}
