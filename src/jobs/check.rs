//! `check`: audits the entries.

use super::proof::Proof;
use super::verdict::Blame;
use super::{Job, ReadGrid, Status, Verdict};
use crate::grid::Cells;

pub fn judge(grid: ReadGrid, proof: Proof) -> Verdict {
    let of_clues = proof.into_verdict(grid, Job::Check);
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

fn blame(of_clues: &Verdict) -> Option<Box<Blame>> {
    let (grid, wrong) = (&of_clues.grid, of_clues.wrong());
    // Trusting the clues and then the right entries makes the red fall on the mistake.
    let right = if of_clues.solutions == 1 { grid.entries.filled() - wrong } else { Cells::EMPTY };
    let clashes = grid.shown().clashes(&[grid.clues.filled() - grid.altered(), right]);
    if clashes.red.is_empty() { of_clues.blame.clone() } else { Blame::of(clashes, wrong) }
}
