//! One step of a solution, with all that is needed to tell it and draw it.

use super::argument::Argument;
use super::candidate::{Candidate9, CandidateSet};
use super::picture::{BoardCandidate, Highlights, Marks, StepPicture};
use super::position::{Effect, Position};
use super::rating::Rating;
use super::reason::Reason;
use super::shaped::ShapedReason;
use super::technique::Technique;
use crate::grid::{Board, Cell, Digit};

/// A digit that may go in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where it may go.
    pub cell: Cell,
    /// What may go there.
    pub digit: Digit,
}

/// One deduction, on a board of any shape: it places a digit or removes candidates.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// How it was found.
    pub technique: Technique,
    /// How hard it is. Only the classic 9x9 has a scale, and a guess is not on it.
    pub rating: Option<Rating>,
    /// The digits that it places. Each also leaves the pencil marks of its peers.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes, in reading order.
    pub eliminations: Vec<Candidate>,
    /// The digits before the step.
    pub(crate) board: Board,
    pub(crate) grounds: Grounds,
}

/// Why a step holds, in the terms of the finders that found it.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "nearly every step is of the larger kind")]
pub(crate) enum Grounds {
    /// With the pencil marks before the step.
    Classic(Reason, CandidateSet),
    Shaped(Box<ShapedReason>),
}

impl Step {
    pub(super) fn classic(
        position: &Position,
        technique: Technique,
        rating: Option<Rating>,
        effect: &Effect,
        reason: Reason,
    ) -> Self {
        let public = |Candidate9 { cell, digit }| Candidate {
            cell: Cell::on_lines(cell.row(), cell.column()),
            digit: Digit::of(digit.get()),
        };
        let (placements, mut eliminations) = match effect {
            Effect::Place(candidate) => (vec![public(*candidate)], Vec::new()),
            Effect::Remove(candidates) => (Vec::new(), candidates.iter().map(public).collect()),
        };
        eliminations.sort_unstable();
        let grounds = Grounds::Classic(reason, *position.candidates());
        Self {
            technique,
            rating,
            placements,
            eliminations,
            board: (*position.grid()).into(),
            grounds,
        }
    }

    pub(super) fn shaped(reason: ShapedReason) -> Self {
        let (deduction, board) = (&reason.deduction, reason.board.clone());
        let public = |BoardCandidate { cell, digit }| Candidate {
            cell: board.shape().cell(cell),
            digit: Digit::of(digit),
        };
        Self {
            technique: deduction.technique,
            rating: None,
            placements: deduction.placement().into_iter().map(public).collect(),
            eliminations: deduction.eliminations.iter().copied().map(public).collect(),
            board,
            grounds: Grounds::Shaped(reason.into()),
        }
    }

    /// Whether it is a guess for want of a technique, where a nested chain would go on.
    pub(crate) fn needs_depth(&self) -> bool {
        matches!(&self.grounds, Grounds::Classic(reason, _)
            if matches!(reason.argument, Argument::Guess { max_loop: None, .. }))
    }

    /// Some of its candidates, with their cells as positions in reading order.
    pub(crate) fn indexed(&self, candidates: &[Candidate]) -> Vec<BoardCandidate> {
        let indexed = |it: &Candidate| {
            Some(BoardCandidate { cell: self.board.shape().index(it.cell)?, digit: it.digit.get() })
        };
        candidates.iter().filter_map(indexed).collect()
    }

    pub(crate) fn picture(&self) -> StepPicture {
        let (marks, area, highlights): (Marks, _, Highlights) = match &self.grounds {
            Grounds::Classic(reason, marks) => {
                (marks.into(), reason.area.cells().into(), reason.into())
            }
            Grounds::Shaped(reason) => reason.drawn(),
        };
        let [placed, removed] =
            [&self.placements, &self.eliminations].map(|it| self.indexed(it).into_iter().collect());
        StepPicture { board: self.board.clone(), marks, placed, removed, area, highlights }
    }
}
