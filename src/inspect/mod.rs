//! What an editor asks of other people's puzzles: are they sound, are they new, and how to mend them.
//!
//! ```
//! use sudoku_sheets::generator::{Order, disguises};
//! use sudoku_sheets::inspect::{canonical, repaired};
//! use sudoku_sheets::{Grid, solve};
//!
//! let puzzle = Order::new(7).puzzles()?.next().unwrap();
//! let disguised = &disguises(&puzzle, 2, 1)[1];
//! assert!(*disguised != puzzle && canonical(disguised) == canonical(&puzzle));
//!
//! let lacking: Grid =
//!     "53.......6..1.5....9.....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7.".parse()?;
//! assert!(solve(&lacking).is_err() && solve(&repaired(&lacking).unwrap()).is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod additions;
mod canonical;
mod corrections;
mod fingerprint;
mod fixes;
mod likeness;
mod pattern;
mod probe;
mod sightings;
mod slips;
mod solutions;
mod spare;
#[cfg(test)]
mod tests;

pub use fingerprint::Fingerprint;
pub(crate) use fixes::repaired as repaired_towards;
pub(crate) use fixes::{ClueChange, Fix, changes, fixes};
pub(crate) use likeness::{Likeness, Lookalikes};
pub(crate) use pattern::Motion;
pub(crate) use slips::{fewest_slips, suspects};
pub(crate) use solutions::{Census, census};
pub(crate) use spare::spare_clues;

use crate::grid::Puzzle;

/// The one form that a classic 9x9 shares with all its disguises, or `None` for any other shape.
/// A [`Fingerprint`] compares those too.
pub fn canonical<P: Puzzle>(puzzle: &P) -> Option<P> {
    Some(P::of_board(canonical::canonical(puzzle.board().as_grid()?).into()))
}

/// A broken puzzle after the fewest changes that give it exactly one solution. No clue is altered
/// where adding some will do. It is `None` for a sound puzzle, or if no small change is enough.
pub fn repaired<P: Puzzle>(puzzle: &P) -> Option<P> {
    fixes::repaired(&puzzle.board(), None).map(P::of_board)
}

/// A puzzle with one solution, less clues until none can go. Any other keeps them all.
pub fn minimised<P: Puzzle>(puzzle: &P) -> P {
    P::of_board(spare::minimised(&puzzle.board()))
}
