//! The macro's search, try for try.

mod trackers;

pub use trackers::{BitFlags, HashMaps, History, LookupArrays, Tracker};

use super::attempt::{Attempt, Outcome};
use crate::grid::{Cell, CellSet};

pub fn fill<T: Tracker>(attempt: &mut Attempt) -> Outcome {
    descend(attempt, &mut T::of(attempt.grid()))
}

fn descend(attempt: &mut Attempt, tracker: &mut impl Tracker) -> Outcome {
    let Some(cell) = next_cell(attempt.blanks(), tracker) else { return Ok(true) };
    for digit in tracker.candidates(cell).iter() {
        attempt.write(cell, digit)?;
        tracker.place(cell, digit);
        if descend(attempt, tracker)? {
            return Ok(true);
        }
        tracker.take_back(cell, digit);
        attempt.erase(cell);
    }
    Ok(false)
}

/// The blank with the fewest candidates, then the fewest blank peers, then first in reading order.
///
/// The macro counts only peers that still have a candidate. Where some have none, the search
/// turns back whichever of them is chosen, so the distinction changes no try.
fn next_cell(blanks: CellSet, tracker: &impl Tracker) -> Option<Cell> {
    let mut fewest = usize::MAX;
    let mut tied = CellSet::EMPTY;
    for cell in blanks.iter() {
        match tracker.candidates(cell).len() {
            0 => return Some(cell),
            count if count < fewest => (fewest, tied) = (count, CellSet::of(cell)),
            count if count == fewest => tied.insert(cell),
            _ => {}
        }
    }
    tied.iter().min_by_key(|cell| (cell.peers() & blanks).len())
}
