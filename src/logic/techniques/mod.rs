//! The routines that find steps.

mod aligned;
mod almost_locked;
mod alternating;
mod bug;
pub(super) mod chains;
mod colouring;
mod direct;
mod finned;
mod human;
pub(super) mod locked;
mod rectangles;
mod remote_pairs;
mod scale;
mod scanner;
mod sieve;
mod singles;
pub(super) mod subsets;
mod sue_de_coq;
mod turbots;
mod unique_loops;
mod wings;

pub(super) use scanner::Scanner;
pub(super) use singles::first_hidden;
