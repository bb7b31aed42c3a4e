//! The series of puzzles for an order.

use std::ops::Range;

use crate::threads::map_all;
use web_time::Duration;

use super::climb::climb;
use super::dig;
use super::fill::random_solution;
use super::objection::ImpossibleOrder;
use super::order::Order;
use super::series::{Made, Maker, Series};
use super::shaped::{self, ShapedOrder};
use crate::grid::{Board, mix};

/// The puzzles of an [`Order`], each with exactly one solution and none of them twice. Nor do two share a solution, until a small shape has no more.
///
/// The work runs on the current `rayon` pool. [`next`](Iterator::next) never gives up, so use
/// [`next_within`](Self::next_within) for an order that may be too rare.
#[derive(Debug)]
pub struct Puzzles(pub(crate) Series);

impl Order {
    /// The endless series of puzzles that meet the order.
    ///
    /// # Errors
    ///
    /// If the terms plainly cannot be met. Terms that pass may still be too rare to find.
    pub fn puzzles(&self) -> Result<Puzzles, ImpossibleOrder> {
        let order = self.completed();
        let (objection, maker): (_, Box<dyn Maker>) = match ShapedOrder::of(&order)? {
            Some(shaped) => (shaped.objection(), Box::new(shaped)),
            None => (order.objection(), Box::new(order)),
        };
        objection.map_or_else(|| Ok(Puzzles(Series::new(maker))), |it| Err(ImpossibleOrder(it)))
    }
}

/// For the classic 9x9.
impl Maker for Order {
    /// Enough grids to keep the solver's lanes full, and few enough to stay in the cache.
    fn together(&self) -> (u64, u64) {
        if self.pattern.is_some() { (1, 1) } else { (16, 512) }
    }

    fn attempt(&self, attempts: Range<u64>) -> Vec<Made> {
        // Among so many, no two random solutions are the same.
        let made = |puzzle| Made { puzzle, solution: None };
        let Some(pattern) = &self.pattern else {
            let finished = map_all(dig::puzzles(self, attempts), |puzzle| self.finish(puzzle));
            return finished.into_iter().flatten().map(Board::from).map(made).collect();
        };
        let accepts =
            |puzzle: &Board| puzzle.as_grid().is_some_and(|&it| self.finish(it).is_some());
        let attempt = |attempt| {
            let random = &mut self.random(attempt, true);
            let solution = Board::from(random_solution(random));
            climb(&solution, pattern.cells_in(solution.shape()), self.seeks_hard(), random, accepts)
        };
        attempts.filter_map(attempt).map(made).collect()
    }

    fn fingerprint(&self, puzzle: &Board) -> u64 {
        let packed = |row: &[u8]| row.iter().fold(0, |bits, &value| bits << 4 | u64::from(value));
        puzzle.values().chunks(9).fold(0, |print, row| mix(print ^ packed(row)))
    }
}

impl Maker for ShapedOrder {
    fn together(&self) -> (u64, u64) {
        if self.digs_in_lanes() { (1, 256) } else { (1, 1) }
    }

    fn attempt(&self, attempts: Range<u64>) -> Vec<Made> {
        let print = |solution: Board| {
            solution.values().iter().fold(1, |print, &it| mix(print ^ u64::from(it)))
        };
        let made = |(puzzle, solution)| Made { puzzle, solution: Some(print(solution)) };
        shaped::puzzles(self, attempts).into_iter().map(made).collect()
    }

    fn fingerprint(&self, puzzle: &Board) -> u64 {
        let cells = puzzle.values().iter().zip(puzzle.shape().regions());
        let rules = puzzle.shape().rules_text().map_or(0, |text| crc32fast::hash(text.as_bytes()));
        cells.fold(1 + u64::from(rules), |print, (&value, &region)| {
            mix(print ^ u64::from(value) << 8 ^ u64::from(region))
        })
    }
}

impl Puzzles {
    /// The next puzzle, unless it takes longer than about `limit` to find. A later call goes on.
    pub fn next_within(&mut self, limit: Duration) -> Option<Board> {
        self.0.next_within(limit)
    }
}

impl Iterator for Puzzles {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        self.next_within(Duration::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_that_comes_up_again_is_passed_over() {
        let mut puzzles = Order::new(1).puzzles().unwrap();
        let first_round = puzzles.0.next_few(u64::MAX);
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
