//! The `fast` engine: classic 9x9s, one to each lane of a vector. See `docs/solver.md`.

mod block;
mod deduce;
mod guess;
mod lanes;
mod node;
#[cfg(test)]
mod tests;
mod trio;
mod weighted;

use fearless_simd::{Level, Simd, dispatch};
use web_time::Instant;

use self::lanes::GridLanes;
pub(crate) use self::lanes::Pivot;
use super::lanes::{LEVEL, MAX_GUESSES};
use super::search::Search;
use crate::grid::Grid;

/// A guess of the weighted search takes about as long as this many passes of one lane.
const PASSES_PER_WEIGHTED_GUESS: u64 = 200;

/// Searches each puzzle to its second solution.
pub(crate) fn solve_all(puzzles: &[Grid]) -> Vec<Search> {
    solve_all_at(*LEVEL, puzzles, &[])
}

/// Whether each puzzle has one solution. With a pivot, only those without its digit are looked for.
pub(crate) fn are_unique(puzzles: &[Grid], pivots: &[Option<Pivot>]) -> Vec<bool> {
    solve_all_at(*LEVEL, puzzles, pivots).iter().map(|search| search.solutions == 1).collect()
}

/// `pivots` is empty, or holds one for each puzzle.
fn solve_all_at(level: Level, puzzles: &[Grid], pivots: &[Option<Pivot>]) -> Vec<Search> {
    dispatch!(level, simd => search(simd, puzzles, pivots))
}

#[inline(always)]
fn search<S: Simd>(simd: S, puzzles: &[Grid], pivots: &[Option<Pivot>]) -> Vec<Search> {
    let start = Instant::now();
    let (endings, solved) =
        super::lanes::search(GridLanes::new(simd, puzzles, pivots), puzzles.len());
    let mut searches = vec![Search::default(); puzzles.len()];
    let mut all_passes = 0.0;
    for ((search, ending), puzzle) in searches.iter_mut().zip(&endings).zip(puzzles) {
        let (tally, mut passes) = (&ending.tally, ending.passes);
        if tally.is_out_of_guesses() {
            *search = weighted::search(puzzle);
            passes += search.tries * PASSES_PER_WEIGHTED_GUESS;
            search.tries += u64::from(MAX_GUESSES);
        } else {
            (search.solutions, search.tries) = (tally.solutions, tally.guesses.into());
            if let Some(index) = tally.first_solution {
                solved[index as usize].write_solution(simd, search.solution.insert(Grid::EMPTY));
            }
        }
        search.tries += 81 - puzzle.count() as u64;
        search.seconds = passes as f64;
        all_passes += search.seconds;
    }
    let seconds_per_pass = start.elapsed().as_secs_f64() / all_passes;
    searches.iter_mut().for_each(|search| search.seconds *= seconds_per_pass);
    searches
}
