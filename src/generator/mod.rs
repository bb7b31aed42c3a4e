//! New puzzles, made to order.
//!
//! ```
//! use sudoku_sheets::generator::{Order, Symmetry};
//! use sudoku_sheets::logic::{Level, rate};
//!
//! let mut order = Order::new(2024);
//! order.level = Some(Level::Hard);
//! order.symmetry = Symmetry::Rotational;
//! for puzzle in order.puzzles()?.take(3) {
//!     assert_eq!(rate(&puzzle).level, Level::Hard);
//! }
//! # Ok::<(), sudoku_sheets::generator::ImpossibleOrder>(())
//! ```

mod dig;
pub(crate) mod editing;
mod fill;
mod order;
mod puzzles;
mod random;
mod site;

pub use order::{Dig, ImpossibleOrder, Order, Symmetry};
pub use puzzles::Puzzles;
