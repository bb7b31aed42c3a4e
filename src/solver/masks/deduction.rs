//! What follows from the candidates without a guess.

use super::candidates::{CandidateMasks, is_settled};
use super::incidence::{Incidence, flagged};
use super::sums;
use crate::grid::Board;
use crate::solver::overlap::UnitOverlap;

/// The board with all its singles placed, and the candidates of the blanks that are left. `None` if
/// that shows that there is no solution.
pub fn after_singles(board: &Board, barred: Option<(usize, u8)>) -> Option<(Board, Vec<u32>)> {
    let lists = Incidence::of(board.shape());
    let mut candidates = CandidateMasks::of(board, &lists, barred)?;
    settle(&mut candidates, &lists, &mut 0).ok()?;
    let open = candidates.masks.iter().map(|&digits| if is_settled(digits) { 0 } else { digits });
    Some((candidates.board(board.shape()), open.collect()))
}

/// Adds its effort to `steps`. At a dead end, gives the cells of the constraint that failed.
pub fn deduce<'a>(
    candidates: &mut CandidateMasks,
    lists: &'a Incidence,
    steps: &mut u64,
) -> Result<(), &'a [u16]> {
    settle(candidates, lists, steps)?;
    // Locked candidates get one pass, since a second finds too little for its time.
    *steps += lists.overlaps.len() as u64 / 2;
    for UnitOverlap { shared, rests } in &lists.overlaps {
        let (one, other) = rests.split_at(rests.len() / 2);
        let locked = candidates.union(shared) & (candidates.union(one) ^ candidates.union(other));
        if locked != 0 {
            candidates.strike(lists, rests, locked).ok_or(&shared[..])?;
        }
    }
    settle(candidates, lists, steps)
}

/// Places singles and narrows equations until none is due.
pub fn settle<'a>(
    candidates: &mut CandidateMasks,
    lists: &'a Incidence,
    steps: &mut u64,
) -> Result<(), &'a [u16]> {
    loop {
        let due = &mut candidates.due;
        if let Some(cell) = candidates.singles.pop() {
            *steps += 1;
            candidates
                .strike(lists, lists.peers(cell.into()), candidates.at(cell))
                .ok_or(&[][..])?;
        } else if due.equations != 0 {
            let bit = due.equations.trailing_zeros();
            for equation in flagged(bit, lists.equations.len()).map(|it| &lists.equations[it]) {
                *steps += equation.cells.len() as u64;
                sums::narrow(candidates, lists, equation).ok_or(&equation.cells[..])?;
            }
            // A second look seldom tells more, but an equation must see each digit that is placed.
            if candidates.singles.is_empty() {
                candidates.due.equations &= !(1 << bit);
            }
        } else if due.units != 0 {
            let bit = due.units.trailing_zeros();
            due.units &= due.units - 1;
            for unit in flagged(bit, lists.shape.units().len()).map(|it| lists.unit(it)) {
                *steps += 1;
                place_hidden_singles(candidates, lists, unit).ok_or(unit)?;
            }
        } else {
            return Ok(());
        }
    }
}

#[inline]
fn place_hidden_singles(
    candidates: &mut CandidateMasks,
    lists: &Incidence,
    unit: &[u16],
) -> Option<()> {
    let (mut once, mut twice, mut placed) = (0, 0, 0);
    for &cell in unit {
        let digits = candidates.at(cell);
        twice |= once & digits;
        once |= digits;
        placed |= if is_settled(digits) { digits } else { 0 };
    }
    let hidden = once & !twice & !placed;
    if once != (1 << unit.len()) - 1 {
        return None;
    } else if hidden != 0 {
        for &cell in unit {
            let digits = candidates.at(cell) & hidden;
            if digits != 0 {
                candidates.keep(lists, cell, if is_settled(digits) { digits } else { 0 })?;
            }
        }
    }
    Some(())
}
