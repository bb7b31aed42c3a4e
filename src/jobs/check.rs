//! `check`: audits the entries.

use super::proof::Proof;
use super::verdict::Blame;
use super::{Entries, Job, ReadGrid, Status, Task, Verdict};
use crate::grid::Grid;
use crate::sheet::{Body, Found};
use crate::solver::solve_all;

pub fn judge(grid: ReadGrid, proof: Proof) -> Verdict {
    let of_clues = proof.into_verdict(grid, Job::Check).blaming_the_fewest();
    let is_readable = of_clues.grid.is_readable();
    if !of_clues.grid.is_markable() {
        let status = if is_readable { Status::Wrong } else { Status::Invalid };
        return Verdict { status, ..of_clues };
    }
    let shown = of_clues.grid.shown();
    // Digits that all belong to one solution cannot clash.
    let is_sound = of_clues.solution.is_some() && !of_clues.has_mistakes();
    let blame = if is_sound { None } else { blame(&of_clues) };
    let status = match of_clues.status {
        _ if !is_readable => Status::Invalid,
        _ if blame.as_ref().is_some_and(|blame| !blame.clashes.red.is_empty()) => Status::Conflict,
        status @ (Status::Unsolvable | Status::GaveUp) => status,
        _ if !is_sound => Status::Wrong,
        _ if shown.is_full() => Status::Correct,
        _ => Status::Incomplete,
    };
    Verdict { status, blame, ..of_clues }
}

/// The verdicts on a list of 9x9 puzzles with their answers, or `None` for any other grids.
///
/// They equal those of the stages, which only the rows that are not quite right go through.
pub fn judge_answered_list(
    found: &[Found],
    task: &Task,
    stages: impl FnOnce(&[Found]) -> Vec<Verdict>,
) -> Option<Vec<Verdict>> {
    let mut rows = Vec::with_capacity(found.len());
    for found in found {
        let (Body::Answered(answers), None) = (&found.body, &found.notation) else { return None };
        let (puzzle, answers) = (found.digits.as_grid()?, answers.as_grid()?);
        rows.push((
            found,
            (task.entries != Entries::None && answers.solves(puzzle)).then_some((puzzle, answers)),
        ));
    }
    let puzzles: Vec<Grid> =
        rows.iter().filter_map(|(_, right)| Some(*right.as_ref()?.0)).collect();
    let searches = solve_all(&puzzles);
    let mut solutions = searches.iter().map(|search| search.solutions);
    let others: Vec<Found> =
        rows.iter().filter(|(_, right)| right.is_none()).map(|row| row.0.clone()).collect();
    let mut others = stages(&others).into_iter();
    let mut verdicts = Vec::with_capacity(rows.len());
    for (found, right) in rows {
        let Some((&puzzle, answers)) = right else {
            verdicts.extend(others.next());
            continue;
        };
        let proof = Proof {
            status: Status::Correct,
            solutions: solutions.next()?,
            solution: Some((*answers).into()),
            figures: None,
            blame: None,
        };
        verdicts.push(proof.into_verdict(ReadGrid::answered(found, puzzle, answers), Job::Check));
    }
    Some(verdicts)
}

fn blame(of_clues: &Verdict) -> Option<Box<Blame>> {
    let (grid, wrong) = (&of_clues.grid, of_clues.wrong());
    // Trusting the clues and then the right entries makes the red fall on the mistake.
    let (shown, slips) = (grid.shown(), of_clues.red());
    let right = grid.entries.filled() - wrong - slips;
    let mut clashes = shown.clashes(&[grid.clues.filled() - grid.altered() - slips, right]);
    if clashes.red.is_empty() {
        return of_clues.blame.clone();
    }
    clashes.red |= slips & shown.filled();
    clashes.magenta -= slips;
    Blame::of(clashes, wrong)
}
