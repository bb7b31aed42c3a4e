//! The engines: one built for speed on the classic 9x9, three for other shapes, and five that
//! repeat a spreadsheet macro's experiment.

mod attempt;
mod boards;
mod engine;
mod fast;
mod lanes;
mod masks;
mod overlap;
mod search;
mod shaped;
mod singles_dfs;
mod solutions;
mod square;
#[cfg(test)]
mod tests;
mod vba;

pub(crate) use boards::{
    are_unique_in_lanes, only_solution, search_boards, search_in_lanes, search_within,
    solutions_at_a_glance,
};
pub use engine::{DEFAULT_MAX_TRIES, Engine};
pub(crate) use fast::{Pivot, are_unique, solve_all};
pub(crate) use lanes::vector_level;
pub use search::{BoardSearch, Search};
pub(crate) use solutions::{MAX_DEAD_ENDS, Solutions, first_solution};
pub(crate) use square::suits as suits_lanes;

pub(crate) use vba::{Move, Replay};
