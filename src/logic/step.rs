//! One step of a solution, with all that is needed to tell it and draw it.

use super::argument::Argument;
use super::candidate::{Candidate, CandidateSet};
use super::position::{Effect, Position};
use super::rating::Rating;
use super::reason::Reason;
use super::technique::Technique;
use crate::grid::Grid;

/// One deduction: it places a digit or removes candidates.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// How it was found.
    pub technique: Technique,
    /// How hard it is, or `None` for a guess.
    pub rating: Option<Rating>,
    /// The digits that it places. Each also leaves the pencil marks of its peers.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes, in reading order.
    pub eliminations: Vec<Candidate>,
    /// The digits before the step.
    pub(crate) grid: Grid,
    /// The pencil marks before the step.
    pub(crate) candidates: CandidateSet,
    pub(crate) reason: Reason,
}

impl Step {
    /// Whether it is a guess for want of a technique, and not for a limit on their length.
    pub(crate) fn is_unlimited_guess(&self) -> bool {
        matches!(self.reason.argument, Argument::Guess { max_loop: None, .. })
    }

    pub(super) fn new(
        position: &Position,
        technique: Technique,
        rating: Option<Rating>,
        effect: &Effect,
        reason: Reason,
    ) -> Self {
        let (placements, mut eliminations) = match effect {
            Effect::Place(candidate) => (vec![*candidate], Vec::new()),
            Effect::Remove(candidates) => (Vec::new(), candidates.iter().collect()),
        };
        eliminations.sort_unstable();
        let (grid, candidates) = (*position.grid(), *position.candidates());
        Self { technique, rating, placements, eliminations, grid, candidates, reason }
    }
}
