//! Solve, check, explain, rate and generate Sudoku puzzles kept in spreadsheets.

mod grid;

pub use grid::{Cell, CellSet, Conflicts, Digit, Grid, ParseGridError};
