//! Singles: a group with one open node. It is naked in a cell's group and hidden in a house's.

use crate::grid::{Digit, House, HouseKind};
use crate::logic::argument::Argument;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::cube::{Group, Slots};
use crate::logic::pattern::SCAN_ORDER;
use crate::logic::position::{Effect, Position};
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
            reason(technique, group.house(), single)
        })?;
    }
    GO_ON
}

fn reason(technique: Technique, house: Option<House>, single: Candidate) -> Reason {
    let houses = single.cell.houses();
    let Some(house) = house else {
        let argument = Argument::NakedSingle { single };
        return Reason::new(houses[0], CandidateSet::EMPTY, argument).within(houses);
    };
    let argument = match technique {
        Technique::FullHouse => Argument::FullHouse { house, single },
        _ => Argument::HiddenSingle { house, single },
    };
    Reason::new(house, CandidateSet::EMPTY, argument).within([house])
}
