//! One input through one job, in parallel and in order, into a sink.
//!
//! An input is [`Opened`] as parts that can be worked on apart. A [`Runner`] takes each part through the
//! job, reports its verdicts, and hands its edits to the sink for the kind of copy that is wanted.

mod bystanders;
mod conditional;
mod copy_kind;
mod doubts;
mod feedback;
mod parts;
mod puzzles;
mod runner;
mod seen;
mod settings;
mod sheets;
mod sinks;
mod text_plan;

pub use copy_kind::{CopyKind, InputKind, copy_word, is_workbook_extension};
pub use parts::{Opened, Provenance};
pub use puzzles::{Holding, visit_puzzles};
pub use runner::{Ending, Runner, Yield};
pub use settings::Settings;
pub use sinks::{Destination, WantedCopy, WriteSeek};
pub use text_plan::Delivery;
