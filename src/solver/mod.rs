//! The engines: one built for speed, and five that repeat a spreadsheet macro's experiment.

mod attempt;
mod engine;
mod fast;
mod singles_dfs;
mod vba;

pub use engine::{Engine, ParseEngineError};
pub(crate) use fast::{solve_all, vector_level};

use crate::grid::Grid;

/// A bound for [`Engine::search`] that ends any grid within a few seconds on the slowest engine.
pub const DEFAULT_MAX_TRIES: u64 = 2_000_000;

/// What an engine found out about one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Search {
    /// 0, 1, or 2 for two or more. Only [`Engine::Fast`] looks for a second.
    pub solutions: u8,
    /// The first solution found.
    pub solution: Option<Grid>,
    /// For [`Engine::Fast`], the blanks plus the guesses. For the others, every digit written.
    pub tries: u64,
    /// The time taken. For [`Engine::Fast`], the puzzle's share of its batch, by work done.
    pub seconds: f64,
    /// Whether the tries ran out, in which case `solutions` is 0 and proves nothing.
    pub gave_up: bool,
}
