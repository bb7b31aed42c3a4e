//! The statuses that a grid can get.

use std::fmt;

/// How a grid stands after a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

impl Status {
    pub(crate) const ALL: [Self; 9] = [
        Self::Solved,
        Self::Correct,
        Self::Incomplete,
        Self::Multiple,
        Self::Wrong,
        Self::Conflict,
        Self::Unsolvable,
        Self::Invalid,
        Self::GaveUp,
    ];

    /// The name in reports, such as `gave-up`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Correct => "correct",
            Self::Incomplete => "incomplete",
            Self::Multiple => "multiple",
            Self::Wrong => "wrong",
            Self::Conflict => "conflict",
            Self::Unsolvable => "unsolvable",
            Self::Invalid => "invalid",
            Self::GaveUp => "gave-up",
        }
    }

    /// Whether it is `solved`, `correct` or `incomplete`.
    pub const fn is_success(self) -> bool {
        matches!(self, Self::Solved | Self::Correct | Self::Incomplete)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
