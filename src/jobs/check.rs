//! `check`: audits the entries.

use super::{Outcome, Status};

pub fn run(outcomes: &mut [Outcome]) {
    for outcome in outcomes.iter_mut().filter(|outcome| outcome.is_readable()) {
        let shown = outcome.shown();
        // Trusting the clues and then the right entries makes the red fall on the mistake.
        let clues = outcome.clues.filled() - outcome.altered;
        let right = if outcome.solutions == 1 {
            outcome.entries.filled() - outcome.wrong
        } else {
            Default::default()
        };
        let conflicts = shown.conflicts_trusting(&[clues, right]);
        if !conflicts.red.is_empty() {
            (outcome.red, outcome.magenta) = (conflicts.red, conflicts.magenta);
        }
        outcome.status = match outcome.status {
            _ if !outcome.red.is_empty() => Status::Conflict,
            Status::Unsolvable | Status::GaveUp => outcome.status,
            _ if outcome.solution.is_none() || !outcome.mistakes().is_empty() => Status::Wrong,
            _ if shown.count() == 81 => Status::Correct,
            _ => Status::Incomplete,
        };
    }
}
