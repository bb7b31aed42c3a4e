//! A new workbook for grids from a format that cannot be patched or has no colours.
//!
//! The cells are laid down plainly here; marks and answers then go on by the same patching
//! that a user's workbook gets.

mod book;
mod copied_cell;
mod drawn_sheet;
mod sheet_copy;

pub use book::{NewWorkbook, SHEET_NAME};
pub(super) use copied_cell::copied;
pub use sheet_copy::Frame;
