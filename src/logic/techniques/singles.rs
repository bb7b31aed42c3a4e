//! Singles: a group with one open node. It is naked in a cell's group and hidden in a house's.

use std::ops::ControlFlow;

use crate::grid::{CellSet9, DigitSet, House, HouseKind};
use crate::logic::argument::Argument;
use crate::logic::candidate::{Candidate9, CandidateSet};
use crate::logic::cube::{Group, Slots};
use crate::logic::houses::Houses;
use crate::logic::inquiry::{Inquiry, Sought};
use crate::logic::position::{Effect, Position, seeing_any, subsets_of};
use crate::logic::rating::Rating;
use crate::logic::reason::Reason;
use crate::logic::technique::Technique::{self, FullHouse, HiddenSingle, NakedSingle};

pub(super) fn full_house(position: &Position, inquiry: &mut Inquiry) -> Sought {
    each_full_house(position, |group| offer(position, inquiry, FullHouse, group))
}

pub(super) fn hidden(position: &Position, inquiry: &mut Inquiry) -> Sought {
    each_hidden(position, |group| offer(position, inquiry, HiddenSingle, group))
}

pub(super) fn naked(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let mut groups = position.cells_with(1).iter().map(Group::of_cell);
    groups.try_for_each(|group| offer(position, inquiry, NakedSingle, group))
}

/// The first full house or hidden single. Nine steps in ten are these, so a rating asks directly.
#[inline]
pub(in crate::logic) fn first_hidden(
    position: &Position,
) -> Option<(Technique, Rating, Candidate9)> {
    let first = |flow: ControlFlow<Group>, technique| Some((flow.break_value()?, technique));
    let (group, technique) = first(each_full_house(position, ControlFlow::Break), FullHouse)
        .or_else(|| first(each_hidden(position, ControlFlow::Break), HiddenSingle))?;
    Some((technique, rating(technique, group), single(position, group)))
}

#[inline]
fn each_full_house<B>(
    position: &Position,
    mut visit: impl FnMut(Group) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let nearly_full = position.houses_with_room(1) - position.houses_with_room(2);
    nearly_full.iter().try_for_each(|house| each_in(position, house, &mut visit))
}

#[inline]
fn each_hidden<B>(
    position: &Position,
    mut visit: impl FnMut(Group) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for house in Houses::IN_ORDER {
        let open = position.cube().house(house);
        if Slots::any(|digit| open[digit].is_single()) {
            each_in(position, house, &mut visit)?;
        }
    }
    ControlFlow::Continue(())
}

/// Visits the groups of a house that have one open node.
#[inline]
fn each_in<B>(
    position: &Position,
    house: House,
    visit: &mut impl FnMut(Group) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let open = position.cube().house(house);
    let digits = Slots::matching(|digit| open[digit].is_single()).digits();
    digits.iter().try_for_each(|digit| visit(Group::of_house(house, digit)))
}

#[inline]
fn single(position: &Position, group: Group) -> Candidate9 {
    group.node(position.cube().open(group).lowest()).candidate()
}

/// The top of a hidden single's range is for lines, where it is harder to see than in a box.
#[inline]
fn rating(technique: Technique, group: Group) -> Rating {
    let (lowest, highest) = technique.rating_range().into_inner();
    let in_box = group.house().is_some_and(|house| house.kind() == HouseKind::Box);
    if in_box { lowest } else { highest }
}

fn offer(position: &Position, inquiry: &mut Inquiry, technique: Technique, group: Group) -> Sought {
    let single = single(position, group);
    inquiry.offer_rated(technique, rating(technique, group), Effect::Place(single), || {
        reason(position, technique, group.house(), single)
    })
}

fn reason(
    position: &Position,
    technique: Technique,
    house: Option<House>,
    single: Candidate9,
) -> Reason {
    let Some(house) = house else { return naked_reason(position, single) };
    let others = house.cells() - CellSet9::of(single.cell);
    let (argument, forcing) = if technique == FullHouse {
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
fn fewest_seeing(holders: CellSet9, cells: CellSet9) -> CellSet9 {
    let (useful, seen) = (holders & seeing_any(cells), cells & seeing_any(holders));
    // A proper grid has a digit nine times at most.
    let enough = subsets_of(useful.iter().take(9).collect())
        .filter(|&some| (seen - seeing_any(some)).is_empty());
    enough.min_by_key(|some| some.len()).unwrap_or(useful)
}

/// Takes the other digits from the cell's fullest house first, so that they are easy to follow.
fn naked_reason(position: &Position, single: Candidate9) -> Reason {
    let mut houses = single.cell.houses();
    houses.sort_by_key(|&house| position.vacancies(house));
    let (mut seen, mut given_up) = (Vec::new(), DigitSet::EMPTY);
    for digit in (!DigitSet::of(single.digit)).iter() {
        let holders = position.holders(digit);
        match houses.iter().find_map(|house| (house.cells() & holders).first()) {
            Some(cell) => seen.push(Candidate9 { cell, digit }),
            None => given_up.insert(digit),
        }
    }
    let forcing = seen.iter().map(|it| it.cell).collect();
    let argument = Argument::NakedSingle { single, seen, given_up };
    let reason = Reason::new(single.cell.houses()[0], CandidateSet::EMPTY, argument);
    Reason { forcing, ..reason.within(houses) }
}
