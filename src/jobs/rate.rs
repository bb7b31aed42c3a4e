//! `rate`: the difficulty of the clues.

use super::{Outcome, Status};
use crate::logic::rate;

pub fn run(outcomes: &mut [Outcome]) {
    for outcome in outcomes.iter_mut().filter(|outcome| outcome.status == Status::Solved) {
        outcome.difficulty = Some(Box::new(rate(&outcome.clues)));
    }
}
