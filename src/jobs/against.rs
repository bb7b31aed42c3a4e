//! Sets a filled-in grid against the puzzle that it should answer.

use super::{Outcome, Reading};
use crate::grid::Grid;
use crate::sheet::{Body, Found};

pub fn read_into(outcome: &mut Outcome, found: &Found, puzzle: &Grid) {
    let shown = match &found.body {
        Body::Answered(_) => super::reading::read(found, super::Entries::Auto).shown(),
        _ => found.digits,
    };
    // A line that could not be read has altered nothing.
    let shown = if outcome.malformed().is_some() { shown.or(puzzle) } else { shown };
    compare(outcome, puzzle, &shown);
    outcome.reading = Reading::Against;
}

/// Takes `clues` as the puzzle, and what else is `shown` as its entries or as altered clues.
pub fn compare(outcome: &mut Outcome, clues: &Grid, shown: &Grid) {
    outcome.clues = *clues;
    if clues == shown {
        return;
    }
    outcome.entries = shown.only(!clues.filled());
    outcome.altered = clues.disagreements(shown);
    if !outcome.altered.is_empty() {
        outcome.faults.get_or_insert_default().replacements = shown.only(outcome.altered);
    }
}
