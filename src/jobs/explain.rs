//! `hint` and `explain`: the steps that a person could take from where the grid stands.

use super::proof::Proof;
use super::verdict::Analysis;
use super::{Job, ReadGrid, Reading, Status, Task, Verdict};
use crate::logic::{Progress, Reporter, Step};

pub fn judge(grid: ReadGrid, proof: Proof, task: &Task, watch: &Reporter<'_>) -> Verdict {
    let mut verdict = proof.into_verdict(grid, task.job).blaming_the_fewest();
    // A solution that is stored with its puzzle leaves no step to take, and a hint must not show it.
    let is_stored = task.job == Job::Explain || verdict.grid.reading == Reading::SecondField;
    if is_stored
        && verdict.grid.shown().is_full()
        && verdict.solution.is_some()
        && !verdict.has_mistakes()
    {
        verdict.grid.start_again();
    }
    match verdict.status {
        Status::Solved if verdict.has_mistakes() => Verdict { status: Status::Wrong, ..verdict },
        _ => with_steps(verdict, task, watch),
    }
}

/// Frees the room that [`with_steps`] can fill again.
pub fn shed_steps(verdict: &mut Verdict) {
    verdict.analysis = None;
}

/// Finds the steps of a solved grid, unless it has them.
pub fn with_steps(mut verdict: Verdict, task: &Task, watch: &Reporter<'_>) -> Verdict {
    if verdict.status == Status::Solved && verdict.analysis.is_none() {
        verdict.analysis = steps(&verdict, task, watch).map(|it| Box::new(Analysis::Steps(it)));
    }
    verdict
}

fn steps(verdict: &Verdict, task: &Task, watch: &Reporter<'_>) -> Option<Vec<Step>> {
    let (grid, solution) = (&verdict.grid, verdict.solution.as_ref()?);
    let walk = if task.job == Job::Hint { Progress::hint } else { Progress::explain };
    let (shown, clues, marks) = (&grid.shown(), grid.clues.filled(), grid.marks());
    Some(walk(Progress { shown, clues, marks, solution }, &task.limits, watch))
}
