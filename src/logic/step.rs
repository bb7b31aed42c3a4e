//! One step of a solution, with all that is needed to tell it and draw it.

use std::fmt;
use std::sync::Arc;

use super::area::Area;
use super::board::{Board, Effect};
use super::candidate::CandidateSet;
use super::names::list;
use super::{Candidate, Names, Rating, Technique};
use crate::grid::{CellSet, Digit, DigitSet, Grid, House};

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
    pub(super) fn new(
        board: &Board,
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
        let (grid, candidates) = (*board.grid(), *board.candidates());
        Self { technique, rating, placements, eliminations, grid, candidates, reason }
    }

    /// The step and its reason in plain words. Loops and chains take several lines.
    pub fn text(&self, names: &Names) -> String {
        let argument = (self.reason.words)(names);
        if self.eliminations.is_empty() {
            return argument;
        }
        let separator = if argument.contains('\n') { '\n' } else { ' ' };
        format!("{argument}{separator}Remove {}.", self.removals(names))
    }

    /// Where to look, such as `rows 4 and 7` or `the top-left box`. It names no digit or technique.
    pub fn area(&self, names: &Names) -> String {
        self.reason.area.words(names)
    }

    /// `1 and 2 from A1; 3 from B1 and C1`.
    fn removals(&self, names: &Names) -> String {
        let removed: CandidateSet = self.eliminations.iter().copied().collect();
        let mut parts: Vec<(DigitSet, CellSet)> = Vec::new();
        for digit in Digit::all() {
            let cells = removed.places(digit);
            match parts.iter_mut().find(|part| part.1 == cells) {
                Some(part) => part.0.insert(digit),
                None if cells.is_empty() => {}
                None => parts.push((DigitSet::of(digit), cells)),
            }
        }
        let phrase = |&(digits, cells): &(DigitSet, CellSet)| {
            format!("{} from {}", list(digits.iter(), "and"), names.all_of(cells))
        };
        parts.iter().map(phrase).collect::<Vec<_>>().join("; ")
    }
}

/// Why a step holds: its argument in words, and the pattern that a picture highlights.
#[derive(Clone)]
pub(crate) struct Reason {
    pub area: Area,
    words: Arc<dyn Fn(&Names) -> String + Send + Sync>,
    /// The cells of the houses in which the argument takes place.
    pub backdrop: CellSet,
    /// The candidates that form the pattern; in a chain, those that come out true.
    pub pattern: CandidateSet,
    /// The candidates that a chain rules out on its way.
    pub ruled_out: CandidateSet,
    /// The cell in which a chain reaches a fact and its opposite, if it does.
    pub contradiction: CellSet,
}

impl Reason {
    pub(super) fn new(
        area: impl Into<Area>,
        pattern: CandidateSet,
        words: impl Fn(&Names) -> String + Send + Sync + 'static,
    ) -> Self {
        Self {
            area: area.into(),
            words: Arc::new(words),
            backdrop: CellSet::EMPTY,
            pattern,
            ruled_out: CandidateSet::EMPTY,
            contradiction: CellSet::EMPTY,
        }
    }

    /// A reason whose area covers both `cells` and the pattern.
    pub(super) fn around(
        cells: CellSet,
        pattern: CandidateSet,
        words: impl Fn(&Names) -> String + Send + Sync + 'static,
    ) -> Self {
        Self::new(Area::covering(cells | pattern.cells()), pattern, words)
    }

    pub(super) fn within(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        houses.into_iter().for_each(|house| self.backdrop |= house.cells());
        self
    }

    pub(super) fn ruling_out(self, ruled_out: CandidateSet) -> Self {
        Self { ruled_out, ..self }
    }

    pub(super) fn contradicting_in(self, contradiction: CellSet) -> Self {
        Self { contradiction, ..self }
    }
}

impl fmt::Debug for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.words)(&Names::default()).fmt(f)
    }
}
