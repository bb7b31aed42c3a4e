//! `hint` and `explain`: the steps that a person could take from where the grid stands.

use super::{Outcome, Status};
use crate::grid::Grid;
use crate::logic::{Limits, Step};

pub fn run(
    outcomes: &mut [Outcome],
    limits: &Limits,
    walk: fn(&Grid, &Grid, &Limits) -> Vec<Step>,
) {
    for outcome in outcomes {
        match (outcome.status, outcome.solution) {
            (Status::Solved, Some(_)) if !outcome.mistakes().is_empty() => {
                outcome.status = Status::Wrong
            }
            (Status::Solved, Some(solution)) => {
                outcome.steps = walk(&outcome.shown(), &solution, limits)
            }
            _ => {}
        }
    }
}
