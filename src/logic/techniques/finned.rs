//! Finned fish: a fish but for some extra places, its fins, which lie in one box.
//!
//! Either a fin is true or the fish holds, so what both would remove is false. It is sashimi if a
//! line has only one place besides its fins.

use super::subsets::each_combination;
use crate::grid::{Digit9, House, HouseKind};
use crate::logic::area::StepArea;
use crate::logic::argument::Argument;
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::{Group, Slots};
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::pattern::crosswise;
use crate::logic::position::{Effect, Position, shared_houses};
use crate::logic::reason::Reason;
use crate::logic::technique::Technique::{self, *};

const NAMES: [[Technique; 2]; 3] = [
    [FinnedXWing, SashimiXWing],
    [FinnedSwordfish, SashimiSwordfish],
    [FinnedJellyfish, SashimiJellyfish],
];

pub fn find(position: &Position, inquiry: &mut Inquiry, size: usize) -> Sought {
    let each_slot = std::array::from_fn(Slots::of);
    for digit in inquiry.changes.digits.iter() {
        for kind in [HouseKind::Row, HouseKind::Column] {
            let open: [Slots; 9] = std::array::from_fn(|line| {
                position.cube().open(Group::of_house(House::new(kind, line), digit))
            });
            let eligible = Slots::matching(|line| open[line].len() >= 2);
            // One crossing line runs through the fins' box, which leaves two for the fins.
            each_combination(&open, eligible, size, size + 2, &mut |lines, crossed| {
                each_combination(&each_slot, crossed, size, size, &mut |cover, _| {
                    let thinnest = lines.iter().map(|line| (open[line] & cover).len()).min();
                    let technique = match thinnest {
                        None | Some(0) => return GO_ON,
                        Some(places) => NAMES[size - 2][usize::from(places == 1)],
                    };
                    let areas = [StepArea::new(kind, lines), StepArea::new(crosswise(kind), cover)];
                    offer(position, inquiry, technique, digit, areas)
                })
            })?;
        }
    }
    GO_ON
}

fn offer(
    position: &Position,
    inquiry: &mut Inquiry,
    technique: Technique,
    digit: Digit9,
    [base, cover]: [StepArea; 2],
) -> Sought {
    let places = position.places(digit) & base.cells();
    let fins = places - cover.cells();
    if !shared_houses(fins).any(|house| house.kind() == HouseKind::Box) {
        return GO_ON;
    }
    let removed = position.seeing(digit, fins) & (cover.cells() - base.cells());
    inquiry.offer(technique, Effect::Remove(CandidateSet::of(digit, removed)), || {
        let argument = Argument::FinnedFish { digit, base, cover, fins };
        let mut reason = Reason::new(base, CandidateSet::of(digit, places), argument);
        reason.colours = [places - fins, fins].map(|cells| CandidateSet::of(digit, cells)).into();
        reason.within(base.houses().chain(cover.houses()))
    })
}
