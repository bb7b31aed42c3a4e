//! `solve`, whose search of the clues is also the first step of every other job.

use super::{Outcome, Status, Task};
use crate::grid::Grid;
use crate::solver::{Engine, Search, solve_all};

/// Searches the clues of every readable grid, and sets its status, solutions and conflicts.
pub fn search_clues(outcomes: &mut [Outcome]) -> Vec<Search> {
    let mut clues = Vec::with_capacity(outcomes.len());
    clues.extend(readable(outcomes).map(|outcome| outcome.clues));
    let searches = solve_all(&clues);
    for (outcome, search) in readable(outcomes).zip(&searches) {
        // Clues that have a solution cannot clash.
        if search.solutions == 0 {
            let conflicts = outcome.clues.conflicts();
            (outcome.red, outcome.magenta) = (conflicts.red, conflicts.magenta);
        }
        outcome.solutions = search.solutions;
        outcome.solution = verified(search, &outcome.clues);
        outcome.status = match (search.solutions, outcome.solution) {
            (0, _) if outcome.red.is_empty() => Status::Unsolvable,
            (0, _) => Status::Conflict,
            (_, None) => Status::GaveUp,
            (1, Some(_)) => Status::Solved,
            (_, Some(_)) => Status::Multiple,
        };
        if outcome.status == Status::Solved && !outcome.entries.is_empty() {
            outcome.wrong = outcome.entries.disagreements(&search.solution.unwrap_or_default());
        }
    }
    keep_entries(outcomes);
    searches
}

/// The grids that [`search_clues`] gives a search, in the same order.
fn readable(outcomes: &mut [Outcome]) -> impl Iterator<Item = &mut Outcome> {
    outcomes.iter_mut().filter(|outcome| outcome.is_readable())
}

/// No answer reaches a file without this check, which shares no code with the engines.
fn verified(search: &Search, clues: &Grid) -> Option<Grid> {
    search.solution.filter(|solution| solution.solves(clues))
}

/// Where there are several solutions, picks one that keeps the entries, if any does.
fn keep_entries(outcomes: &mut [Outcome]) {
    let (mut open, mut positions) = (Vec::new(), Vec::new());
    for outcome in outcomes
        .iter_mut()
        .filter(|outcome| outcome.status == Status::Multiple && !outcome.entries.is_empty())
    {
        outcome.solution = None;
        let position = outcome.clues.or(&outcome.entries);
        if !position.has_clash() {
            open.push(outcome);
            positions.push(position);
        }
    }
    for ((outcome, position), search) in open.into_iter().zip(&positions).zip(solve_all(&positions))
    {
        outcome.solution = verified(&search, position);
    }
}

pub fn run(outcomes: &mut [Outcome], searches: &[Search], task: &Task) {
    for (outcome, fast) in
        readable(outcomes).zip(searches).filter(|(outcome, _)| outcome.red.is_empty())
    {
        let other = (task.engine != Engine::Fast)
            .then(|| task.engine.search(&[outcome.clues], task.max_tries).pop())
            .flatten();
        let search = other.as_ref().unwrap_or(fast);
        (outcome.tries, outcome.seconds) = (Some(search.tries), Some(search.seconds));
        if search.gave_up {
            (outcome.status, outcome.solution, outcome.wrong) =
                (Status::GaveUp, None, Default::default());
        } else if let Some(other) = &other {
            outcome.solution =
                verified(other, &outcome.clues.or(&outcome.entries)).or(outcome.solution);
        }
    }
}
