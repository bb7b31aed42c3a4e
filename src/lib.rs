//! Solve, check, explain, rate and generate Sudoku puzzles kept in spreadsheets.

// Lets unit tests share the helpers in `tests`.
#[cfg(test)]
extern crate self as sudoku_sheets;

mod grid;
mod solver;
pub mod logic;
mod render;

pub use grid::{Cell, CellSet, Conflicts, Digit, Grid, ParseGridError};
pub use solver::{DEFAULT_MAX_TRIES, Engine, ParseEngineError, Search};
