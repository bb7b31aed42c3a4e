//! Keeps every lane busy: with a puzzle of its own, or else with a branch of another lane's.

use std::mem;
use std::time::Instant;

use fearless_simd::Simd;

use super::board::{Board, LANES, LaneMask, lanes_of};
use super::node::Node;
use super::tally::{MAX_GUESSES, Tally};
use super::{deduce, weighted};
use crate::grid::Grid;
use crate::solver::Search;

const ALL_LANES: LaneMask = LaneMask::MAX >> (LaneMask::BITS as usize - LANES);

/// A guess of the weighted search takes about as long as this many passes of one lane.
const PASSES_PER_WEIGHTED_GUESS: u64 = 200;

/// One lane's stretch of a puzzle's depth-first search.
#[derive(Default)]
struct Walk {
    puzzle: usize,
    first_pass: u64,
    /// The other side of each guess that still stands, the latest last.
    untried: Vec<Node>,
    tally: Tally,
    /// The lanes with the stretches before and after this one.
    previous: Option<usize>,
    next: Option<usize>,
    /// For the last walk of a shared puzzle, the stretches after it that have ended.
    ended_after: Option<Tally>,
}

pub struct Batch<'a> {
    board: Board,
    walks: [Walk; LANES],
    busy: LaneMask,
    /// The busy lanes whose puzzles have met a dead end. The others may never need a second branch.
    struggling: LaneMask,
    puzzles: &'a [Grid],
    /// One for each puzzle begun. Until the end, its seconds count passes.
    searches: Vec<Search>,
    passes: u64,
    start: Instant,
}

impl<'a> Batch<'a> {
    pub fn new(puzzles: &'a [Grid]) -> Self {
        Self {
            start: Instant::now(),
            board: Board::EMPTY,
            walks: Default::default(),
            busy: 0,
            struggling: 0,
            puzzles,
            searches: Vec::with_capacity(puzzles.len()),
            passes: 0,
        }
    }

    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S) {
        self.fill_idle_lanes();
        while self.busy != 0 {
            let verdicts = deduce::pass(simd, &mut self.board);
            self.passes += 1;
            let mut ended = 0;
            for lane in lanes_of(verdicts.stalled & self.busy) {
                self.guess(simd, lane);
                ended |= LaneMask::from(self.walks[lane].tally.is_final()) << lane;
            }
            for lane in lanes_of(verdicts.solved & self.busy) {
                self.walks[lane].tally.record(self.board.solution(lane));
            }
            self.struggling |= verdicts.dead & self.busy;
            for lane in lanes_of((verdicts.dead | verdicts.solved) & self.busy) {
                ended |= LaneMask::from(!self.backtrack(lane)) << lane;
            }
            while let Some(lane) = lanes_of(ended & self.busy).next() {
                self.end_walk(lane);
            }
            self.fill_idle_lanes();
        }
    }

    /// Shares out the time by passes taken.
    pub fn into_searches(mut self) -> Vec<Search> {
        let passes: f64 = self.searches.iter().map(|search| search.seconds).sum();
        let seconds_per_pass = self.start.elapsed().as_secs_f64() / passes;
        for search in &mut self.searches {
            search.seconds *= seconds_per_pass;
        }
        self.searches
    }

    /// Tries a cell's lowest candidate, and keeps its others for later.
    #[inline(always)]
    fn guess<S: Simd>(&mut self, simd: S, lane: usize) {
        let walk = &mut self.walks[lane];
        walk.tally.guesses += 1;
        let depth = walk.untried.len();
        walk.untried.push(Node::EMPTY);
        let node = &mut walk.untried[depth];
        self.board.save(lane, node);
        let cell = node.cell_to_guess(simd).index();
        node.0[cell] &= node.0[cell].wrapping_sub(1);
        self.board.cells[cell][lane] ^= node.0[cell];
    }

    /// Returns whether the walk goes on.
    #[inline(always)]
    fn backtrack(&mut self, lane: usize) -> bool {
        let walk = &mut self.walks[lane];
        let Some(node) = walk.untried.last().filter(|_| !walk.tally.is_final()) else {
            return false;
        };
        self.board.load(lane, node);
        walk.untried.pop();
        true
    }

    #[inline(always)]
    fn fill_idle_lanes(&mut self) {
        for lane in lanes_of(ALL_LANES & !self.busy) {
            if let Some(puzzle) = self.puzzles.get(self.searches.len()) {
                self.board.load_puzzle(lane, puzzle);
                self.begin_walk(lane, self.searches.len());
                self.searches
                    .push(Search { tries: 81 - puzzle.count() as u64, ..Search::default() });
            } else if !self.take_branch(lane) {
                break;
            }
        }
    }

    /// Gives an idle lane the branch that another would try last. Returns whether there was one.
    fn take_branch(&mut self, lane: usize) -> bool {
        let givers =
            lanes_of(self.struggling).filter(|&giver| !self.walks[giver].untried.is_empty());
        let Some(giver) = givers.max_by_key(|&giver| self.walks[giver].untried.len()) else {
            return false;
        };
        self.board.load(lane, &self.walks[giver].untried.remove(0));
        self.begin_walk(lane, self.walks[giver].puzzle);
        self.struggling |= 1 << lane;
        self.walks[lane].ended_after = self.walks[giver].ended_after.take();
        self.link(Some(lane), self.walks[giver].next);
        self.link(Some(giver), Some(lane));
        true
    }

    #[inline(always)]
    fn begin_walk(&mut self, lane: usize, puzzle: usize) {
        let walk = &mut self.walks[lane];
        walk.untried.clear();
        *walk = Walk {
            puzzle,
            first_pass: self.passes,
            untried: mem::take(&mut walk.untried),
            ..Walk::default()
        };
        self.busy |= 1 << lane;
    }

    /// Hands a walk's tally to a neighbour in depth-first order or, with none left, to the results.
    fn end_walk(&mut self, lane: usize) {
        let Walk { puzzle, mut tally, previous, .. } = self.walks[lane];
        let mut last = lane;
        self.free(last);
        while let Some(next) = self.walks[last].next {
            tally.extend(&self.walks[next].tally);
            if !tally.is_final() {
                self.walks[next].tally = tally;
                return self.link(previous, Some(next));
            }
            last = next;
            self.free(last);
        }
        if let Some(ended_after) = &self.walks[last].ended_after {
            tally.extend(ended_after);
        }
        match previous {
            Some(previous) => {
                self.walks[previous].ended_after = Some(tally);
                self.walks[previous].next = None;
            }
            None => self.conclude(puzzle, &tally),
        }
    }

    fn link(&mut self, first: Option<usize>, second: Option<usize>) {
        if let Some(first) = first {
            self.walks[first].next = second;
        }
        if let Some(second) = second {
            self.walks[second].previous = first;
        }
    }

    fn free(&mut self, lane: usize) {
        let walk = &self.walks[lane];
        self.searches[walk.puzzle].seconds += (self.passes - walk.first_pass) as f64;
        self.busy &= !(1 << lane);
        self.struggling &= self.busy;
    }

    fn conclude(&mut self, puzzle: usize, tally: &Tally) {
        let search = &mut self.searches[puzzle];
        if tally.is_out_of_guesses() {
            let found = weighted::search(&self.puzzles[puzzle]);
            (search.solutions, search.solution) = (found.solutions, found.solution);
            search.tries += u64::from(MAX_GUESSES) + found.tries;
            search.seconds += (found.tries * PASSES_PER_WEIGHTED_GUESS) as f64;
        } else {
            (search.solutions, search.solution) = (tally.solutions, tally.first_solution);
            search.tries += u64::from(tally.guesses);
        }
    }
}
