//! Choosing an engine by name, and running it.

use crate::names::named;

use super::attempt::{self, Attempt, Filled};
use super::search::Search;
use super::vba::{self, BitFlags, HashMaps, History, LookupArrays};
use super::{fast, singles_dfs};
use crate::grid::Grid;

/// A bound for [`Engine::search`] that ends any grid within a few seconds on the slowest engine.
pub const DEFAULT_MAX_TRIES: u64 = 2_000_000;

named! {
    /// A way to search for solutions.
    ///
    /// The four `Vba` engines make the same tries in the same order, and differ only in speed.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Engine {
        /// Searches many puzzles at once in vector lanes, and proves whether each solution is unique.
        #[default]
        Fast,
        /// The macro's search, with the used digits in bit flags.
        Vba,
        /// The macro's search, with the used digits in hash maps.
        VbaDict,
        /// The macro's search, with the used digits in lookup arrays.
        VbaArray,
        /// The macro's search, with the candidates saved at each depth and restored.
        VbaHistory,
        /// Fills cells that have one candidate until stuck, then searches in reading order.
        SinglesDfs,
    }
}

impl Engine {
    /// Searches the puzzles on this thread and returns one result for each, in order.
    ///
    /// `max_tries` bounds each search of the engines other than [`Engine::Fast`]. Apart from its
    /// seconds, a result depends neither on the other puzzles nor on the CPU.
    ///
    /// ```
    /// use sudoku_sheets::{DEFAULT_MAX_TRIES, Engine, Grid};
    ///
    /// let searches = Engine::Fast.search(&[Grid::EMPTY], DEFAULT_MAX_TRIES);
    /// assert_eq!(searches[0].solutions, 2);
    /// ```
    pub fn search(self, puzzles: &[Grid], max_tries: u64) -> Vec<Search> {
        let fill: fn(&mut Attempt) -> Filled = match self {
            Self::Fast => return fast::solve_all(puzzles),
            Self::Vba => vba::fill::<BitFlags>,
            Self::VbaDict => vba::fill::<HashMaps>,
            Self::VbaArray => vba::fill::<LookupArrays>,
            Self::VbaHistory => vba::fill::<History>,
            Self::SinglesDfs => singles_dfs::fill,
        };
        puzzles.iter().map(|puzzle| attempt::run(puzzle, max_tries, fill)).collect()
    }
}
