//! The routines that find steps.

mod aligned;
mod bug;
pub(super) mod chains;
mod direct;
pub(super) mod locked;
mod scale;
mod singles;
pub(super) mod subsets;
mod unique_loops;
mod wings;

pub(super) use scale::Scanner;
