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
use crate::grid::Grid;

/// Searches each puzzle to its second solution.
pub(crate) fn solve_all(puzzles: &[Grid]) -> Vec<Search> {
    solve_all_at(Level::new(), puzzles)
}

pub(crate) fn solve_all_at(level: Level, puzzles: &[Grid]) -> Vec<Search> {
    dispatch!(level, simd => batch::search(simd, puzzles))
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
