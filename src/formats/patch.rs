//! What is to be written into a workbook of any format, and what the user should then know.

use std::collections::BTreeMap;

use crate::sheet::{Address, Area, Edits, NoteLine};

#[derive(Default)]
pub struct Patch {
    /// By the sheet's position in the workbook.
    pub sheets: BTreeMap<usize, Edits>,
    /// The areas to merge, on sheets that we have drawn or copied from another format.
    pub merges: BTreeMap<usize, Vec<Area>>,
    /// The height in points of each row, on sheets of steps. rust_xlsxwriter would keep hundreds of bytes for each.
    pub heights: BTreeMap<usize, Vec<f32>>,
    /// Whether a results sheet of an earlier run is now out of date.
    pub renews_results: bool,
    pub removes_results: bool,
    pub notes: Notes,

    /// Whether the copy takes the original's place. It then holds the user's work, and is not signed anew as ours.
    pub is_in_place: bool,
    /// How many threads may share the work on a large sheet.
    pub threads: usize,
}

/// What becomes of the sheet that explains the marks.
#[derive(Default)]
pub enum Notes {
    #[default]
    Keep,
    Write(Vec<NoteLine>),
    Remove,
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
    /// Some formulas read what was written, in a workbook that is calculated by hand.
    NeedsRecalculating,
    /// What a copy in another format lacks.
    LeftBehind(Vec<Feature>),
}

/// What a workbook may have that a copy in another format does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    Formulas,
    Comments,
    Drawings,
    ConditionalFormats,
    Validation,
    Links,
    Protection,
    Macros,
    Looks,
    /// Whatever is past the most that a cell holds.
    LongTexts,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Protection {
    #[default]
    None,
    /// It only guards against slips, as on the worksheets that we hand out.
    WithoutPassword,
    WithPassword,
}

impl Protection {
    pub fn of(is_protected: bool, has_password: bool) -> Self {
        match (is_protected, has_password) {
            (false, _) => Self::None,
            (true, false) => Self::WithoutPassword,
            (true, true) => Self::WithPassword,
        }
    }

    /// Marks alone need no word unless there is a password: a class's sheets would each get one.
    pub fn caveat(self, sheet: &str, edits: &Edits) -> Option<Caveat> {
        let is_due = match self {
            Self::None => false,
            Self::WithoutPassword => edits.writes_values(),
            Self::WithPassword => !edits.is_empty(),
        };
        is_due.then(|| Caveat::ProtectedSheet(sheet.into()))
    }
}

/// The formula of the conditional format that we put first on marked cells, so that no other hides the mark.
pub const SHIELD_FORMULA: &str = r#"ISTEXT("sudoku-sheets")"#;
