//! The series of classic 9x9 puzzles for an order.

use std::ops::Range;

use rayon::prelude::*;
use web_time::Duration;

use super::dig;
use super::objection::ImpossibleOrder;
use super::order::Order;
use super::random::mix;
use super::series::{Maker, Series};
use crate::grid::Grid;

/// The puzzles of an [`Order`], each with exactly one solution and none of them twice.
///
/// The work runs on the current `rayon` pool. [`next`](Iterator::next) never gives up, so use
/// [`next_within`](Self::next_within) for an order that may be too rare.
#[derive(Debug)]
pub struct Puzzles(Series<Order>);

impl Order {
    /// The endless series of puzzles that meet the order.
    ///
    /// # Errors
    ///
    /// If the terms plainly cannot be met. Terms that pass may still be too rare to find.
    pub fn puzzles(&self) -> Result<Puzzles, ImpossibleOrder> {
        match self.objection() {
            Some(objection) => Err(ImpossibleOrder(objection)),
            None => Ok(Puzzles(Series::new(self.clone()))),
        }
    }
}

impl Maker for Order {
    type Puzzle = Grid;

    const FEWEST_TOGETHER: u64 = 16;
    /// Enough grids to keep the solver's lanes full, and few enough to stay in the cache.
    const MOST_TOGETHER: u64 = 512;

    fn attempt(&self, attempts: Range<u64>) -> Vec<Grid> {
        let dug = dig::puzzles(self, attempts);
        dug.into_par_iter().filter_map(|puzzle| self.finish(puzzle)).collect()
    }

    fn fingerprint(puzzle: &Grid) -> u64 {
        let packed = |row: &[u8]| row.iter().fold(0, |bits, &value| bits << 4 | u64::from(value));
        puzzle.values().chunks(9).fold(0, |print, row| mix(print ^ packed(row)))
    }
}

impl Puzzles {
    /// The next puzzle, unless it takes longer than about `limit` to find. A later call goes on.
    pub fn next_within(&mut self, limit: Duration) -> Option<Grid> {
        self.0.next_within(limit)
    }

    /// A few of the `wanted` puzzles, after at most one round of attempts. There may be none.
    pub(crate) fn next_few(&mut self, wanted: u64) -> Vec<Grid> {
        self.0.next_few(wanted)
    }

    /// The number of grids dug so far, whether or not they met the order.
    pub(crate) fn attempts(&self) -> u64 {
        self.0.attempts
    }
}

impl Iterator for Puzzles {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        self.next_within(Duration::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_that_comes_up_again_is_passed_over() {
        let mut puzzles = Order::new(1).puzzles().unwrap();
        let first_round = puzzles.next_few(u64::MAX);
        puzzles.0.attempts = 0;
        assert!(puzzles.take(40).all(|puzzle| !first_round.contains(&puzzle)));
    }

    #[test]
    fn a_search_that_ran_out_of_time_goes_on_where_it_stopped() {
        let mut puzzles = Order::new(1).puzzles().unwrap();
        assert_eq!(puzzles.next_within(Duration::ZERO), None);
        assert_eq!(puzzles.next(), Order::new(1).puzzles().unwrap().next());
    }
}
