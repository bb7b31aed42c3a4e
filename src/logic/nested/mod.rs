//! Nested chains, the top of the scale: forcing chains that use other chains on their way.
//!
//! A *case* is all that follows from one supposition. When it runs dry, it looks for inner chains
//! among the candidates that it has left, rules out what they rule out, and goes on. A case depends
//! only on the position, the tier and its supposition, so each is grown once, on any thread, and
//! serves every chain that starts from it.

mod case;
mod grow;
mod loops;
mod reach;
mod stall;
mod start;
mod survey;
#[cfg(test)]
mod tests;
mod tiers;
mod watch;

pub use watch::DeepProgress;
pub use watch::Reporter;
pub(super) use watch::{Watch, find_if_named};
