//! What an editor asks of other people's puzzles: are they sound, are they new, and how to mend them.

mod additions;
mod canonical;
mod corrections;
mod fingerprint;
mod fixes;
mod pattern;
mod probe;
mod solutions;
mod spare;
#[cfg(test)]
mod tests;

pub use canonical::canonical;
pub use fingerprint::Fingerprint;
pub use fixes::{Change, Fix, changes, fixes, repaired};
pub use pattern::Motion;
pub use solutions::{Census, census};
pub use spare::{minimised, spare_clues};
