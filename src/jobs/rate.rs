//! `rate`: the difficulty of the clues.

use super::proof::Proof;
use super::verdict::Analysis;
use super::{Job, ReadGrid, Status, Task, Verdict};
use crate::logic::{rate_board, rate_deep};

pub fn judge(grid: ReadGrid, proof: Proof, task: &Task) -> Verdict {
    let puzzle = Some(&grid.clues).filter(|_| proof.status == Status::Solved);
    let difficulty =
        puzzle.and_then(|puzzle| match puzzle.as_grid().filter(|_| task.limits.deep) {
            Some(classic) => rate_deep(classic, |progress| task.onlooker.tell(progress)),
            None => Some(rate_board(puzzle)),
        });
    let analysis = difficulty.map(|difficulty| Box::new(Analysis::Rated(difficulty)));
    Verdict { analysis, ..proof.into_verdict(grid, Job::Rate) }
}
