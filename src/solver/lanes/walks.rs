//! Which stretch of which puzzle's search each lane is on.
//!
//! A puzzle starts as one walk. An idle lane may take the branch that a walk would try last, so a
//! puzzle's walks form a chain in depth-first order. Adding their tallies in that order gives what
//! one lane alone would have found, however the work was shared.

use super::LaneMask;
use super::tally::Stretch;
use crate::grid::bits;

/// One lane's stretch of a depth-first search.
#[derive(Clone)]
pub struct Walk<Node> {
    pub puzzle: usize,
    /// The other side of each guess that still stands, the latest last.
    pub untried: Vec<Node>,
    pub tally: Stretch,
    /// The lanes with the stretches before and after this one.
    previous: Option<usize>,
    next: Option<usize>,
    /// For the last walk of a chain, the stretches after it that have ended.
    ended_after: Option<Stretch>,
}

pub struct Walks<Node> {
    pub by_lane: Vec<Walk<Node>>,
    busy: LaneMask,
    /// The busy lanes whose puzzles have met a dead end. The others may never turn back.
    struggling: LaneMask,
}

impl<Node: Clone> Walks<Node> {
    pub fn new(lanes: usize) -> Self {
        let (untried, tally, previous, next, ended_after) = Default::default();
        let idle = Walk { puzzle: 0, untried, tally, previous, next, ended_after };
        Self { by_lane: vec![idle; lanes], busy: 0, struggling: 0 }
    }

    #[inline]
    pub fn busy(&self) -> LaneMask {
        self.busy
    }

    #[inline]
    pub fn note_dead_ends(&mut self, lanes: LaneMask) {
        self.struggling |= lanes;
    }

    #[inline]
    pub fn begin(&mut self, lane: usize, puzzle: usize) {
        let walk = &mut self.by_lane[lane];
        walk.puzzle = puzzle;
        walk.untried.clear();
        walk.tally = Stretch::default();
        (walk.previous, walk.next, walk.ended_after) = (None, None, None);
        self.busy |= 1 << lane;
    }

    /// Begins a walk in an idle lane on the branch that another would try last, if there is one.
    pub fn take_branch(&mut self, lane: usize) -> Option<Node> {
        let depth = |&giver: &usize| self.by_lane[giver].untried.len();
        let giver = bits(self.struggling).max_by_key(depth).filter(|giver| depth(giver) > 0)?;
        self.begin(lane, self.by_lane[giver].puzzle);
        self.struggling |= 1 << lane;
        self.by_lane[lane].ended_after = self.by_lane[giver].ended_after.take();
        self.link(Some(lane), self.by_lane[giver].next);
        self.link(Some(giver), Some(lane));
        Some(self.by_lane[giver].untried.remove(0))
    }

    /// Ends a walk, and any after it that it makes needless.
    ///
    /// Returns the puzzle's whole tally if no walk is left, and otherwise leaves it with one.
    #[inline(always)]
    pub fn end(&mut self, lane: usize) -> Option<Stretch> {
        let Walk { mut tally, previous, .. } = self.by_lane[lane];
        let mut last = lane;
        self.free(last);
        while let Some(next) = self.by_lane[last].next {
            tally.extend(&self.by_lane[next].tally);
            if !tally.is_final() {
                self.by_lane[next].tally = tally;
                self.link(previous, Some(next));
                return None;
            }
            last = next;
            self.free(last);
        }
        if let Some(ended_after) = &self.by_lane[last].ended_after {
            tally.extend(ended_after);
        }
        let Some(previous) = previous else { return Some(tally) };
        self.by_lane[previous].ended_after = Some(tally);
        self.by_lane[previous].next = None;
        None
    }

    fn link(&mut self, first: Option<usize>, second: Option<usize>) {
        if let Some(first) = first {
            self.by_lane[first].next = second;
        }
        if let Some(second) = second {
            self.by_lane[second].previous = first;
        }
    }

    fn free(&mut self, lane: usize) {
        self.busy &= !(1 << lane);
        self.struggling &= self.busy;
    }
}
