//! Clues and entries that the user has told apart by pointing at them.

use super::{Entries, ReadGrid, Reading};
use crate::grid::Cells;
use crate::sheet::Found;

/// The entries of the grid at one location. Its other digits are clues.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct PointedRoles {
    /// As its [`Location`](crate::Location) has it.
    pub sheet: Option<String>,
    /// Likewise.
    pub range: Option<String>,
    /// Likewise.
    pub line: Option<u64>,
    /// Their positions in reading order, from 0.
    pub entries: Vec<usize>,
}

impl PointedRoles {
    /// The same grid with these roles, unless it is another.
    pub(super) fn applied(&self, found: &Found, grid: &ReadGrid) -> Option<ReadGrid> {
        let location = &found.location;
        let is_meant = location.sheet() == self.sheet.as_deref()
            && location.line() == self.line
            && location.range() == self.range;
        is_meant.then(|| {
            let (shown, reading) = (grid.shown(), Reading::Chosen(Entries::Auto));
            ReadGrid::new(
                found,
                shown.without(Cells::from_iter(self.entries.iter().copied()) & shown.filled()),
                &shown,
                reading,
            )
        })
    }
}
