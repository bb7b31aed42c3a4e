//! Hints and whole explanations.

use std::ops::ControlFlow;

use super::board::{Board, Effect};
use super::candidate::CandidateSet;
use super::search::{Deduction, Search};
use super::step::Reason;
use super::techniques::Scanner;
use super::{Candidate, Limits, Rating, Step, Technique};
use crate::grid::Grid;

/// Every step from `position` to the full grid, always the easiest first.
///
/// Where no technique applies, a [`Technique::Guess`] takes a digit from `solution`.
pub fn explain(position: &Grid, solution: &Grid, limits: &Limits) -> Vec<Step> {
    let mut board = Board::new(position);
    std::iter::from_fn(|| advance(&mut board, solution, limits.max_loop)).collect()
}

/// The easiest steps from `position`, up to and including the next digit.
///
/// If [`Limits::only`] names techniques, the hint ends instead with the first step of one of
/// them, after whatever eliminations are needed to uncover it. It is empty if none of them
/// applies before the next digit.
pub fn hint(position: &Grid, solution: &Grid, limits: &Limits) -> Vec<Step> {
    let mut board = Board::new(position);
    let mut steps = Vec::new();
    loop {
        if !limits.only.is_empty()
            && let Some((step, _)) = easiest_step(&board, limits)
        {
            steps.push(step);
            return steps;
        }
        let Some(step) = advance(&mut board, solution, limits.max_loop) else { return Vec::new() };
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
fn advance(board: &mut Board, solution: &Grid, max_loop: Option<usize>) -> Option<Step> {
    let limits = Limits { max_loop, only: Vec::new() };
    let (step, effect) =
        easiest_step(board, &limits).or_else(|| guess(board, solution, max_loop))?;
    board.apply(&effect);
    Some(step)
}

fn easiest_step(board: &Board, limits: &Limits) -> Option<(Step, Effect)> {
    let mut easiest = None;
    let mut take = |found: &Deduction, reason: &dyn Fn() -> Reason| {
        let step = Step::new(board, found.technique, Some(found.rating), &found.effect, reason());
        easiest = Some((step, found.effect));
        ControlFlow::Break(())
    };
    Scanner::new().run(board, &mut Search::new(limits, &mut take), Rating::MAX);
    easiest
}

/// Fills the cell with the fewest candidates from the solution.
fn guess(board: &Board, solution: &Grid, max_loop: Option<usize>) -> Option<(Step, Effect)> {
    let cell = board.empty_cells().iter().min_by_key(|&cell| board.digits(cell).len())?;
    let digit = solution.get(cell)?;
    let reason = Reason::new(cell.houses()[0], CandidateSet::EMPTY, move |names| {
        let limit =
            max_loop.map(|nodes| format!(" with loops and chains limited to {nodes} nodes"));
        format!(
            "No technique applies{}, so this is a guess, taken from the solution: {} is {digit}.",
            limit.unwrap_or_default(),
            names.cell(cell),
        )
    });
    let effect = Effect::Place(Candidate { cell, digit });
    Some((Step::new(board, Technique::Guess, None, &effect, reason), effect))
}
