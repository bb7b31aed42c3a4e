//! What is to be written into a workbook of any format, and what the user should then know.

use std::collections::BTreeMap;

use crate::sheet::{Address, Area, Edits};

#[derive(Default)]
pub struct Patch {
    /// By the sheet's position in the workbook.
    pub sheets: BTreeMap<usize, Edits>,
    /// The areas to merge, on sheets that we have copied from another format.
    pub merges: BTreeMap<usize, Vec<Area>>,
    /// Whether a results sheet of an earlier run is now out of date.
    pub renews_results: bool,
    /// Whether the copy takes the original's place. It then holds the user's work, and is not signed anew as ours.
    pub is_in_place: bool,
    /// Whether a large sheet may be patched on a second thread while it is compressed.
    pub has_spare_thread: bool,
}

impl Patch {
    /// The cells that get a new value, with their sheets.
    pub(super) fn changed_cells(&self) -> impl Iterator<Item = (usize, Area)> {
        self.sheets.iter().flat_map(|(&sheet, edits)| {
            edits.by_row().flat_map(move |(row, cells)| {
                let written = cells.into_iter().filter(|cell| cell.change.value.is_some());
                written.map(move |cell| (sheet, Area::of(Address { row, column: cell.column })))
            })
        })
    }
}

/// Something about a workbook as written that its user should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// This sheet was changed although it is protected, as it still is.
    ProtectedSheet(String),
    /// The results sheet was added although the list of sheets is protected.
    ProtectedStructure,
    BrokenSignature,
    /// On this sheet, a table or filter could not take in the columns that we added.
    ColumnsOutsideTable(String),
}

/// The formula of the conditional format that we put first on marked cells, so that no other hides the mark.
pub const SHIELD_FORMULA: &str = r#"ISTEXT("sudoku-sheets")"#;
