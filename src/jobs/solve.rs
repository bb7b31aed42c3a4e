//! `solve`: the solution, with the figures of the chosen engine.

use super::proof::Proof;
use super::{Job, ReadGrid, Status, Task, Verdict};
use crate::grid::{Board, Grid};
use crate::sheet::{Body, Figures, Found};
use crate::solver::{Engine, Search, solve_all};

#[inline(always)]
pub fn judge(grid: ReadGrid, proof: Proof, task: &Task) -> Verdict {
    let proof = if task.engine == Engine::Fast { proof } else { by_engine(&grid, proof, task) };
    proof.into_verdict(grid, Job::Solve)
}

/// The verdicts on a list of bare 9x9 puzzles, or `None` for any other grids or engine.
///
/// They equal those of the stages, but each is built once and in place: on such lists, which run to
/// millions, handing a value from stage to stage takes as long as the search.
pub fn judge_bare_list(found: &[Found], task: &Task) -> Option<Vec<Verdict>> {
    let is_bare =
        |found: &Found| matches!(found.body, Body::Puzzle) && found.digits.as_grid().is_some();
    if task.engine != Engine::Fast || !found.iter().all(is_bare) {
        return None;
    }
    let mut puzzles = Vec::with_capacity(found.len());
    puzzles.extend(found.iter().filter_map(|found| found.digits.as_grid().copied()));
    let searches = solve_all(&puzzles);
    let judge = |((found, puzzle), search): ((&Found, &Grid), &Search)| match &search.solution {
        Some(solution) if solution.solves(puzzle) => Proof {
            status: if search.solutions == 1 { Status::Solved } else { Status::Multiple },
            solutions: search.solutions,
            solution: Some((*solution).into()),
            figures: Some(Figures { tries: search.tries, seconds: search.seconds }),
            blame: None,
        }
        .into_verdict(ReadGrid::all_clues(found), Job::Solve),
        _ => without_solution(found, search),
    };
    Some(found.iter().zip(&puzzles).zip(&searches).map(judge).collect())
}

#[cold]
fn without_solution(found: &Found, search: &Search) -> Verdict {
    let grid = ReadGrid::all_clues(found);
    Proof::of(&grid, (*search).into()).into_verdict(grid, Job::Solve)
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
