//! Singles: a group with one open node. It is naked in a cell's group and hidden in a house's.

use crate::grid::{CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::argument::Argument;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::cube::{Group, Slots};
use crate::logic::pattern::SCAN_ORDER;
use crate::logic::position::{Effect, Position, seeing_any, subsets_of};
use crate::logic::reason::Reason;
use crate::logic::request::{Flow, GO_ON, Request};
use crate::logic::technique::Technique;

pub(super) fn full_house(position: &Position, request: &mut Request) -> Flow {
    for kind in SCAN_ORDER {
        for house in House::of_kind(kind).filter(|&house| position.vacancies(house) == 1) {
            offer_singles(position, request, groups_of(house), Technique::FullHouse)?;
        }
    }
    GO_ON
}

pub(super) fn hidden(position: &Position, request: &mut Request) -> Flow {
    for kind in SCAN_ORDER {
        for house in House::of_kind(kind) {
            let open = position.cube().house(house);
            if Slots::any(|digit| open[digit].is_single()) {
                offer_singles(position, request, groups_of(house), Technique::HiddenSingle)?;
            }
        }
    }
    GO_ON
}

pub(super) fn naked(position: &Position, request: &mut Request) -> Flow {
    let groups = position.cells_with(1).iter().map(Group::of_cell);
    offer_singles(position, request, groups, Technique::NakedSingle)
}

fn groups_of(house: House) -> impl Iterator<Item = Group> {
    Digit::all().map(move |digit| Group::of_house(house, digit))
}

fn offer_singles(
    position: &Position,
    request: &mut Request,
    groups: impl Iterator<Item = Group>,
    technique: Technique,
) -> Flow {
    for group in groups.filter(|&group| position.cube().open(group).is_single()) {
        let single = group.node(position.cube().open(group).lowest()).candidate();
        // The top of a hidden single's range is for lines, where it is harder to see than in a box.
        let (lowest, highest) = technique.rating_range().into_inner();
        let in_box = group.house().is_some_and(|house| house.kind() == HouseKind::Box);
        let rating = if in_box { lowest } else { highest };
        request.offer_rated(technique, rating, Effect::Place(single), || {
            reason(position, technique, group.house(), single)
        })?;
    }
    GO_ON
}

fn reason(
    position: &Position,
    technique: Technique,
    house: Option<House>,
    single: Candidate,
) -> Reason {
    let Some(house) = house else { return naked_reason(position, single) };
    let others = house.cells() - CellSet::of(single.cell);
    let (argument, forcing) = if technique == Technique::FullHouse {
        (Argument::FullHouse { house, single }, others)
    } else {
        let others = others & position.empty_cells();
        let forcing = fewest_seeing(position.holders(single.digit), others);
        let given_up = others - seeing_any(forcing);
        (Argument::HiddenSingle { house, single, forcing, given_up }, forcing)
    };
    Reason { forcing, ..Reason::new(house, CandidateSet::EMPTY, argument).within([house]) }
}

/// The fewest of the holders that see as many of the cells as all of them do.
fn fewest_seeing(holders: CellSet, cells: CellSet) -> CellSet {
    let (useful, seen) = (holders & seeing_any(cells), cells & seeing_any(holders));
    // A proper grid has a digit nine times at most.
    let enough = subsets_of(useful.iter().take(9).collect())
        .filter(|&some| (seen - seeing_any(some)).is_empty());
    enough.min_by_key(|some| some.len()).unwrap_or(useful)
}

/// Takes the other digits from the cell's fullest house first, so that they are easy to follow.
fn naked_reason(position: &Position, single: Candidate) -> Reason {
    let mut houses = single.cell.houses();
    houses.sort_by_key(|&house| position.vacancies(house));
    let (mut seen, mut given_up) = (Vec::new(), DigitSet::EMPTY);
    for digit in (!DigitSet::of(single.digit)).iter() {
        let holders = position.holders(digit);
        match houses.iter().find_map(|house| (house.cells() & holders).first()) {
            Some(cell) => seen.push(Candidate { cell, digit }),
            None => given_up.insert(digit),
        }
    }
    let forcing = seen.iter().map(|it| it.cell).collect();
    let argument = Argument::NakedSingle { single, seen, given_up };
    let reason = Reason::new(single.cell.houses()[0], CandidateSet::EMPTY, argument);
    Reason { forcing, ..reason.within(houses) }
}
