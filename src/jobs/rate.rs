//! `rate`: the difficulty of the clues.

use super::proof::Proof;
use super::verdict::Analysis;
use super::{Job, ReadGrid, Status, Task, Verdict};
use crate::grid::Board;
use crate::logic::{Reporter, rate, rate_deep};

pub fn judge(grid: ReadGrid, proof: Proof, task: &Task, watch: &Reporter<'_>) -> Verdict {
    let puzzle = Some(&grid.clues).filter(|_| proof.status == Status::Solved);
    let known = |puzzle: &Board| {
        task.deep_ratings.iter().find(|it| puzzle.shape().is_classic() && it.0 == puzzle.values())
    };
    let difficulty = puzzle.and_then(|puzzle| match task.limits.deep {
        true => known(puzzle).map(|it| it.1.clone()).or_else(|| rate_deep(puzzle, watch)),
        false => Some(rate(puzzle)),
    });
    let analysis = difficulty.map(|difficulty| Box::new(Analysis::Rated(difficulty)));
    Verdict { analysis, ..proof.into_verdict(grid, Job::Rate) }
}
