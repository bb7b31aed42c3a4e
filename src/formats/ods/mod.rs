//! OpenDocument spreadsheets: read, and written back by splicing their XML.

mod aspect;
mod book;
mod cell;
mod outline;
mod patch;
mod patch_sheet;
mod read_sheet;
mod restyle;
mod results_table;
mod runs;
mod styles;

pub use book::{Ods, is_spreadsheet};
