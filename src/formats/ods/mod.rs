//! OpenDocument spreadsheets: read, and written back by splicing their XML.

mod aspect;
mod book;
mod cell;
mod conditional;
mod finish;
mod number_format;
mod outline;
mod own_table;
mod patch;
mod patch_sheet;
mod read_sheet;
mod restyle;
mod runs;
mod settings;
mod splice;
mod styles;

pub use book::{Ods, is_spreadsheet};
