//! Almost locked sets: n cells of a house with n + 1 digits, which can do without only one of them.
//!
//! A digit is *restricted* between two sets if all its places in one see all its places in the
//! other, so that at most one of the two holds it.

use super::subsets::each_combination;
use crate::grid::{Cell9, CellSet9, Digit9, DigitSet, House};
use crate::logic::argument::Argument;
use crate::logic::candidate::CandidateSet;
use crate::logic::chain::{AlmostLockedSet, Cluster, StrongLink, Within};
use crate::logic::cube::{Group, Slots};
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::position::{Effect, Position};
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;

/// A set, with what is asked of it most often.
pub struct Surveyed {
    pub set: AlmostLockedSet,
    marks: CandidateSet,
    /// The candidates that see all of their digit's places in the set.
    onlookers: CandidateSet,
}

/// Every set of the position, smallest first.
pub fn survey(position: &Position) -> Vec<Surveyed> {
    let mut sets = Vec::new();
    for house in House::all() {
        let open =
            std::array::from_fn(|slot| position.cube().open(Group::of_cell(house.cell(slot))));
        let eligible = Slots::matching(|slot| open[slot].len() >= 2);
        for size in 1..eligible.len() {
            let _ = each_combination(&open, eligible, size, size + 1, &mut |members, held| {
                if held.len() == size + 1 {
                    let cells = members.iter().map(|slot| house.cell(slot)).collect();
                    sets.push(AlmostLockedSet { cells, digits: held.digits() });
                }
                GO_ON
            });
        }
    }
    sets.sort_by_key(|set| (set.cells.len(), set.cells.bits()));
    sets.dedup();
    let survey = |set: AlmostLockedSet| {
        let (marks, mut onlookers) = (position.marks_in(set.cells), CandidateSet::EMPTY);
        for digit in set.digits.iter() {
            onlookers.add(digit, position.seeing(digit, marks.places(digit)));
        }
        Surveyed { set, marks, onlookers }
    };
    sets.into_iter().map(survey).collect()
}

impl Surveyed {
    /// Without `from`, the set holds `to`.
    pub fn link(&self, from: Digit9, to: Digit9) -> StrongLink {
        let [from, to] = [from, to].map(|digit| Cluster { digit, cells: self.marks.places(digit) });
        StrongLink { from, to, within: Within::Set(self.set) }
    }

    fn restricted(&self, other: &Self) -> DigitSet {
        let shared = (self.set.digits & other.set.digits).iter();
        shared
            .filter(|&it| (other.marks.places(it) - self.onlookers.places(it)).is_empty())
            .collect()
    }

    /// The candidates of these digits that see all their places in both sets.
    fn seeing_both(&self, other: &Self, digits: DigitSet) -> CandidateSet {
        (self.onlookers & other.onlookers).among(digits, CellSet9::ALL)
    }
}

/// Two sets with one restricted digit, or with two.
pub fn xz(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let sets = survey(position);
    for (index, second) in sets.iter().enumerate() {
        for first in &sets[..index] {
            let restricted = first.restricted(second);
            let removed = match restricted.len() {
                0 => continue,
                1 => first.seeing_both(second, !restricted),
                _ => {
                    let locked = first.onlookers | second.onlookers;
                    first.seeing_both(second, restricted) | locked.among(!restricted, CellSet9::ALL)
                }
            };
            inquiry.offer(Technique::AlsXz, Effect::Remove(removed), || {
                chain_reason(position, &[first.set, second.set], &[restricted], &removed)
            })?;
        }
    }
    GO_ON
}

/// A set that shares a different restricted digit with each of two others.
pub fn xy_wing(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let sets = survey(position);
    let mut steps = Vec::new();
    for pivot in &sets {
        let wings =
            sets.iter().flat_map(|wing| pivot.restricted(wing).iter().map(move |it| (wing, it)));
        let wings: Vec<_> = wings.collect();
        for (index, &(second, y)) in wings.iter().enumerate() {
            for &(first, x) in
                wings[..index].iter().filter(|it| it.1 != y && it.0.set != second.set)
            {
                let digits = (first.set.digits & second.set.digits) - DigitSet::from_iter([x, y]);
                let shared = |it| first.onlookers.places(it) & second.onlookers.places(it);
                if digits.iter().any(|digit| !shared(digit).is_empty()) {
                    steps.push(([first, pivot, second], [x, y], digits));
                }
            }
        }
    }
    steps.sort_by_key(|(sets, ..)| sets.iter().map(|it| it.set.cells.len()).sum::<usize>());
    steps.into_iter().try_for_each(|(sets, joints, digits)| {
        let removed = sets[0].seeing_both(sets[2], digits);
        inquiry.offer(Technique::AlsXyWing, Effect::Remove(removed), || {
            chain_reason(position, &sets.map(|it| it.set), &joints.map(DigitSet::of), &removed)
        })
    })
}

/// `joints` are the digits restricted between each set and the next.
pub fn chain_reason(
    position: &Position,
    sets: &[AlmostLockedSet],
    joints: &[DigitSet],
    removed: &CandidateSet,
) -> Reason {
    let held = removed.digits();
    let argument = Argument::SetChain { sets: sets.to_vec(), joints: joints.to_vec(), held };
    let mut reason = Reason::coloured(sets.iter().map(|it| position.marks_in(it.cells)), argument);
    for (pair, digits) in sets.windows(2).zip(joints) {
        for digit in digits.iter() {
            let places = position.places(digit);
            reason.draw_weak(digit, places & pair[0].cells, places & pair[1].cells);
        }
    }
    reason
}

/// A stem cell whose every digit is restricted with a set, its petal. The petals share a digit.
pub fn death_blossom(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let sets = survey(position);
    // With two petals it is also an ALS-XY-wing, so those come last.
    for stem in [3, 4, 5, 6, 2].into_iter().flat_map(|count| position.cells_with(count).iter()) {
        for digit in (!position.digits(stem)).iter() {
            for petals in blossoms(position, &sets, stem, digit) {
                let others = position.candidates().among(!position.digits(stem), CellSet9::ALL);
                let removed = petals.iter().fold(others, |left, petal| left & petal.1.onlookers);
                inquiry.offer(Technique::DeathBlossom, Effect::Remove(removed), || {
                    blossom_reason(position, stem, &petals, &removed)
                })?;
            }
        }
    }
    GO_ON
}

type Petals<'a> = Vec<(Digit9, &'a Surveyed)>;

/// For each different set of cells that some choice of petals rids of `shared`, the first such choice.
fn blossoms<'a>(
    position: &Position,
    sets: &'a [Surveyed],
    stem: Cell9,
    shared: Digit9,
) -> Vec<Petals<'a>> {
    let mut choices = vec![(position.places(shared), Petals::new())];
    for digit in position.digits(stem).iter() {
        let mut longer: Vec<(CellSet9, Petals)> = Vec::new();
        for petal in sets.iter().filter(|it| it.onlookers.places(digit).contains(stem)) {
            for (onlookers, petals) in &choices {
                let left = *onlookers & petal.onlookers.places(shared);
                if !left.is_empty() && longer.iter().all(|known| known.0 != left) {
                    longer.push((left, [&petals[..], &[(digit, petal)]].concat()));
                }
            }
        }
        choices = longer;
    }
    choices.into_iter().map(|choice| choice.1).collect()
}

fn blossom_reason(
    position: &Position,
    stem: Cell9,
    petals: &Petals,
    removed: &CandidateSet,
) -> Reason {
    let petals: Vec<_> = petals.iter().map(|&(digit, petal)| (digit, petal.set)).collect();
    let argument = Argument::Blossom { stem, petals: petals.clone(), held: removed.digits() };
    // The stem is none of the parts, so that their colours go by the numbers of the sets.
    let mut reason =
        Reason::coloured(petals.iter().map(|it| position.marks_in(it.1.cells)), argument);
    reason.pattern = reason.pattern | position.marks_in(CellSet9::of(stem));
    reason.backdrop = CellSet9::of(stem);
    for (digit, petal) in petals {
        reason.draw_weak(digit, CellSet9::of(stem), position.places(digit) & petal.cells);
    }
    reason
}
