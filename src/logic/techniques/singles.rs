//! Singles: a group with one open node. It is naked in a cell's group and hidden in a house's.

use super::SCAN_ORDER;
use crate::grid::{Digit, House, HouseKind};
use crate::logic::board::{Board, Effect};
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::{Group, Slots};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Reason;
use crate::logic::{Candidate, Names, Technique};

pub(super) fn full_house(board: &Board, search: &mut Search) -> Flow {
    for kind in SCAN_ORDER {
        for house in House::of_kind(kind).filter(|&house| board.vacancies(house) == 1) {
            offer_singles(board, search, groups_of(house), Technique::FullHouse)?;
        }
    }
    GO_ON
}

pub(super) fn hidden(board: &Board, search: &mut Search) -> Flow {
    for kind in SCAN_ORDER {
        for house in House::of_kind(kind) {
            let open = board.cube().house(house);
            if Slots::any(|digit| open[digit].is_single()) {
                offer_singles(board, search, groups_of(house), Technique::HiddenSingle)?;
            }
        }
    }
    GO_ON
}

pub(super) fn naked(board: &Board, search: &mut Search) -> Flow {
    let groups = board.cells_with(1).iter().map(Group::of_cell);
    offer_singles(board, search, groups, Technique::NakedSingle)
}

fn groups_of(house: House) -> impl Iterator<Item = Group> {
    Digit::all().map(move |digit| Group::of_house(house, digit))
}

fn offer_singles(
    board: &Board,
    search: &mut Search,
    groups: impl Iterator<Item = Group>,
    technique: Technique,
) -> Flow {
    for group in groups.filter(|&group| board.cube().open(group).is_single()) {
        let single = group.node(board.cube().open(group).lowest()).candidate();
        // The top of a hidden single's range is for lines, where it is harder to see than in a box.
        let (lowest, highest) = technique.rating_range().into_inner();
        let in_box = group.house().is_some_and(|house| house.kind() == HouseKind::Box);
        let rating = if in_box { lowest } else { highest };
        search.offer_rated(technique, rating, Effect::Place(single), || {
            reason(technique, group.house(), single)
        })?;
    }
    GO_ON
}

fn reason(technique: Technique, house: Option<House>, single: Candidate) -> Reason {
    let Candidate { cell, digit } = single;
    let words = move |names: &Names| {
        let cell = names.cell(cell);
        match house.map(|house| names.house(house)) {
            Some(house) if technique == Technique::FullHouse => {
                format!("{cell} is the last empty cell in {house}, so it is {digit}.")
            }
            Some(house) => format!("In {house}, {digit} can only go in {cell}."),
            None => format!("{cell} can only be {digit}: every other digit is ruled out there."),
        }
    };
    match house {
        Some(house) => Reason::new(house, CandidateSet::EMPTY, words).within([house]),
        None => Reason::new(cell.houses()[0], CandidateSet::EMPTY, words).within(cell.houses()),
    }
}
