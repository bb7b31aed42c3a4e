//! The `fast` engine: a depth-first search in each lane of a vector. See `docs/solver.md`.

mod batch;
mod block;
mod deduce;
mod guess;
mod lanes;
mod node;
mod tally;
#[cfg(test)]
mod tests;
mod trio;
mod walks;
mod weighted;

use fearless_simd::{Level, dispatch};

use super::search::Search;
use crate::grid::{Cell9, Digit9, Grid};

/// A digit that exactly one of a puzzle's solutions is known to have in this cell.
pub(crate) type Pivot = (Cell9, Digit9);

/// Searches each puzzle to its second solution.
pub(crate) fn solve_all(puzzles: &[Grid]) -> Vec<Search> {
    solve_all_at(Level::new(), puzzles, &[])
}

/// Whether each puzzle has one solution. With a pivot, only those without its digit are looked for.
pub(crate) fn are_unique(puzzles: &[Grid], pivots: &[Option<Pivot>]) -> Vec<bool> {
    solve_all_at(Level::new(), puzzles, pivots).iter().map(|search| search.solutions == 1).collect()
}

fn solve_all_at(level: Level, puzzles: &[Grid], pivots: &[Option<Pivot>]) -> Vec<Search> {
    dispatch!(level, simd => batch::search(simd, puzzles, pivots))
}

/// The vector instructions that the `fast` engine uses on this CPU.
pub(crate) fn vector_level() -> &'static str {
    match Level::new() {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => "AVX-512",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(_) => "AVX2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(_) => "SSE4.2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse2(_) => "SSE2",
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "NEON",
        _ => "scalar",
    }
}
