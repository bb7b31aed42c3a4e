//! The `fast` engine.

mod weighted;

use std::time::Instant;

use super::Search;
use crate::grid::Grid;

/// Searches each puzzle to its second solution.
pub(crate) fn solve_all(puzzles: &[Grid]) -> Vec<Search> {
    let solve = |puzzle: &Grid| {
        let start = Instant::now();
        let mut search = weighted::search(puzzle);
        search.tries += 81 - puzzle.count() as u64;
        search.seconds = start.elapsed().as_secs_f64();
        search
    };
    puzzles.iter().map(solve).collect()
}

/// The vector instructions that the `fast` engine uses on this CPU.
pub(crate) fn vector_level() -> &'static str {
    "scalar"
}
