//! `solve`: the solution, with the figures of the chosen engine.

use web_time::Instant;

use super::proof::Proof;
use super::{Job, ReadGrid, Status, Task, Verdict};
use crate::grid::{Board, Grid};
use crate::sheet::{Body, Figures, Found};
use crate::solver::{Engine, Search, search_boards, solve_all};

/// A browser's clock moves in steps of 0.1 ms to 1 ms. A time of this many seconds, or steps, is a true one.
const LONG_ENOUGH: f64 = 0.001;
const ENOUGH_TICKS: u32 = 6;

#[inline(always)]
pub fn judge(grid: ReadGrid, proof: Proof, task: &Task) -> Verdict {
    let proof = if task.engine == Engine::Fast { proof } else { by_engine(&grid, proof, task) };
    let verdict = proof.into_verdict(grid, Job::Solve);
    if verdict.solution.is_none() { verdict.blaming_the_fewest() } else { verdict }
}

/// The verdicts on a list of bare 9x9 puzzles, or `None` for any other grids or engine.
///
/// They equal those of the stages, but each is built once and in place: on such lists, which run to
/// millions, handing a value from stage to stage takes as long as the search.
pub fn judge_bare_list(found: &[Found], task: &Task) -> Option<Vec<Verdict>> {
    let is_bare = |found: &Found| {
        matches!(found.body, Body::Puzzle)
            && found.notation.is_none()
            && found.digits.as_grid().is_some()
    };
    if task.engine != Engine::Fast || !found.iter().all(is_bare) {
        return None;
    }
    let mut puzzles = Vec::with_capacity(found.len());
    puzzles.extend(found.iter().filter_map(|found| found.digits.as_grid().copied()));
    Some(judge_searched(found, &puzzles, &solve_all(&puzzles)))
}

/// As [`judge_bare_list`], once its puzzles have been searched.
pub fn judge_searched(found: &[Found], puzzles: &[Grid], searches: &[Search]) -> Vec<Verdict> {
    let as_found = |((found, &puzzle), search): ((&Found, &Grid), &Search)| {
        let grid = ReadGrid::bare(found, puzzle);
        let proof = Proof {
            status: if search.solutions == 1 { Status::Solved } else { Status::Multiple },
            solutions: search.solutions,
            solution: search.solution.map(Board::from),
            figures: Some(Figures { tries: search.tries, seconds: search.seconds }),
            blame: None,
        };
        proof.into_verdict(grid, Job::Solve)
    };
    let mut verdicts: Vec<Verdict> =
        found.iter().zip(puzzles).zip(searches).map(as_found).collect();
    for ((verdict, puzzle), search) in verdicts.iter_mut().zip(puzzles).zip(searches) {
        if !search.solution.as_ref().is_some_and(|solution| solution.solves(puzzle)) {
            let proof = Proof::of(&verdict.grid, (*search).into());
            *verdict = proof.into_verdict(verdict.grid.clone(), Job::Solve);
        }
    }
    verdicts
}

/// Repeats the searches that were too short for the clock, and shares their time out by their tries.
pub fn time_again(verdicts: &mut [Verdict], task: &Task) {
    let seconds = |verdict: &Verdict| Some(verdict.figures?.seconds);
    let times = || verdicts.iter().filter_map(seconds);
    if times().sum::<f64>() >= LONG_ENOUGH && times().all(|it| it > 0.0) {
        return;
    }
    let is_short = |verdict: &&mut Verdict| seconds(verdict).is_some_and(|it| it < LONG_ENOUGH);
    let short = verdicts.iter_mut().filter(is_short);
    let (boards, figures): (Vec<&Board>, Vec<&mut Figures>) =
        short.filter_map(|it| Some((&it.grid.clues, it.figures.as_mut()?))).unzip();
    let (grids, others): (Vec<&Board>, Vec<_>) =
        boards.iter().partition(|it| it.as_grid().is_some());
    let grids: Vec<Grid> = grids.iter().filter_map(|it| it.as_grid().copied()).collect();
    let (start, mut elapsed, mut ticks, mut rounds) = (Instant::now(), 0.0, 0, 0.0);
    while !boards.is_empty() && ticks < ENOUGH_TICKS && (ticks == 0 || elapsed < 5.0 * LONG_ENOUGH)
    {
        std::hint::black_box((task.engine.search(&grids, task.max_tries), search_boards(&others)));
        let now = start.elapsed().as_secs_f64();
        (ticks, elapsed, rounds) = (ticks + u32::from(now > elapsed), now, rounds + 1.0);
    }
    let work: f64 = figures.iter().map(|it| it.tries as f64 + 1.0).sum();
    for figures in figures {
        figures.seconds = elapsed / rounds * (figures.tries as f64 + 1.0) / work;
    }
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
