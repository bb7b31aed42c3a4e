//! The macro's search, try for try.

mod choice;
mod replay;
mod trackers;

pub use replay::{Move, Replay};
pub use trackers::{BitFlags, HashMaps, History, LookupArrays, Tracker};

use super::attempt::{Attempt, Filled};
use choice::next_cell;

pub fn fill<T: Tracker>(attempt: &mut Attempt) -> Filled {
    descend(attempt, &mut T::of(attempt.grid()))
}

fn descend(attempt: &mut Attempt, tracker: &mut impl Tracker) -> Filled {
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
