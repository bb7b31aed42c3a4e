//! Techniques for every shape but the classic 9x9.
//!
//! Each rests only on the shape's own units and peers. Arguments from uniqueness are left out,
//! since a diagonal or an irregular region can break the swaps that they assume.

mod basics;
mod deduction;
mod loops;
mod position;
mod reason;
mod reasoner;
mod scale;
mod subsets;
#[cfg(test)]
mod tests;
mod wings;

pub use deduction::{Hop, ShapedArgument};
pub use reason::ShapedReason;
pub use reasoner::{Reasoner, ShapedWalker};
pub use scale::techniques;
