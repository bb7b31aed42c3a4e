//! Making puzzles of every shape but the classic 9x9.

mod dig;
mod fill;
mod jigsaw;
#[cfg(test)]
mod tests;

pub use dig::puzzle;
