//! Taking one step after another, and the way to do so on a classic 9x9.

use crate::logic::shaped::ShapedWalker;
use std::ops::ControlFlow;

use super::argument::Argument;
use super::candidate::{Candidate9, CandidateSet};
use super::nested::{Reporter, Watch};
use super::position::{Effect, Position};

use super::inquiry::{Deduction, Limits};
use super::rating::Rating;
use super::reason::Reason;
use super::step::Step;
use super::technique::Technique;
use super::techniques::Scanner;
use crate::grid::{Cell9, CellSet9, DigitSet, Grid};

pub trait Walker {
    /// The first step of a technique that the limits ask for, which is not taken.
    fn wanted(&self, limits: &Limits) -> Option<Step> {
        self.offer(limits, &mut |_| true)
    }

    /// Shows each step that the limits allow to `take`, and gives the first that it accepts.
    fn offer(&self, limits: &Limits, take: &mut dyn FnMut(&Step) -> bool) -> Option<Step>;

    /// Takes the first step of any technique, or else a guess.
    fn advance(&mut self, limits: &Limits) -> Option<Step>;
}

impl Walker for ShapedWalker<'_> {
    fn offer(&self, limits: &Limits, take: &mut dyn FnMut(&Step) -> bool) -> Option<Step> {
        self.find(limits, &mut |reason| take(&Step::shaped(reason))).map(Step::shaped)
    }

    fn advance(&mut self, limits: &Limits) -> Option<Step> {
        self.take(limits).map(Step::shaped)
    }
}

pub struct ClassicWalker<'a> {
    position: Position,
    solution: &'a Grid,
    watch: Watch<'a>,
}

impl<'a> ClassicWalker<'a> {
    pub fn new(
        grid: &Grid,
        clues: CellSet9,
        marks: impl Iterator<Item = (usize, u32)>,
        solution: &'a Grid,
        watch: &'a Reporter,
    ) -> Self {
        let mut given_up = CandidateSet::EMPTY;
        for (cell, digits) in marks {
            let (cell, others) = (Cell9::from_index(cell), !DigitSet::from_bits(digits as u16));
            others.iter().for_each(|digit| given_up.add(digit, CellSet9::of(cell)));
        }
        let mut position = Position::new(grid).with_clues(clues);
        position.apply(&Effect::Remove(given_up));
        Self { position, solution, watch: Watch::new(watch) }
    }
}

impl Walker for ClassicWalker<'_> {
    fn offer(&self, limits: &Limits, take: &mut dyn FnMut(&Step) -> bool) -> Option<Step> {
        first_step(&self.position, limits, take).map(|(step, _)| step)
    }

    fn advance(&mut self, limits: &Limits) -> Option<Step> {
        let Self { position, solution, watch } = self;
        let limits = Limits { only: Vec::new(), ..*limits };
        let (step, effect) = first_step(position, &limits, &mut |_| true)
            .or_else(|| nested_step(position, &limits, watch))
            .or_else(|| {
                guess(position, solution, limits.max_loop).filter(|_| !watch.has_stopped())
            })?;
        if let Some(rating) = step.rating {
            watch.count(rating);
        }
        position.apply(&effect);
        Some(step)
    }
}

fn nested_step(position: &Position, limits: &Limits, watch: &mut Watch) -> Option<(Step, Effect)> {
    let chain = limits.deep.then(|| watch.find(position, limits.max_loop))??;
    let Deduction { technique, rating, effect } = chain.deduction;
    Some((
        Step::classic(position, technique, Some(rating), &effect, chain.reason(position)),
        effect,
    ))
}

fn first_step(
    position: &Position,
    limits: &Limits,
    accepts: &mut dyn FnMut(&Step) -> bool,
) -> Option<(Step, Effect)> {
    let mut first = None;
    let mut take = |found: &Deduction, reason: &dyn Fn() -> Reason| {
        let step =
            Step::classic(position, found.technique, Some(found.rating), &found.effect, reason());
        first = accepts(&step).then_some((step, found.effect));
        if first.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    Scanner::new(limits).run(position, limits, &mut take, Rating::MAX);
    first
}

/// Fills the cell with the fewest candidates from the solution.
fn guess(position: &Position, solution: &Grid, max_loop: Option<usize>) -> Option<(Step, Effect)> {
    let cell = position.empty_cells().iter().min_by_key(|&cell| position.digits(cell).len())?;
    let single = Candidate9 { cell, digit: solution.digit(cell)? };
    let reason =
        Reason::new(cell.houses()[0], CandidateSet::EMPTY, Argument::Guess { single, max_loop });
    let effect = Effect::Place(single);
    Some((Step::classic(position, Technique::Guess, None, &effect, reason), effect))
}
