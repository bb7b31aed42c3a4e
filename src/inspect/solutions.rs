//! How many solutions a puzzle has, and where they differ.

use crate::grid::{Board, Cells};
use crate::solver::{MAX_DEAD_ENDS, Solutions};

/// A count of a puzzle's solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub count: u64,
    /// If not, the count stopped at its limit or at the solver's, and is a lower bound.
    pub is_exact: bool,
    /// The cells in which any two solutions differ, those beyond the count included.
    pub ambiguous: Cells,
}

/// Counts the solutions, as far as `limit`.
pub fn census(puzzle: &Board, limit: u64) -> Census {
    let mut census = Census { is_exact: true, ..Census::default() };
    let mut first: Option<Board> = None;
    // A long count meets dead ends in proportion, however easy the puzzle.
    let dead_ends = MAX_DEAD_ENDS.saturating_add(limit.saturating_mul(4));
    for solution in Solutions::within(puzzle, dead_ends) {
        let Some(solution) = solution.ok().filter(|_| census.count < limit) else {
            census.is_exact = false;
            break;
        };
        census.count += 1;
        census.ambiguous |= solution.disagreements(first.get_or_insert_with(|| solution.clone()));
    }
    if let Some(first) = first.filter(|_| !census.is_exact) {
        for (cell, digit) in first.only(puzzle.blanks()).digits() {
            if !census.ambiguous.contains(cell)
                && let Some(Ok(other)) =
                    Solutions::without(puzzle, cell, digit, MAX_DEAD_ENDS).next()
            {
                census.ambiguous |= other.disagreements(&first);
            }
        }
    }
    census
}

/// Every solution, if there are at most `limit`.
pub fn all_solutions(puzzle: &Board, limit: usize) -> Option<Vec<Board>> {
    let found: Result<Vec<_>, _> =
        Solutions::within(puzzle, MAX_DEAD_ENDS).take(limit + 1).collect();
    found.ok().filter(|found| found.len() <= limit)
}
