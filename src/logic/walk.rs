//! Hints and whole explanations.

use std::ops::ControlFlow;

use super::argument::Argument;
use super::candidate::{Candidate, CandidateSet};
use super::position::{Effect, Position};
use super::rating::Rating;
use super::reason::Reason;
use super::request::{Deduction, Limits, Request};
use super::step::Step;
use super::technique::Technique;
use super::techniques::Scanner;
use crate::grid::Grid;

/// Every step from `position` to the full grid, always the easiest first.
///
/// Where no technique applies, a [`Technique::Guess`] takes a digit from `solution`.
pub fn explain(position: &Grid, solution: &Grid, limits: &Limits) -> Vec<Step> {
    let mut position = Position::new(position);
    std::iter::from_fn(|| advance(&mut position, solution, limits.max_loop)).collect()
}

/// The easiest steps from `position`, up to and including the next digit.
///
/// If [`Limits::only`] names techniques, the hint ends instead with the first step of one of
/// them, after whatever eliminations are needed to uncover it. It is empty if none of them
/// applies before the next digit.
pub fn hint(position: &Grid, solution: &Grid, limits: &Limits) -> Vec<Step> {
    let mut position = Position::new(position);
    let mut steps = Vec::new();
    loop {
        if !limits.only.is_empty()
            && let Some((step, _)) = easiest_step(&position, limits)
        {
            steps.push(step);
            return steps;
        }
        let Some(step) = advance(&mut position, solution, limits.max_loop) else {
            return Vec::new();
        };
        let is_last = !step.placements.is_empty();
        if is_last && !limits.only.is_empty() && !limits.only.contains(&step.technique) {
            return Vec::new();
        }
        steps.push(step);
        if is_last {
            return steps;
        }
    }
}

/// Takes the easiest step, or else a guess.
fn advance(position: &mut Position, solution: &Grid, max_loop: Option<usize>) -> Option<Step> {
    let limits = Limits { max_loop, only: Vec::new() };
    let (step, effect) =
        easiest_step(position, &limits).or_else(|| guess(position, solution, max_loop))?;
    position.apply(&effect);
    Some(step)
}

fn easiest_step(position: &Position, limits: &Limits) -> Option<(Step, Effect)> {
    let mut easiest = None;
    let mut take = |found: &Deduction, reason: &dyn Fn() -> Reason| {
        let step =
            Step::new(position, found.technique, Some(found.rating), &found.effect, reason());
        easiest = Some((step, found.effect));
        ControlFlow::Break(())
    };
    Scanner::new().run(position, &mut Request::new(limits, &mut take), Rating::MAX);
    easiest
}

/// Fills the cell with the fewest candidates from the solution.
fn guess(position: &Position, solution: &Grid, max_loop: Option<usize>) -> Option<(Step, Effect)> {
    let cell = position.empty_cells().iter().min_by_key(|&cell| position.digits(cell).len())?;
    let digit = solution.get(cell)?;
    let single = Candidate { cell, digit };
    let reason =
        Reason::new(cell.houses()[0], CandidateSet::EMPTY, Argument::Guess { single, max_loop });
    let effect = Effect::Place(single);
    Some((Step::new(position, Technique::Guess, None, &effect, reason), effect))
}
