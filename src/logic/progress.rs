//! How far a person has come with a puzzle.

use super::candidate::CandidateSet;
use super::position::{Effect, Position};
use crate::grid::{Cell, CellSet, DigitSet, Grid};

/// The digits so far, and the candidates that pencil marks have given up.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    grid: Grid,
    clues: CellSet,
    given_up: CandidateSet,
}

impl Progress {
    /// `clues` are the cells of `grid` that belong to the puzzle, which must have one solution.
    pub fn new(grid: &Grid, clues: CellSet) -> Self {
        Self { grid: *grid, clues, given_up: CandidateSet::EMPTY }
    }

    /// Takes a cell's pencil marks as its only candidates, unless they lack its digit of the
    /// solution: whatever followed from such marks would be false.
    pub fn mark(&mut self, cell: Cell, marks: DigitSet, solution: &Grid) {
        if solution.get(cell).is_some_and(|digit| marks.contains(digit)) {
            (!marks).iter().for_each(|digit| self.given_up.add(digit, CellSet::of(cell)));
        }
    }

    pub(super) fn position(&self) -> Position {
        let mut position = Position::new(&self.grid).with_clues(self.clues);
        position.apply(&Effect::Remove(self.given_up));
        position
    }
}

/// A grid whose digits are all clues.
impl From<&Grid> for Progress {
    fn from(grid: &Grid) -> Self {
        Self::new(grid, grid.filled())
    }
}
