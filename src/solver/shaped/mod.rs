//! The engine for every shape: a search that learns from each dead end. See `docs/solver.md`.

mod activity;
mod analysis;
mod clauses;
mod encoding;
mod groups;
mod learner;
mod literal;
mod narrow;
mod propagator;
mod solutions;
#[cfg(test)]
mod tests;
mod trail;
mod worklist;

pub use solutions::{MAX_DEAD_ENDS, Solutions};
