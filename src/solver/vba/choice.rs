//! Which blank the macro tries next.

use super::trackers::Tracker;
use crate::grid::{Cell9, CellSet9};

/// The blank with the fewest candidates, then the fewest blank peers, then first in reading order.
///
/// The macro counts only peers that still have a candidate. Where some have none, the search
/// turns back whichever of them is chosen, so the distinction changes no try.
pub fn next_cell(blanks: CellSet9, tracker: &impl Tracker) -> Option<Cell9> {
    let mut fewest = usize::MAX;
    let mut tied = CellSet9::EMPTY;
    for cell in blanks.iter() {
        match tracker.candidates(cell).len() {
            0 => return Some(cell),
            count if count < fewest => (fewest, tied) = (count, CellSet9::of(cell)),
            count if count == fewest => tied.insert(cell),
            _ => {}
        }
    }
    tied.iter().min_by_key(|cell| (cell.peers() & blanks).len())
}
