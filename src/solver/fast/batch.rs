//! The search loop: a pass over all lanes, then a step for each lane that has come to rest.

use web_time::Instant;

use fearless_simd::Simd;

use super::Pivot;
use super::block::{LaneMask, lanes_of};
use super::lanes::Lanes;
use super::node::SearchNode;
use super::tally::{MAX_GUESSES, Stretch};
use super::walks::Walks;
use super::weighted;
use crate::grid::Grid;
use crate::solver::search::Search;

/// A guess of the weighted search takes about as long as this many passes of one lane.
const PASSES_PER_WEIGHTED_GUESS: u64 = 200;

/// `pivots` is empty, or holds one for each puzzle.
#[inline(always)]
pub fn search<S: Simd>(simd: S, puzzles: &[Grid], pivots: &[Option<Pivot>]) -> Vec<Search> {
    let start = Instant::now();
    let mut batch = Batch {
        simd,
        lanes: Lanes::new(simd),
        walks: Walks::new(Lanes::<S>::LANES),
        puzzles,
        pivots,
        endings: Vec::with_capacity(puzzles.len()),
        solved: Vec::with_capacity(puzzles.len()),
        passes: 0,
        busy_since: [0; LaneMask::BITS as usize],
    };
    loop {
        batch.fill_idle_lanes();
        if batch.walks.busy() == 0 {
            break;
        }
        batch.step();
    }
    let mut searches = Vec::with_capacity(puzzles.len());
    let mut passes = 0.0;
    for (index, (ending, puzzle)) in batch.endings.iter().zip(puzzles).enumerate() {
        // Filled in where it stands, which spares a copy.
        searches.push(Search::default());
        batch.conclude(&mut searches[index], ending, puzzle);
        passes += searches[index].seconds;
    }
    let seconds_per_pass = start.elapsed().as_secs_f64() / passes;
    searches.iter_mut().for_each(|search| search.seconds *= seconds_per_pass);
    searches
}

#[derive(Default)]
struct Ending {
    tally: Stretch,
    /// Over all the lanes that had a share in it.
    passes: u64,
}

struct Batch<'a, S: Simd> {
    simd: S,
    lanes: Lanes<S>,
    walks: Walks,
    puzzles: &'a [Grid],
    pivots: &'a [Option<Pivot>],
    /// One for each puzzle begun.
    endings: Vec<Ending>,
    /// Turned into grids at the end: a node that has just been stored is slow to load as a vector.
    solved: Vec<SearchNode>,
    passes: u64,
    /// For each lane, the passes made before its walk began.
    busy_since: [u64; LaneMask::BITS as usize],
}

impl<S: Simd> Batch<'_, S> {
    #[inline(always)]
    fn fill_idle_lanes(&mut self) {
        for lane in lanes_of(Lanes::<S>::ALL_LANES & !self.walks.busy()) {
            if let Some(puzzle) = self.puzzles.get(self.endings.len()) {
                self.begin(lane, puzzle);
            } else if let Some(branch) = self.walks.take_branch(lane) {
                self.lanes.load(lane, &branch);
            } else {
                break;
            }
            self.busy_since[lane] = self.passes;
        }
    }

    #[inline(always)]
    fn begin(&mut self, lane: usize, puzzle: &Grid) {
        let index = self.endings.len();
        self.endings.push(Ending::default());
        self.walks.begin(lane, index);
        let mut node = SearchNode::of(self.simd, puzzle);
        if let Some(&Some((cell, digit))) = self.pivots.get(index) {
            node.rule_out(cell, digit);
            self.walks.by_lane[lane].tally.solutions = 1;
        }
        self.lanes.load(lane, &node);
    }

    #[inline(always)]
    fn step(&mut self) {
        let rested = self.lanes.pass(self.simd, self.walks.busy());
        self.passes += 1;
        self.walks.note_dead_ends(rested.dead);
        let mut ended = 0;
        for lane in lanes_of(rested.stalled) {
            self.walks.by_lane[lane].untried.push(self.lanes.node(lane));
        }
        for lane in lanes_of(rested.stalled) {
            ended |= LaneMask::from(!self.guess(lane)) << lane;
        }
        for lane in lanes_of(rested.solved) {
            self.walks.by_lane[lane].tally.record(
                #[inline(always)]
                || {
                    self.solved.push(self.lanes.node(lane));
                    self.solved.len() as u32 - 1
                },
            );
        }
        for lane in lanes_of(rested.dead | rested.solved) {
            ended |= LaneMask::from(!self.backtrack(lane)) << lane;
        }
        // Ending one walk may end others with it.
        while let Some(lane) = lanes_of(ended & self.walks.busy()).next() {
            self.end_walk(lane);
        }
    }

    /// Tries one candidate of a cell and keeps its others for later. Returns whether to go on.
    #[inline(always)]
    fn guess(&mut self, lane: usize) -> bool {
        let walk = &mut self.walks.by_lane[lane];
        if let Some(node) = walk.untried.last_mut() {
            self.lanes.apply(lane, node.split(self.simd));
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
        for freed in lanes_of(busy & !self.walks.busy()) {
            ending.passes += self.passes - self.busy_since[freed];
        }
    }

    /// Leaves passes in place of the seconds.
    #[inline(always)]
    fn conclude(&self, search: &mut Search, Ending { tally, passes }: &Ending, puzzle: &Grid) {
        let blanks = 81 - puzzle.count() as u64;
        if tally.is_out_of_guesses() {
            *search = weighted::search(puzzle);
            search.seconds = (passes + search.tries * PASSES_PER_WEIGHTED_GUESS) as f64;
            search.tries += blanks + u64::from(MAX_GUESSES);
            return;
        }
        (search.solutions, search.tries) = (tally.solutions, blanks + u64::from(tally.guesses));
        search.seconds = *passes as f64;
        if let Some(index) = tally.first_solution {
            let solution = search.solution.insert(Grid::EMPTY);
            self.solved[index as usize].write_solution(self.simd, solution);
        }
    }
}
