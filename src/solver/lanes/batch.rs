//! The search loop: a pass over all lanes, then a step for each lane that has come to rest.

use super::tally::Stretch;
use super::walks::Walks;
use super::{LaneMask, Lanes};
use crate::grid::bits;

/// Searches so many puzzles. Gives an ending for each, and the solutions that those point to.
#[inline(always)]
pub fn search<L: Lanes>(lanes: L, puzzles: usize) -> (Vec<SearchEnd>, Vec<L::Node>) {
    let mut batch = Batch {
        lanes,
        walks: Walks::new(L::COUNT),
        puzzles,
        endings: Vec::with_capacity(puzzles),
        solved: Vec::with_capacity(puzzles),
        passes: 0,
        busy_since: [0; LaneMask::BITS as usize],
    };
    loop {
        batch.fill_idle_lanes();
        if batch.walks.busy() == 0 {
            return (batch.endings, batch.solved);
        }
        batch.step();
    }
}

#[derive(Default)]
pub struct SearchEnd {
    pub tally: Stretch,
    /// Over all the lanes that had a share in it.
    pub passes: u64,
}

struct Batch<L: Lanes> {
    lanes: L,
    walks: Walks<L::Node>,
    puzzles: usize,
    /// One for each puzzle begun.
    endings: Vec<SearchEnd>,
    /// Turned into digits at the end: a node that has just been stored is slow to load as a vector.
    solved: Vec<L::Node>,
    passes: u64,
    /// For each lane, the passes made before its walk began.
    busy_since: [u64; LaneMask::BITS as usize],
}

impl<L: Lanes> Batch<L> {
    const ALL_LANES: LaneMask = LaneMask::MAX >> (LaneMask::BITS as usize - L::COUNT);

    #[inline(always)]
    fn fill_idle_lanes(&mut self) {
        for lane in bits(Self::ALL_LANES & !self.walks.busy()) {
            let next = self.endings.len();
            if next < self.puzzles {
                self.endings.push(SearchEnd::default());
                self.walks.begin(lane, next);
                self.walks.by_lane[lane].tally.solutions = self.lanes.begin(lane, next).into();
            } else if let Some(branch) = self.walks.take_branch(lane) {
                self.lanes.join(lane, self.walks.by_lane[lane].puzzle, &branch);
            } else {
                break;
            }
            self.busy_since[lane] = self.passes;
        }
    }

    #[inline(always)]
    fn step(&mut self) {
        let rested = self.lanes.pass(self.walks.busy());
        self.passes += 1;
        self.walks.note_dead_ends(rested.dead);
        let mut ended = 0;
        for lane in bits(rested.stalled) {
            self.walks.by_lane[lane].untried.push(self.lanes.node(lane));
        }
        for lane in bits(rested.stalled) {
            ended |= LaneMask::from(!self.guess(lane)) << lane;
        }
        for lane in bits(rested.solved) {
            self.walks.by_lane[lane].tally.record(
                #[inline(always)]
                || {
                    self.solved.push(self.lanes.node(lane));
                    self.solved.len() as u32 - 1
                },
            );
        }
        for lane in bits(rested.dead | rested.solved) {
            ended |= LaneMask::from(!self.backtrack(lane)) << lane;
        }
        // SearchEnd one walk may end others with it.
        while let Some(lane) = bits(ended & self.walks.busy()).next() {
            self.end_walk(lane);
        }
    }

    /// Tries one candidate of a cell and keeps its others for later. Returns whether to go on.
    #[inline(always)]
    fn guess(&mut self, lane: usize) -> bool {
        let walk = &mut self.walks.by_lane[lane];
        if let Some(node) = walk.untried.last_mut() {
            self.lanes.guess(lane, node);
        }
        walk.tally.guesses += 1;
        !walk.tally.is_final()
    }

    /// Turns to the other side of the latest guess. Returns whether to go on.
    #[inline(always)]
    fn backtrack(&mut self, lane: usize) -> bool {
        let walk = &mut self.walks.by_lane[lane];
        match walk.untried.last() {
            Some(node) if !walk.tally.is_final() => self.lanes.load(lane, node),
            _ => return false,
        }
        walk.untried.pop();
        true
    }

    #[inline(always)]
    fn end_walk(&mut self, lane: usize) {
        let busy = self.walks.busy();
        let ending = &mut self.endings[self.walks.by_lane[lane].puzzle];
        if let Some(tally) = self.walks.end(lane) {
            ending.tally = tally;
        }
        for freed in bits(busy & !self.walks.busy()) {
            ending.passes += self.passes - self.busy_since[freed];
        }
    }
}
