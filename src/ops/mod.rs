//! One input through one job, in parallel and in order, into a sink. Nothing here knows of a path.
//!
//! An input is [`Opened`] as parts that can be worked on apart. A [`Runner`] takes each part through the
//! job, reports its verdicts, and hands its edits to the sink for the kind of copy that is wanted.

mod bytes;
pub mod class;
pub mod collect;
mod copy_kind;
mod doubts;
mod error;
mod feedback;
mod parts;
mod puzzles;
mod request;
mod runner;
mod sheets;
mod sinks;
mod text_plan;

pub use bytes::{NamedBytes, Processed, process_bytes};
pub use copy_kind::{CopyKind, InputKind, copy_word, is_workbook_extension};
pub use error::{Error, ErrorKind};
pub use parts::{Opened, Provenance};
pub use puzzles::{holds_grids, read_puzzles_sparing, visit_puzzles};
pub use request::{CopyFormat, Request};
pub use runner::{Ending, Event, Runner, shielded, thread_pool};
pub use sinks::{Destination, WantedCopy, WriteSeek};
pub use text_plan::Delivery;
