//! `solve`: the solution, with the figures of the chosen engine.

use super::proof::Proof;
use super::{Job, ReadGrid, Status, Task, Verdict};
use crate::grid::Board;
use crate::sheet::Figures;
use crate::solver::Engine;

#[inline(always)]
pub fn judge(grid: ReadGrid, proof: Proof, task: &Task) -> Verdict {
    let proof = if task.engine == Engine::Fast { proof } else { by_engine(&grid, proof, task) };
    proof.into_verdict(grid, Job::Solve)
}

/// The macro's engines know only the classic 9x9.
fn by_engine(grid: &ReadGrid, proof: Proof, task: &Task) -> Proof {
    let Some(&clues) = grid.clues.as_grid().filter(|_| proof.figures.is_some()) else {
        return proof;
    };
    let search = task.engine.search(&[clues], task.max_tries).swap_remove(0);
    let figures = Some(Figures { tries: search.tries, seconds: search.seconds });
    if search.gave_up {
        return Proof { status: Status::GaveUp, solution: None, blame: None, figures, ..proof };
    }
    let keeps_entries = |solution: &Board| solution.solves(&grid.clues.or(&grid.entries));
    let solution = search.solution.map(Board::from).filter(keeps_entries).or(proof.solution);
    Proof { solution, figures, ..proof }
}
