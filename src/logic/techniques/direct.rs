//! Direct variants: a lock or a hidden subset that uncovers a hidden single at once.
//!
//! They need no pencil marks, so they place the digit and record no elimination.

use super::locked::{CLAIMING, Lock, POINTING, each_lock};
use super::subsets::{Family, Plane, Subset, each_subset};
use crate::grid::{CellSet, Digit, House};
use crate::logic::board::{Board, Effect};
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::Group;
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Reason;
use crate::logic::{Candidate, Technique};

pub(super) fn locked(board: &Board, search: &mut Search, technique: Technique) -> Flow {
    let directions = if technique == Technique::DirectPointing { POINTING } else { CLAIMING };
    each_lock(board.cube(), directions, |lock| {
        for house in House::of_kind(lock.source.kind()).filter(|&house| house != lock.source) {
            if let Some(single) = uncovered(board, house, lock.digit, lock.crossing.cells()) {
                search.offer(technique, Effect::Place(single), || {
                    lock_reason(board, lock, house, single)
                })?;
            }
        }
        GO_ON
    })
}

pub(super) fn hidden(
    board: &Board,
    search: &mut Search,
    size: usize,
    technique: Technique,
) -> Flow {
    each_subset(board.cube(), search.changes(board), Family::Hidden, size, size + 1, |subset| {
        let Plane::Digits(house) = subset.plane else { return GO_ON };
        let taken = Group::of_house(house, Digit::from_index(0)).cells(subset.options);
        let others = !subset.members.digits();
        match others.iter().find_map(|digit| uncovered(board, house, digit, taken)) {
            Some(single) => search.offer(technique, Effect::Place(single), || {
                subset_reason(board, subset, house, single)
            }),
            None => GO_ON,
        }
    })
}

/// The digit's one place in the house once it has lost at least one to `taken`.
fn uncovered(board: &Board, house: House, digit: Digit, taken: CellSet) -> Option<Candidate> {
    let places = board.places(digit) & house.cells();
    let cell = (places - taken).first().filter(|_| !(places & taken).is_empty())?;
    (places - taken == CellSet::of(cell)).then_some(Candidate { cell, digit })
}

fn lock_reason(board: &Board, lock: Lock, house: House, single: Candidate) -> Reason {
    let (digit, cells) = (lock.digit, lock.cells(board));
    let blocked = board.places(digit) & house.cells() & lock.crossing.cells();
    Reason::new(house, CandidateSet::of(digit, cells), move |names| {
        format!(
            "In {}, so it can go nowhere else in {}. In {}, that leaves only {} for {digit}.",
            lock.words(cells, names),
            names.house(lock.crossing),
            names.house(house),
            names.cell(single.cell),
        )
    })
    .within([lock.source, house])
    .ruling_out(CandidateSet::of(digit, blocked))
}

fn subset_reason(board: &Board, subset: Subset, house: House, single: Candidate) -> Reason {
    let pattern = subset.pattern(board.cube());
    let blocked = board.places(single.digit) & pattern.cells();
    Reason::new(house, pattern, move |names| {
        format!(
            "In {}, so no other digit fits there. That leaves only {} for {}.",
            subset.words(names),
            names.cell(single.cell),
            single.digit,
        )
    })
    .within([house])
    .ruling_out(CandidateSet::of(single.digit, blocked))
}
