//! One module per file format: bytes to cells, and edits to bytes.

mod archive;
pub mod drawing;
mod fault;
mod latch;
mod legacy;
mod limits;
pub mod new_workbook;
mod ods;
mod open;
mod source;
pub mod text;
pub mod xlsx;
mod xml;

pub use archive::{SIGNATURE, is_signed};
pub use fault::{Damage, Fault, guarded, is_guarded};
pub use limits::Limit;
pub use open::{Book, Document, Format};
pub use source::Source;

use crate::sheet::{Area, SheetCell};

/// The sheet-scoped name that marks a sheet of ours, which later runs do not read as input.
pub const OWN_SHEET_MARKER: &str = "_SudokuSheets";

#[derive(Clone, Debug)]
pub struct SheetInfo {
    /// The position among all the sheets of the workbook.
    pub index: usize,
    pub name: String,
    pub hidden: bool,
    /// A sheet that we added, such as an answer key.
    pub ours: bool,
}

/// The areas of a sheet that must not be overwritten.
#[derive(Debug, Default)]
pub struct Reserved {
    pub merges: Vec<Area>,
    /// The cells that array formulas fill.
    pub spills: Vec<Area>,
}

/// Receives a workbook, sheet by sheet and row by row.
pub trait Visitor {
    /// Says whether the sheet is wanted.
    fn begin(&mut self, sheet: &SheetInfo) -> Result<bool, Fault>;
    /// Rows ascend, and so do the cells in them.
    fn row(&mut self, row: u32, cells: &[SheetCell<'_>]) -> Result<(), Fault>;
    fn end(&mut self, reserved: Reserved) -> Result<(), Fault>;
}
