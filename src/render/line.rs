//! One line for each grid, for pipes.

use super::{Context, words};
use crate::jobs::{Job, Outcome, Status};

#[inline]
pub fn push(outcome: &Outcome, context: &Context<'_>, out: &mut Vec<u8>) {
    match (outcome.malformed(), context.job, &outcome.solution) {
        (Some(malformed), ..) => {
            out.extend_from_slice(words::printable(&malformed.text).as_bytes())
        }
        (None, Job::Solve, Some(solution)) => out.extend_from_slice(&solution.to_ascii()),
        (None, Job::Solve | Job::Rate, _) => out.extend_from_slice(&outcome.clues.to_ascii()),
        (None, ..) => out.extend_from_slice(&outcome.shown().to_ascii()),
    }
    let mut field = |text: &str| {
        out.push(b'\t');
        out.extend_from_slice(text.as_bytes());
    };
    match (outcome.difficulty(), context.job, outcome.status) {
        (Some(difficulty), ..) => field(&words::rating(difficulty)),
        (None, Job::Solve, Status::Solved) => {}
        (None, Job::Hint | Job::Explain, Status::Solved) => {
            let names = outcome.names();
            outcome.steps.iter().for_each(|step| {
                field(&words::printable(&words::step(step, &names, context.reveal)))
            });
            words::no_steps(outcome, context).inspect(|reason| field(reason));
        }
        (None, _, status) => field(status.name()),
    }
    out.push(b'\n');
}
