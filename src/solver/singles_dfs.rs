//! Fills every cell that has one candidate until stuck, then searches in reading order.

use super::attempt::{Attempt, Filled};
use super::vba::{BitFlags, Tracker};

pub fn fill(attempt: &mut Attempt) -> Filled {
    let mut used = BitFlags::of(attempt.grid());
    loop {
        let blanks = attempt.blanks();
        for cell in blanks.iter() {
            let candidates = used.candidates(cell);
            if let (Some(digit), 1) = (candidates.first(), candidates.len()) {
                attempt.write(cell, digit)?;
                used.place(cell, digit);
            }
        }
        if attempt.blanks() == blanks {
            return descend(attempt, &mut used);
        }
    }
}

fn descend(attempt: &mut Attempt, used: &mut BitFlags) -> Filled {
    let Some(cell) = attempt.blanks().first() else { return Ok(true) };
    for digit in used.candidates(cell).iter() {
        attempt.write(cell, digit)?;
        used.place(cell, digit);
        if descend(attempt, used)? {
            return Ok(true);
        }
        used.take_back(cell, digit);
        attempt.erase(cell);
    }
    Ok(false)
}
