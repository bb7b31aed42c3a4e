//! Solving as a person does: named techniques, explained steps and difficulty ratings.
//!
//! Ratings follow the scale of Sudoku Explainer 1.2.1. Everything here is meant for puzzles with
//! exactly one solution. Any other grid gets an answer too, but not a meaningful one.
//!
//! ```
//! use sudoku_sheets::Grid;
//! use sudoku_sheets::logic::{Level, rate};
//!
//! let puzzle: Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! assert_eq!(rate(&puzzle).level, Level::Easy);
//! # Ok::<(), sudoku_sheets::ParseGridError>(())
//! ```

pub(crate) mod area;
pub(crate) mod argument;

pub(crate) mod candidate;
#[cfg(test)]
mod cases;
pub(crate) mod chain;
pub(crate) mod cube;
mod difficulty;
mod houses;
mod inquiry;
pub(crate) mod link;
mod names;
mod nested;
pub(crate) mod pattern;
pub(crate) mod picture;
mod position;
mod practice;
mod progress;
mod rating;
pub(crate) mod reason;
pub(crate) mod shaped;
#[cfg(test)]
mod soundness;
mod step;
mod technique;
mod techniques;
mod walk;

pub(crate) use difficulty::rate_up_to;
pub use difficulty::{Difficulty, rate, rate_deep};
pub use inquiry::{Limits, StepOrder};
pub use names::Names;
pub use nested::DeepProgress;
pub(crate) use nested::Reporter;
pub use picture::BoardCandidate;
pub(crate) use picture::StepPicture;
pub(crate) use practice::{player_needs, practice_position};
pub(crate) use progress::Progress;
pub use progress::{explain, hint};
pub use rating::{Level, Rating};
pub(crate) use step::Grounds;
pub use step::{Candidate, Step};
pub use technique::Technique;
