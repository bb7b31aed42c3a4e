//! Verdicts as text and records, and the workbooks that we draw. Nothing here knows of a path.

pub mod annotations;
pub mod book;
mod context;
mod datum;
pub mod encode;
pub mod grades;
pub mod human;
mod inspection;
pub mod line;
mod list_format;
mod picture;
pub mod record;
pub mod report_book;
pub mod steps_book;
pub mod tally;
pub mod timing;
pub mod timing_book;

pub use context::Context;
pub use datum::{Datum, Fields};
pub use list_format::ListFormat;
pub use record::Record;
