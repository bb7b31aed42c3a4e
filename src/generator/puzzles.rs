//! The series of puzzles for an order: numbered attempts, made in parallel and taken in order.

use std::collections::{HashSet, VecDeque};
use web_time::{Duration, Instant};

use rayon::prelude::*;

use super::random::mix;
use super::{Order, dig};
use crate::grid::Grid;

/// Enough grids to keep the solver's lanes full, and few enough to stay in the cache.
const MOST_IN_STEP: u64 = 512;
const SMALLEST_ROUND: u64 = 16;
/// Rounds grow until they take about this long, which bounds wasted work and a late stop.
const ROUND_TIME: Duration = Duration::from_millis(50);

/// The puzzles of an [`Order`], each with exactly one solution and none of them twice.
///
/// The work runs on the current `rayon` pool. [`next`](Iterator::next) never gives up, so use
/// [`next_within`](Self::next_within) for an order that may be too rare.
#[derive(Debug)]
pub struct Puzzles {
    order: Order,
    attempts: u64,
    round_size: u64,
    ready: VecDeque<Grid>,
    fingerprints: HashSet<u64>,
}

impl Puzzles {
    pub(super) fn new(order: Order) -> Self {
        let (ready, fingerprints) = Default::default();
        Self { order, attempts: 0, round_size: SMALLEST_ROUND, ready, fingerprints }
    }

    /// The next puzzle, unless it takes longer than about `limit` to find. A later call goes on.
    pub fn next_within(&mut self, limit: Duration) -> Option<Grid> {
        let start = Instant::now();
        while self.ready.is_empty() && start.elapsed() < limit {
            self.run_round();
        }
        self.ready.pop_front()
    }

    /// Up to `most` puzzles, after at most one round of attempts. There may be none.
    pub(crate) fn next_few(&mut self, most: usize) -> Vec<Grid> {
        if self.ready.is_empty() {
            self.run_round();
        }
        self.ready.drain(..most.min(self.ready.len())).collect()
    }

    /// The number of grids dug so far, whether or not they met the order.
    pub(crate) fn attempts(&self) -> u64 {
        self.attempts
    }

    fn run_round(&mut self) {
        let start = Instant::now();
        let (first, end) = (self.attempts, self.attempts + self.round_size);
        let in_step = self.round_size.div_ceil(rayon::current_num_threads() as u64);
        let in_step = in_step.clamp(SMALLEST_ROUND, MOST_IN_STEP);
        let starts: Vec<u64> = (first..end).step_by(in_step as usize).collect();
        let accepted: Vec<Grid> = starts
            .into_par_iter()
            .flat_map(|from| dig::puzzles(&self.order, from..end.min(from + in_step)))
            .filter(|puzzle| self.order.accepts(puzzle))
            .collect();
        let is_new = |puzzle: &Grid| self.fingerprints.insert(fingerprint(puzzle));
        self.ready.extend(accepted.into_iter().filter(is_new));

        self.attempts = end;
        match start.elapsed() {
            time if time < ROUND_TIME => self.round_size *= 2,
            time if time > 4 * ROUND_TIME => {
                self.round_size = SMALLEST_ROUND.max(self.round_size / 2);
            }
            _ => {}
        }
    }
}

impl Iterator for Puzzles {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        self.next_within(Duration::MAX)
    }
}

/// A tenth of a grid's size. Should two puzzles ever share one, the later is merely passed over.
fn fingerprint(puzzle: &Grid) -> u64 {
    let packed = |row: &[u8]| row.iter().fold(0, |bits, &value| bits << 4 | u64::from(value));
    puzzle.values().chunks(9).fold(0, |print, row| mix(print ^ packed(row)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_that_comes_up_again_is_passed_over() {
        let mut puzzles = Puzzles::new(Order::new(1));
        let first_round = puzzles.next_few(usize::MAX);
        puzzles.attempts = 0;
        assert!(puzzles.take(40).all(|puzzle| !first_round.contains(&puzzle)));
    }

    #[test]
    fn a_search_that_ran_out_of_time_goes_on_where_it_stopped() {
        let mut puzzles = Puzzles::new(Order::new(1));
        assert_eq!(puzzles.next_within(Duration::ZERO), None);
        assert_eq!(puzzles.next(), Puzzles::new(Order::new(1)).next());
    }
}
