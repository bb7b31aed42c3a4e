//! Telling clues from entries, and the jobs: found grids in, verdicts and edits out.
//!
//! A grid passes three stages, each with a value of its own: a [`ReadGrid`] has its clues told from its
//! entries, a `Proof` says what those clues allow, and each job makes a [`Verdict`] of the two.

mod advice;
mod blame;
mod check;
pub mod edits;
pub(crate) mod explain;
mod findings;
mod inspect;
pub mod kinship;
mod ledger;
mod looks;
pub mod marking;

mod pencil;
mod pointed;
pub mod program;
mod proof;
mod rate;
mod read_grid;
mod reading;
mod reset;
mod roles;
mod routine;
mod run;
mod solve;
mod status;
mod task;
pub mod timing;
mod verdict;

pub use findings::{Finding, NoSteps};
pub use ledger::Ledger;

pub use advice::Remedy;
pub use pointed::PointedRoles;
pub use read_grid::{Misstated, ReadGrid};
pub use reading::read;
pub use roles::{Entries, Reading};
pub use routine::{Judged, Routine};
pub use run::Briefing;
pub use status::Status;
pub use task::{DEFAULT_COUNT_TO, Inspects, Job, Reveal, Task};
pub use verdict::{Score, Verdict, Whereabouts};
