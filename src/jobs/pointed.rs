//! Clues and entries that the user has told apart by pointing at them.

use super::{Entries, ReadGrid, Reading};
use crate::grid::Cells;
use crate::sheet::Found;

/// The entries of the grid at one location. Its other digits are clues.
#[derive(Clone, Debug)]
pub struct PointedRoles {
    pub sheet: Option<String>,
    pub range: Option<String>,
    pub line: Option<u64>,
    pub entries: Cells,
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
            ReadGrid::new(found, shown.without(self.entries), &shown, reading)
        })
    }
}
