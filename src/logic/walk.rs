//! Hints and whole explanations.

use std::ops::ControlFlow;

use super::argument::Argument;
use super::candidate::{Candidate, CandidateSet};
use super::nested::{Report, Watch};
use super::position::{Effect, Position};
use super::progress::Progress;
use super::rating::Rating;
use super::reason::Reason;
use super::request::{Deduction, GO_ON, Limits};
use super::step::Step;
use super::technique::Technique;
use super::techniques::Scanner;
use crate::grid::Grid;

/// Every step from `position` to the full grid, always the first in [`Limits::order`].
///
/// Where no technique applies, a [`Technique::Guess`] takes a digit from `solution`. With
/// [`Limits::deep`], no known puzzle needs one.
pub fn explain(position: &Grid, solution: &Grid, limits: &Limits) -> Vec<Step> {
    explain_from(&position.into(), solution, limits)
}

/// The steps from `position` up to and including the next digit, or with [`Limits::next`] one step.
///
/// If [`Limits::only`] names techniques, the hint ends instead with the first step of one of
/// them, after whatever eliminations are needed to uncover it. It is empty if none of them
/// applies before the next digit.
pub fn hint(position: &Grid, solution: &Grid, limits: &Limits) -> Vec<Step> {
    hint_from(&position.into(), solution, limits)
}

/// As [`explain`], from a person's entries and pencil marks.
pub(crate) fn explain_from(progress: &Progress, solution: &Grid, limits: &Limits) -> Vec<Step> {
    explain_watched(progress, solution, limits, &|_| GO_ON)
}

/// As [`explain_from`], with a `watch` as for [`rate_deep`](super::rate_deep). If that breaks, the
/// steps end there.
pub(crate) fn explain_watched(
    progress: &Progress,
    solution: &Grid,
    limits: &Limits,
    watch: &Report,
) -> Vec<Step> {
    let (mut position, mut watch) = (progress.position(), Watch::new(watch));
    std::iter::from_fn(|| advance(&mut position, solution, limits, &mut watch)).collect()
}

/// As [`hint`], from a person's entries and pencil marks.
pub(crate) fn hint_from(progress: &Progress, solution: &Grid, limits: &Limits) -> Vec<Step> {
    hint_watched(progress, solution, limits, &|_| GO_ON)
}

/// As [`hint_from`], with a `watch` as for [`explain_watched`].
pub(crate) fn hint_watched(
    progress: &Progress,
    solution: &Grid,
    limits: &Limits,
    watch: &Report,
) -> Vec<Step> {
    let mut position = progress.position();
    let (mut steps, mut watch) = (Vec::new(), Watch::new(watch));
    loop {
        if !limits.only.is_empty()
            && let Some((step, _)) = first_step(&position, limits)
        {
            steps.push(step);
            return steps;
        }
        let Some(step) = advance(&mut position, solution, limits, &mut watch) else {
            return Vec::new();
        };
        let is_last = limits.next || !step.placements.is_empty();
        if is_last && !limits.only.is_empty() && !limits.only.contains(&step.technique) {
            return Vec::new();
        }
        steps.push(step);
        if is_last {
            return steps;
        }
    }
}

/// Takes the first step of any technique, or else a guess.
fn advance(
    position: &mut Position,
    solution: &Grid,
    limits: &Limits,
    watch: &mut Watch,
) -> Option<Step> {
    let limits = Limits { only: Vec::new(), ..*limits };
    let (step, effect) = first_step(position, &limits)
        .or_else(|| nested_step(position, &limits, watch))
        .or_else(|| guess(position, solution, limits.max_loop).filter(|_| !watch.has_stopped()))?;
    if let Some(rating) = step.rating {
        watch.count(rating);
    }
    position.apply(&effect);
    Some(step)
}

fn nested_step(position: &Position, limits: &Limits, watch: &mut Watch) -> Option<(Step, Effect)> {
    let chain = limits.deep.then(|| watch.find(position, limits.max_loop))??;
    let Deduction { technique, rating, effect } = chain.deduction;
    Some((Step::new(position, technique, Some(rating), &effect, chain.reason(position)), effect))
}

fn first_step(position: &Position, limits: &Limits) -> Option<(Step, Effect)> {
    let mut first = None;
    let mut take = |found: &Deduction, reason: &dyn Fn() -> Reason| {
        let step =
            Step::new(position, found.technique, Some(found.rating), &found.effect, reason());
        first = Some((step, found.effect));
        ControlFlow::Break(())
    };
    Scanner::new(limits).run(position, limits, &mut take, Rating::MAX);
    first
}

/// Fills the cell with the fewest candidates from the solution.
fn guess(position: &Position, solution: &Grid, max_loop: Option<usize>) -> Option<(Step, Effect)> {
    let cell = position.empty_cells().iter().min_by_key(|&cell| position.digits(cell).len())?;
    let single = Candidate { cell, digit: solution.get(cell)? };
    let reason =
        Reason::new(cell.houses()[0], CandidateSet::EMPTY, Argument::Guess { single, max_loop });
    let effect = Effect::Place(single);
    Some((Step::new(position, Technique::Guess, None, &effect, reason), effect))
}
