//! Hints, explanations and levels.

use std::collections::BTreeMap;

use super::deduction::{Argument, Deduction};
use super::loops;
use super::position::{Position, Units};
use super::scale::{find, in_order, techniques};
use super::step::ShapedStep;
use crate::grid::{Board, Cells, Shape, digit_bit};
use crate::logic::difficulty::Difficulty;
use crate::logic::picture::BoardCandidate;
use crate::logic::rating::Level;
use crate::logic::request::Limits;
use crate::logic::technique::Technique;

/// Solves boards of one shape as a person would.
pub struct Reasoner(Units);

impl Reasoner {
    pub fn new(shape: &Shape) -> Self {
        Self(Units::of(shape))
    }

    /// The level of a puzzle whose hardest step is of this technique.
    pub fn level_of(technique: Technique) -> Level {
        Level::of(technique.base_rating())
    }

    /// Every step to the full board. `marks` are the user's, for the cells that have any.
    pub fn explain(
        &self,
        board: &Board,
        marks: &[(usize, u32)],
        solution: &Board,
        limits: &Limits,
    ) -> Vec<ShapedStep> {
        let mut position = self.marked(board, marks, solution);
        std::iter::from_fn(|| advance(&mut position, solution, limits)).collect()
    }

    /// The steps up to the next digit, or to the first of a technique that the limits ask for.
    pub fn hint(
        &self,
        board: &Board,
        marks: &[(usize, u32)],
        solution: &Board,
        limits: &Limits,
    ) -> Vec<ShapedStep> {
        let mut position = self.marked(board, marks, solution);
        let mut steps: Vec<ShapedStep> = Vec::new();
        while steps.last().is_none_or(|step| !limits.next && step.deduction.placement().is_none()) {
            let wanted = in_order(limits.order).filter(|technique| limits.only.contains(technique));
            if let Some(found) = easiest(&position, wanted, limits.max_loop) {
                steps.push(ShapedStep::new(&position, found));
                return steps;
            }
            let Some(step) = advance(&mut position, solution, limits) else { return Vec::new() };
            steps.push(step);
        }
        let is_wanted = |step: &ShapedStep| limits.only.contains(&step.deduction.technique);
        if limits.only.is_empty() || steps.last().is_some_and(is_wanted) {
            steps
        } else {
            Vec::new()
        }
    }

    /// The score and the counts stop at the first guess.
    pub fn rate(&self, puzzle: &Board) -> Difficulty {
        let mut position = Position::new(&self.0, puzzle);
        let mut uses = BTreeMap::new();
        while let Some(found) = easiest(&position, techniques(), None) {
            *uses.entry(found.technique).or_insert(0) += 1;
            position.apply(&found);
        }
        if !position.board.is_full() {
            uses.insert(Technique::Guess, 1);
        }
        let hardest = uses.keys().next_back().copied();
        Difficulty {
            rating: None,
            level: hardest.map_or(Level::Easy, Self::level_of),
            hardest,
            score: uses.iter().map(|(technique, &uses)| technique.score(uses)).sum(),
            counts: uses.into_iter().collect(),
            pearl: None,
            diamond: None,
        }
    }

    /// Whether the techniques up to `hardest` fill these cells.
    pub fn fills(&self, puzzle: &Board, mut cells: Cells, hardest: Technique) -> bool {
        let mut position = Position::new(&self.0, puzzle);
        let patterns = techniques().filter(|&it| it <= hardest && it != Technique::WeakLoop);
        while !cells.is_empty() {
            if let Some(found) = easiest(&position, patterns.clone(), None) {
                position.apply(&found);
                found.placement().inspect(|single| cells.remove(single.cell));
                continue;
            }
            // Taking all loops at once ends in the same position as taking the shortest each time.
            let has_loops = hardest >= Technique::WeakLoop;
            let victims = if has_loops { loops::victims(&position) } else { Vec::new() };
            if victims.is_empty() {
                return false;
            }
            victims.iter().for_each(|it| position.keep_only(it.cell, !digit_bit(it.digit)));
        }
        true
    }

    /// Marks that lack their cell's digit would lead astray, and are passed over.
    fn marked(&self, board: &Board, marks: &[(usize, u32)], solution: &Board) -> Position<'_> {
        let mut position = Position::new(&self.0, board);
        for &(cell, digits) in marks {
            if solution.get(cell).is_some_and(|digit| digits & digit_bit(digit) != 0) {
                position.keep_only(cell, digits);
            }
        }
        position
    }
}

fn easiest(
    position: &Position<'_>,
    mut techniques: impl Iterator<Item = Technique>,
    max_loop: Option<usize>,
) -> Option<Deduction> {
    techniques.find_map(|technique| find(position, technique, max_loop))
}

/// Takes the easiest step, or else fills the cell with the fewest candidates from the solution.
fn advance(position: &mut Position<'_>, solution: &Board, limits: &Limits) -> Option<ShapedStep> {
    let max_loop = limits.max_loop;
    let found = easiest(position, in_order(limits.order), max_loop).or_else(|| {
        let cell =
            position.board.blanks().iter().min_by_key(|&it| position.marks[it].count_ones())?;
        let digit = solution.get(cell).filter(|&it| usize::from(it) <= position.units.size())?;
        let single = BoardCandidate { cell, digit };
        Some(Deduction::placing(Technique::Guess, Argument::Guess { single, max_loop }))
    })?;
    let step = ShapedStep::new(position, found);
    position.apply(&step.deduction);
    Some(step)
}
