//! Guessing a digit, and going on without it once that is done with.

use std::rc::Rc;

use super::blame::CellBlame;
use super::candidates::CandidateMasks;
use super::deduction::{deduce, settle};
use super::incidence::Incidence;
use crate::grid::Board;
use crate::solver::search::OutOfDeadEnds;

/// Choosing among so many cells and saving them takes about a step.
const CELLS_PER_STEP: usize = 8;

pub struct Descent {
    lists: Rc<Incidence>,
    candidates: CandidateMasks,
    /// The guesses whose other side is still to be searched, each a cell and a digit's bit.
    guessed: Vec<(u16, u32)>,
    /// The masks from before each of those.
    saved: Vec<u32>,
    blame: CellBlame,
    /// The cell of the guess that was made or turned back from last.
    latest: Option<u16>,
    /// Whether the latest solution has been given, or there is none to be had from `candidates`.
    is_spent: bool,
    /// Halved at each dead end.
    solutions_in_a_row: u64,
    pub guesses: u64,
    /// The effort so far. A step takes about as long as a look at one unit.
    pub steps: u64,
}

impl Descent {
    /// `None` if the clues plainly leave no solution.
    pub fn new(board: &Board, barred: Option<(usize, u8)>) -> Option<Self> {
        Self::over(Incidence::of(board.shape()), board, barred)
    }

    /// The same with the rule of 45, which is slow to work out and pays in a long search.
    pub fn balanced(board: &Board, barred: Option<(usize, u8)>) -> Option<Self> {
        Self::over(Rc::new(Incidence::of(board.shape()).balanced()), board, barred)
    }

    fn over(lists: Rc<Incidence>, board: &Board, barred: Option<(usize, u8)>) -> Option<Self> {
        Some(Self {
            candidates: CandidateMasks::of(board, &lists, barred)?,
            guessed: Vec::new(),
            saved: Vec::new(),
            blame: CellBlame::new(&lists),
            lists,
            latest: None,
            is_spent: false,
            solutions_in_a_row: 0,
            guesses: 0,
            steps: 0,
        })
    }

    /// A solution that has not been given yet, or `None` if none is left.
    pub fn next_solution(&mut self, most_steps: u64) -> Result<Option<Board>, OutOfDeadEnds> {
        loop {
            if self.is_spent && !self.turn_back() {
                return Ok(None);
            } else if self.steps > most_steps {
                return Err(OutOfDeadEnds);
            }
            // Where solutions lie thick, locking costs more than the few dead ends that it spares.
            let is_thick = self.solutions_in_a_row > 1 && self.lists.equations.is_empty();
            let conclude = if is_thick { settle } else { deduce };
            if let Err(culprits) = conclude(&mut self.candidates, &self.lists, &mut self.steps) {
                self.solutions_in_a_row /= 2;
                self.blame.charge(culprits, self.latest);
                self.is_spent = true;
            } else if let Some(cell) = self.blame.best_cell(&self.candidates.masks) {
                self.guess(cell);
            } else {
                self.is_spent = true;
                self.solutions_in_a_row += 1;
                return Ok(Some(self.candidates.board(&self.lists.shape)));
            }
        }
    }

    fn guess(&mut self, cell: u16) {
        let digit = 1 << self.candidates.at(cell).trailing_zeros();
        self.guesses += 1;
        self.steps += (self.candidates.masks.len() / CELLS_PER_STEP) as u64;
        self.saved.extend_from_slice(&self.candidates.masks);
        self.guessed.push((cell, digit));
        self.take(cell, digit);
    }

    /// Takes the other side of a guess, if any is left.
    fn turn_back(&mut self) -> bool {
        let Some((cell, digit)) = self.guessed.pop() else { return false };
        let start = self.saved.len() - self.candidates.masks.len();
        self.candidates.restore(&self.saved[start..]);
        self.saved.truncate(start);
        self.take(cell, !digit);
        true
    }

    fn take(&mut self, cell: u16, digits: u32) {
        self.latest = Some(cell);
        self.is_spent = self.candidates.keep(&self.lists, cell, digits).is_none();
    }
}
