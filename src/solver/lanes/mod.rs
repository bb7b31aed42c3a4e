//! A depth-first search in each lane of a vector, whatever a lane holds. See `docs/solver.md`.

mod batch;
mod level;
mod tally;
mod walks;

pub use batch::{SearchEnd, search};
#[cfg(test)]
pub use level::every_level;
pub use level::{LEVEL, vector_level};
pub use tally::MAX_GUESSES;

/// One bit for each lane.
pub type LaneMask = u32;

/// The lanes that further passes cannot help. No lane is in two of the masks.
#[derive(Default)]
pub struct Rested {
    pub dead: LaneMask,
    pub solved: LaneMask,
    pub stalled: LaneMask,
}

/// Search nodes side by side, and the puzzles that they come from, which are numbered from 0.
pub trait Lanes {
    /// The candidates of one lane.
    type Node: Clone;
    const COUNT: usize;

    /// Loads a puzzle. Returns whether a solution that is already known has been ruled out.
    fn begin(&mut self, lane: usize, puzzle: usize) -> bool;

    /// Loads a node that another lane has left untried.
    fn join(&mut self, lane: usize, puzzle: usize, node: &Self::Node);

    /// Goes back to an earlier node.
    fn load(&mut self, lane: usize, node: &Self::Node);

    fn node(&self, lane: usize) -> Self::Node;

    /// Makes one pass of deduction over the `busy` lanes.
    fn pass(&mut self, busy: LaneMask) -> Rested;

    /// Tries one candidate in the lane, and takes it from `untried`, which is a copy of the lane.
    fn guess(&mut self, lane: usize, untried: &mut Self::Node);
}
