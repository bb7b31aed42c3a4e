//! `hint` and `explain`: the steps that a person could take from where the grid stands.

use super::proof::Proof;
use super::verdict::Analysis;
use super::{Job, ReadGrid, Status, Task, Verdict};
use crate::logic::{Progress, Reporter, Step};

pub fn judge(grid: ReadGrid, proof: Proof, task: &Task, watch: &Reporter<'_>) -> Verdict {
    let verdict = proof.into_verdict(grid, task.job);
    match verdict.status {
        Status::Solved if verdict.has_mistakes() => Verdict { status: Status::Wrong, ..verdict },
        Status::Solved => {
            let analysis =
                steps(&verdict, task, watch).map(|steps| Box::new(Analysis::Steps(steps)));
            Verdict { analysis, ..verdict }
        }
        _ => verdict,
    }
}

fn steps(verdict: &Verdict, task: &Task, watch: &Reporter<'_>) -> Option<Vec<Step>> {
    let (grid, solution) = (&verdict.grid, verdict.solution.as_ref()?);
    let walk = if task.job == Job::Hint { Progress::hint } else { Progress::explain };
    let (shown, clues, marks) = (&grid.shown(), grid.clues.filled(), grid.marks());
    Some(walk(Progress { shown, clues, marks, solution }, &task.limits, watch))
}
