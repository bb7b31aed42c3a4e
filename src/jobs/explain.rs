//! `hint` and `explain`: the steps that a person could take from where the grid stands.

use super::proof::Proof;
use super::verdict::Analysis;
use super::{Job, ReadGrid, Status, Task, Verdict};
use crate::logic::{BoardProgress, BoardStep};

pub fn judge(grid: ReadGrid, proof: Proof, task: &Task) -> Verdict {
    let verdict = proof.into_verdict(grid, task.job);
    match verdict.status {
        Status::Solved if verdict.has_mistakes() => Verdict { status: Status::Wrong, ..verdict },
        Status::Solved => {
            let analysis = steps(&verdict, task).map(|steps| Box::new(Analysis::Steps(steps)));
            Verdict { analysis, ..verdict }
        }
        _ => verdict,
    }
}

fn steps(verdict: &Verdict, task: &Task) -> Option<Vec<BoardStep>> {
    let (grid, solution) = (&verdict.grid, verdict.solution.as_ref()?);
    let walk = if task.job == Job::Hint { BoardProgress::hint } else { BoardProgress::explain };
    let progress =
        BoardProgress { shown: &grid.shown(), clues: grid.clues.filled(), marks: grid.marks() };
    Some(walk(progress, solution, &task.limits, &|deep| task.onlooker.tell(deep)))
}
