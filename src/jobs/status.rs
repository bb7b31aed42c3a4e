//! The statuses that a grid can get.

use crate::names::named;

named! {
    /// How a grid stands after a job.
    #[non_exhaustive]
    pub enum Status {
        /// The clues have one solution.
        Solved,
        /// The grid is full and right.
        Correct,
        /// Blanks remain and nothing is wrong.
        Incomplete,
        /// The clues have two or more solutions.
        Multiple,
        /// Nothing clashes, but the entries lead to no solution, or a clue was altered.
        Wrong,
        /// Some digits clash.
        Conflict,
        /// The clues do not clash, yet have no solution.
        Unsolvable,
        /// A cell is neither a digit nor a blank.
        Invalid,
        /// The engine ran out of tries.
        GaveUp,
    }
}

impl Status {
    /// Whether it is `solved`, `correct` or `incomplete`.
    pub const fn is_success(self) -> bool {
        matches!(self, Self::Solved | Self::Correct | Self::Incomplete)
    }
}

/// A puzzle's status is the error of [`solve`](crate::solve).
impl std::error::Error for Status {}
