//! Making puzzles of every shape but the classic 9x9.

mod cages;
mod dig;
mod fill;
mod jigsaw;
mod order;
#[cfg(test)]
mod tests;

pub use dig::puzzles;

pub use order::ShapedOrder;
