//! What a workbook's reader hands over.

use std::ops::Range;

use super::Fault;
use super::formula::Watched;
use crate::sheet::{Area, Axis, SheetCell};

/// The sheet-scoped name that marks a sheet of ours, which later runs do not read as input.
pub const OWN_SHEET_MARKER: &str = "_SudokuSheets";
/// Takes its place on the sheet that `solve` rewrites.
pub const RESULTS_MARKER: &str = "_SudokuResults";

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
    /// The cells that array formulas fill, and the headers of tables.
    pub spills: Vec<Area>,
    /// Where answers may go, but not our figures.
    pub watched: Watched,
}

/// Receives a workbook, sheet by sheet and row by row.
pub trait Visitor {
    /// Says whether the sheet is wanted.
    fn begin(&mut self, sheet: &SheetInfo) -> Result<bool, Fault>;
    /// These lines are hidden. It is told before any row that has a cell in them.
    fn hide(&mut self, _: Axis, _lines: Range<u32>) {}
    /// Rows ascend, and so do the cells in them.
    fn row(&mut self, row: u32, cells: &[SheetCell<'_>]) -> Result<(), Fault>;
    fn end(&mut self, reserved: Reserved) -> Result<(), Fault>;
}
