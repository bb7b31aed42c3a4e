//! How many solutions a puzzle has, and where they differ.

use std::ops::ControlFlow;

use crate::grid::{Board, Cells, digit_bit};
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

/// The solver remembers each solution that it has given, and slows down, so more are counted in parts.
const MOST_AT_ONCE: u64 = 1000;

/// Counts the solutions, as far as `limit`.
///
/// `watch` hears how far a long count has come, and may stop it.
pub fn census(puzzle: &Board, limit: u64, watch: &dyn Fn(u64) -> ControlFlow<()>) -> Census {
    let mut census = Census { is_exact: true, ..Census::default() };
    let (mut first, mut parts) = (None::<Board>, vec![puzzle.clone()]);
    while let Some(part) = parts.pop().filter(|_| census.is_exact) {
        let (wanted, mut found) = ((limit - census.count).min(MOST_AT_ONCE), 0);
        let mut solutions = Solutions::within(&part, MAX_DEAD_ENDS + 4 * wanted).peekable();
        while let Some(Ok(solution)) = solutions.next_if(|it| it.is_ok() && found < wanted) {
            found += 1;
            census.ambiguous |=
                solution.disagreements(first.get_or_insert_with(|| solution.clone()));
        }
        match solutions.next() {
            Some(Ok(_))
                if census.count + found < limit && watch(census.count + found).is_continue() =>
            {
                parts.extend(split(&part))
            }
            rest => (census.count, census.is_exact) = (census.count + found, rest.is_none()),
        }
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

/// The board with each digit that its tightest blank allows, once its single candidates are placed.
fn split(board: &Board) -> Vec<Board> {
    let mut parts = vec![board.clone()];
    while let [board] = &parts[..]
        && let Some(cell) = board.blanks().iter().min_by_key(|&it| board.allowed(it).count_ones())
    {
        let digits = board.shape().digits().filter(|&it| board.allowed(cell) & digit_bit(it) != 0);
        let with = |digit| {
            let mut part = board.clone();
            part.put(cell, Some(digit));
            part
        };
        parts = digits.map(with).collect();
    }
    parts
}

/// Every solution, if there are at most `limit`.
pub fn all_solutions(puzzle: &Board, limit: usize) -> Option<Vec<Board>> {
    let found: Result<Vec<_>, _> =
        Solutions::within(puzzle, MAX_DEAD_ENDS).take(limit + 1).collect();
    found.ok().filter(|found| found.len() <= limit)
}
