//! Solve, check, explain, rate and generate Sudoku puzzles kept in spreadsheets.
//!
//! # Solve a puzzle
//!
//! ```
//! let puzzle: sudoku_sheets::Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let solution = sudoku_sheets::solve(&puzzle);
//! assert!(solution.is_ok_and(|grid| grid.to_string().starts_with("534678912")));
//! # Ok::<(), sudoku_sheets::ParseGridError>(())
//! ```
//!
//! For many puzzles at once, [`Engine::search`] fills the processor's vector lanes.
//!
//! # Check answers
//!
//! ```
//! use sudoku_sheets::{Cell, Digit, Grid, Job, Status, Task};
//!
//! # let puzzle: Grid =
//! #     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let cell = Cell::new(0, 2).unwrap();
//! let mut answers = puzzle;
//! answers.set(cell, Digit::new(1));
//! let outcome = Task::new(Job::Check).run_on(&puzzle, &answers);
//! assert_eq!(outcome.status, Status::Wrong);
//! assert!(outcome.wrong.contains(cell));
//! # Ok::<(), sudoku_sheets::ParseGridError>(())
//! ```
//!
//! # Rate a puzzle
//!
//! ```
//! use sudoku_sheets::logic::{Level, rate};
//!
//! # let puzzle: sudoku_sheets::Grid =
//! #     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! assert_eq!(rate(&puzzle).level, Level::Easy);
//! # Ok::<(), sudoku_sheets::ParseGridError>(())
//! ```
//!
//! # Process a file
//!
//! ```
//! use sudoku_sheets::{Job, Options, Output, Status, process_file};
//!
//! # let folder = tempfile::tempdir()?;
//! # let solved = folder.path().join("solved.xlsx");
//! let mut options = Options::new(Job::Solve);
//! options.output = Output::Path(solved);
//! let report = process_file("samples/macro.xlsx", &options)?;
//! assert_eq!(report.outcomes[0].status, Status::Solved);
//! assert_eq!(report.outcomes[0].location.range().as_deref(), Some("A1:I9"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Process bytes
//!
//! This needs no file system or threads, and so also runs in a browser.
//!
//! ```
//! use sudoku_sheets::{Job, Request, process_bytes};
//!
//! let bytes = std::fs::read("samples/answers.xlsx")?;
//! let processed = process_bytes("answers.xlsx", bytes, &Request::new(Job::Check))?;
//! assert_eq!(serde_json::to_value(&processed.records[0])?["status"], "conflict");
//! assert_eq!(processed.copy.unwrap().name, "answers.checked.xlsx");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! `cli`, on by default, builds the command. A library user can turn it off, and build neither clap nor indicatif.

// Parts of the core serve only a front end.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// Lets unit tests share the helpers in `tests`.
#[cfg(test)]
extern crate self as sudoku_sheets;

mod disk;
mod find;
mod formats;
pub mod generator;
mod grid;
mod inspect;
mod jobs;
pub mod logic;
mod names;
mod ops;
#[cfg(feature = "page")]
mod page;
mod render;
mod sheet;
mod solver;
mod threads;
mod words;

// The command's entry point, and the only code that prints. It is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use disk::{FileReport, Options, Output, process_file};

pub use formats::text::Encoding;
pub use grid::{
    Board, Cell, CellSet, Cells, Conflicts, Digit, Grid, ParseGridError, Shape, ShapeError, Variant,
};
pub use jobs::marking::AnswerKey;
pub use jobs::{Entries, Job, Outcome, Status, Task, solve, solve_board};
pub use names::ParseError;
pub use ops::class::read_key;
pub use ops::{CopyFormat, Error, ErrorKind, NamedBytes, Processed, Request, process_bytes};
pub use render::Record;
pub use sheet::{GridRange, Location};
pub use solver::{DEFAULT_MAX_TRIES, Engine, Search};
pub use words::Language;
