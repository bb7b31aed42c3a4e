//! Verdicts as text and records, and the workbooks that we draw. Nothing here knows of a path.

mod context;
mod datum;
pub mod encode;
pub mod human;
pub mod line;
mod picture;
pub mod puzzle_book;
pub mod record;
pub mod report_book;
pub mod steps_book;
pub mod tally;
pub mod timing;
pub mod timing_book;

pub use context::Context;
pub use datum::{Datum, Fields};
pub use record::Record;
