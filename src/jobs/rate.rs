//! `rate`: the difficulty of the clues.

use super::proof::Proof;
use super::verdict::Analysis;
use super::{Job, ReadGrid, Status, Verdict};
use crate::logic::rate;

pub fn judge(grid: ReadGrid, proof: Proof) -> Verdict {
    let puzzle = grid.clues.as_grid().filter(|_| proof.status == Status::Solved);
    let analysis = puzzle.map(|puzzle| Box::new(Analysis::Rated(rate(puzzle))));
    Verdict { analysis, ..proof.into_verdict(grid, Job::Rate) }
}
