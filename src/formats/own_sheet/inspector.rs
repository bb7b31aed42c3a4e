//! Reads a sheet of ours to see whether the user has added anything to its cells.

use super::notes::{self, Checksum};
use super::results::ResultRows;
use crate::formats::{Fault, RESULTS_MARKER, Reserved, SheetInfo, Visitor};
use crate::sheet::{Address, Formula, Mark, Paint, SheetCell, Value};

/// It reads the sheet as each kind that we write, and the sheet's marker picks the verdict.
#[derive(Default)]
pub struct Inspector {
    has_formula_or_fill: bool,
    results: ResultRows,
    has_other_than_results: bool,
    checksum: Checksum,
    is_wide: bool,
    /// The paint of the first filled cell of the last row that has one.
    last: Option<Paint>,
}

impl Inspector {
    pub fn has_additions(&self, marker: &str) -> bool {
        self.has_formula_or_fill
            || match marker {
                RESULTS_MARKER => self.has_other_than_results || self.last.is_none(),
                // With no checksum, its outline must do: two columns, and the legend at the end.
                notes::MARKER => {
                    self.is_wide || self.last.is_none_or(|it| it.mark != Some(Mark::Bad))
                }
                _ => self.checksum.marker() != marker,
            }
    }
}

impl Visitor for Inspector {
    fn begin(&mut self, _: &SheetInfo) -> Result<bool, Fault> {
        Ok(true)
    }

    fn row(&mut self, row: u32, cells: &[SheetCell<'_>]) -> Result<(), Fault> {
        self.has_other_than_results |= !self.results.accepts(row, cells);
        let mut filled = cells.iter().filter(|cell| cell.value != Value::Empty);
        self.last = filled.clone().next().map(|cell| cell.look.paint).or(self.last);
        self.is_wide |= filled.any(|cell| cell.column > 1);
        for cell in cells {
            self.has_formula_or_fill |= cell.formula != Formula::None || cell.look.fill.is_some();
            self.checksum.add(Address { row, column: cell.column }, &cell.value.to_string());
        }
        Ok(())
    }

    fn end(&mut self, _: Reserved) -> Result<(), Fault> {
        Ok(())
    }
}
