//! Direct variants: a lock or a hidden subset that uncovers a hidden single at once.
//!
//! They need no pencil marks, so they place the digit and record no elimination.

use super::locked::{CLAIMING, POINTING, crossing, each_lock};
use super::subsets::{Family, Planes, each_subset};
use crate::grid::{CellSet9, Digit9, House};
use crate::logic::argument::Argument;
use crate::logic::candidate::{Candidate9, CandidateSet};
use crate::logic::cube::Group;
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::pattern::{Lock, Plane, Subset};
use crate::logic::position::{Effect, Position};
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;

pub(super) fn locked(position: &Position, inquiry: &mut Inquiry, technique: Technique) -> Sought {
    let directions = if technique == Technique::DirectPointing { POINTING } else { CLAIMING };
    each_lock(position.cube(), directions, |lock| {
        let parallel = (0..3).map(|third| crossing(lock.crossing, third, lock.source.kind()));
        for house in parallel.filter(|&house| house != lock.source) {
            if let Some(single) = uncovered(position, house, lock.digit, lock.crossing.cells()) {
                inquiry.offer(technique, Effect::Place(single), || {
                    lock_reason(position, lock, house, single)
                })?;
            }
        }
        GO_ON
    })
}

pub(super) fn hidden(
    position: &Position,
    inquiry: &mut Inquiry,
    size: usize,
    technique: Technique,
) -> Sought {
    let planes = Planes::changed(position, inquiry, Family::Hidden, size + 1);
    each_subset(position.cube(), planes, Family::Hidden, size, size + 1, |subset| {
        let Plane::Digits(house) = subset.plane else { return GO_ON };
        let taken = Group::of_house(house, Digit9::from_index(0)).cells(subset.options);
        let others = !subset.members.digits();
        match others.iter().find_map(|digit| uncovered(position, house, digit, taken)) {
            Some(single) => inquiry.offer(technique, Effect::Place(single), || {
                subset_reason(position, subset, house, single)
            }),
            None => GO_ON,
        }
    })
}

/// The digit's one place in the house once it has lost at least one to `taken`.
fn uncovered(
    position: &Position,
    house: House,
    digit: Digit9,
    taken: CellSet9,
) -> Option<Candidate9> {
    let places = position.places(digit) & house.cells();
    let cell = (places - taken).first().filter(|_| !(places & taken).is_empty())?;
    (places - taken == CellSet9::of(cell)).then_some(Candidate9 { cell, digit })
}

fn lock_reason(position: &Position, lock: Lock, house: House, single: Candidate9) -> Reason {
    let (digit, cells) = (lock.digit, lock.cells(position));
    let blocked = position.places(digit) & house.cells() & lock.crossing.cells();
    let argument = Argument::DirectLock { lock, cells, house, single };
    Reason::new(house, CandidateSet::of(digit, cells), argument)
        .within([lock.source, house])
        .ruling_out(CandidateSet::of(digit, blocked))
}

fn subset_reason(position: &Position, subset: Subset, house: House, single: Candidate9) -> Reason {
    let pattern = subset.pattern(position.cube());
    let blocked = position.places(single.digit) & pattern.cells();
    Reason::new(house, pattern, Argument::DirectSubset { subset, single })
        .within([house])
        .ruling_out(CandidateSet::of(single.digit, blocked))
}
