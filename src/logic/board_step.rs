//! Steps and difficulty for a board of any shape. A classic 9x9 gets all its own techniques.

use super::difficulty::{Difficulty, rate};
use super::nested::Report;
use super::picture::{BoardCandidate, StepPicture};
use super::progress::Progress;
use super::rating::Rating;
use super::request::{GO_ON, Limits};
use super::shaped::{Reasoner, ShapedStep};
use super::step::Step;
use super::technique::Technique;
use super::walk::{explain_watched, hint_watched};
use crate::grid::{Board, Cell, Cells, DigitSet, Grid};

/// One deduction on a board of any shape: it places a digit or removes candidates.
#[derive(Clone, Debug)]
pub struct BoardStep(pub(crate) AnyStep);

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "nearly every step is of the larger kind")]
pub enum AnyStep {
    Classic(Step),
    Shaped(Box<ShapedStep>),
}

impl From<Step> for BoardStep {
    fn from(step: Step) -> Self {
        Self(AnyStep::Classic(step))
    }
}

impl From<ShapedStep> for BoardStep {
    fn from(step: ShapedStep) -> Self {
        Self(AnyStep::Shaped(Box::new(step)))
    }
}

impl BoardStep {
    /// The step itself, if the board is a classic 9x9.
    pub fn as_step(&self) -> Option<&Step> {
        match &self.0 {
            AnyStep::Classic(step) => Some(step),
            AnyStep::Shaped(_) => None,
        }
    }

    /// How it was found.
    pub fn technique(&self) -> Technique {
        match &self.0 {
            AnyStep::Classic(step) => step.technique,
            AnyStep::Shaped(step) => step.deduction.technique,
        }
    }

    /// How hard it is. Only the classic 9x9 has a scale, and a guess is not on it.
    pub fn rating(&self) -> Option<Rating> {
        self.as_step()?.rating
    }

    /// The digits that it places.
    pub fn placements(&self) -> Vec<BoardCandidate> {
        match &self.0 {
            AnyStep::Classic(step) => step.placements.iter().map(|&it| it.into()).collect(),
            AnyStep::Shaped(step) => step.deduction.placement().into_iter().collect(),
        }
    }

    /// The candidates that it removes, in reading order.
    pub fn eliminations(&self) -> Vec<BoardCandidate> {
        match &self.0 {
            AnyStep::Classic(step) => step.eliminations.iter().map(|&it| it.into()).collect(),
            AnyStep::Shaped(step) => step.deduction.eliminations.clone(),
        }
    }

    pub(crate) fn picture(&self) -> StepPicture {
        match &self.0 {
            AnyStep::Classic(step) => step.into(),
            AnyStep::Shaped(step) => step.picture(),
        }
    }
}

/// How far a person has come with a puzzle of any shape.
#[derive(Clone, Copy)]
pub struct BoardProgress<'a> {
    pub shown: &'a Board,
    /// The cells of `shown` that belong to the puzzle.
    pub clues: Cells,
    /// The cells with pencil marks. Bit 0 of the marks stands for the digit 1.
    pub marks: &'a [(usize, u32)],
}

impl<'a> BoardProgress<'a> {
    fn fresh(shown: &'a Board) -> Self {
        Self { shown, clues: shown.filled(), marks: &[] }
    }

    pub fn explain(self, solution: &Board, limits: &Limits, watch: &Report) -> Vec<BoardStep> {
        let Self { shown, marks, .. } = self;
        match self.classic(solution) {
            Some((progress, solution)) => wrap(explain_watched(&progress, solution, limits, watch)),
            None => wrap(Reasoner::new(shown.shape()).explain(shown, marks, solution, limits)),
        }
    }

    pub fn hint(self, solution: &Board, limits: &Limits, watch: &Report) -> Vec<BoardStep> {
        let Self { shown, marks, .. } = self;
        match self.classic(solution) {
            Some((progress, solution)) => wrap(hint_watched(&progress, solution, limits, watch)),
            None => wrap(Reasoner::new(shown.shape()).hint(shown, marks, solution, limits)),
        }
    }

    /// The same progress and solution, if they are those of a classic 9x9.
    pub fn classic(self, solution: &Board) -> Option<(Progress, &Grid)> {
        let mut progress = Progress::new(self.shown.as_grid()?, self.clues.to_classic());
        let solution = solution.as_grid()?;
        for &(cell, marks) in self.marks {
            progress.mark(Cell::from_index(cell), DigitSet::from_bits(marks as u16), solution);
        }
        Some((progress, solution))
    }
}

/// As [`explain`](super::explain), for any shape. The solution has the position's shape.
pub fn explain_board(position: &Board, solution: &Board, limits: &Limits) -> Vec<BoardStep> {
    BoardProgress::fresh(position).explain(solution, limits, &|_| GO_ON)
}

/// As [`hint`](super::hint), for any shape. The solution has the position's shape.
pub fn hint_board(position: &Board, solution: &Board, limits: &Limits) -> Vec<BoardStep> {
    BoardProgress::fresh(position).hint(solution, limits, &|_| GO_ON)
}

/// As [`rate`], for any shape. All but the classic 9x9 get a level and no rating.
pub fn rate_board(puzzle: &Board) -> Difficulty {
    puzzle.as_grid().map_or_else(|| Reasoner::new(puzzle.shape()).rate(puzzle), rate)
}

fn wrap(steps: Vec<impl Into<BoardStep>>) -> Vec<BoardStep> {
    steps.into_iter().map(Into::into).collect()
}
