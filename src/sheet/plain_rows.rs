//! Rows of a list that differ in nothing but their digits, kept as compactly as those.

use super::{Address, Body, Found, Location, Place};
use crate::grid::Grid;

/// Consecutive lines, each a classic 9x9 and perhaps its answers.
#[derive(Clone, Debug)]
pub struct PlainRows {
    pub first: Location,
    pub puzzles: Vec<Grid>,
    /// Empty, or one for each puzzle.
    pub answers: Vec<Grid>,
}

impl PlainRows {
    /// A shorter list gains nothing by being kept so.
    pub const FEWEST: usize = 32;

    /// The row as any other reader would have found it.
    #[inline]
    pub fn found(&self, index: usize) -> Found {
        let Address { row, column } = self.first.place.start();
        let location = Location {
            place: Place::Row(Address { row: row + index as u32, column }),
            line: self.first.line + index as u64,
            ..self.first.clone()
        };
        let answered = |&answers: &Grid| Body::Answered(Box::new(answers.into()));
        let body = self.answers.get(index).map_or(Body::Puzzle, answered);
        Found::new(location, self.puzzles[index].into(), body)
    }
}
