//! CSV and plain text: read in independent segments, and written back in their own dialect.

mod cut;
mod dialect;
mod encoding;
pub mod export;
mod free_line;
mod reader;
mod records;
mod segment;
mod write;

pub use encoding::{Encoding, ParseEncodingError};
pub use reader::TextReader;
pub use segment::Segment;
