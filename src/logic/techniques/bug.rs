//! The bivalue universal grave.
//!
//! A position in which every empty cell has two candidates, and every candidate two places in
//! each house, has no solution or several. So if a few surplus candidates are all that keep a
//! position from that, one of them is true.

use super::subsets::each_combination;
use crate::grid::{Cell9, CellSet9, Digit9, House};
use crate::logic::argument::{Argument, GraveExit};
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::{Group, Node, Slots};
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::position::{Effect, Position, common_peers, peers_in_order, shared_houses};
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;

pub(super) fn find(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let Some(surplus) = surplus(position) else { return GO_ON };
    let grave = Grave { position, surplus, marked: surplus.cells() };
    if grave.marked.len() == 1 {
        return grave.one_cell(inquiry);
    }
    grave.one_digit(inquiry)?;
    grave.shared_digit(inquiry)?;
    grave.naked_subsets(inquiry)
}

/// The candidates without which the position would be a grave.
fn surplus(position: &Position) -> Option<CandidateSet> {
    let crowded = position.empty_cells() - position.cells_with(2);
    // A crowded cell needs a surplus, which is a digit's only crowded place in some house.
    let has_surplus = |cell: Cell9| {
        let others = crowded - CellSet9::of(cell);
        position.digits(cell).iter().any(|digit| {
            cell.houses().iter().any(|it| (position.places(digit) & it.cells() & others).is_empty())
        })
    };
    if !crowded.iter().all(has_surplus) {
        return None;
    }
    let mut surplus = CandidateSet::EMPTY;
    let mut rest = position.cube().clone();
    for house in House::all() {
        for digit in Digit9::all() {
            if !matches!(position.cube().open(Group::of_house(house, digit)).len(), 0 | 2) {
                let suspects = position.places(digit) & house.cells() & crowded;
                let cell = suspects.first()?;
                if suspects.len() == 1 {
                    surplus.add(digit, suspects);
                    rest.remove(Node::new(cell, digit));
                }
            }
        }
    }
    let is_grave = position
        .empty_cells()
        .iter()
        .all(|cell| rest.open(Group::of_cell(cell)).len() == 2)
        && House::all().flat_map(|house| rest.house(house)).all(|open| matches!(open.len(), 0 | 2));
    is_grave.then_some(surplus)
}

struct Grave<'a> {
    position: &'a Position,
    surplus: CandidateSet,
    /// The cells that have a surplus.
    marked: CellSet9,
}

impl Grave<'_> {
    /// Type 1.
    fn one_cell(&self, inquiry: &mut Inquiry) -> Sought {
        let removed = self.position.candidates().among(!self.surplus.digits(), self.marked);
        self.offer(inquiry, 0, removed, GraveExit::OneCell)
    }

    /// Type 2.
    fn one_digit(&self, inquiry: &mut Inquiry) -> Sought {
        let digits = self.surplus.digits();
        if digits.len() != 1 {
            return GO_ON;
        }
        let removed = self.position.candidates().among(digits, common_peers(self.marked));
        self.offer(inquiry, 1, removed, GraveExit::OneDigit(digits))
    }

    /// Type 4.
    fn shared_digit(&self, inquiry: &mut Inquiry) -> Sought {
        let marked = self.marked;
        let Some(house) = shared_houses(marked).next() else { return GO_ON };
        let shared = marked
            .iter()
            .fold(!self.surplus.digits(), |both, cell| both & self.position.digits(cell));
        if marked.len() != 2 || shared.len() != 1 {
            return GO_ON;
        }
        let others = self.position.candidates().among(!shared, marked);
        let removed = others.iter().filter(|&other| !self.surplus.contains(other)).collect();
        self.offer(inquiry, 1, removed, GraveExit::SharedDigit(house, shared))
    }

    /// Type 3.
    fn naked_subsets(&self, inquiry: &mut Inquiry) -> Sought {
        let surplus = self.surplus.digits();
        let Some(first) = self.marked.first().filter(|_| surplus.len() > 1) else { return GO_ON };
        for house in shared_houses(self.marked) {
            let unmarked = (house.cells() & self.position.empty_cells()) - self.marked;
            let cells: Vec<_> = peers_in_order(first, unmarked).collect();
            let open = std::array::from_fn(|slot| {
                let group = cells.get(slot).copied().map(Group::of_cell);
                group.map_or(Slots::EMPTY, |group| self.position.cube().open(group))
            });
            let eligible = Slots::ALL.below(cells.len());
            for size in 2..=6 {
                each_combination(&open, eligible, size - 1, size, &mut |members, held| {
                    let digits = held.digits();
                    if digits.len() != size || !(surplus - digits).is_empty() {
                        return GO_ON;
                    }
                    let helpers: CellSet9 = members.iter().map(|slot| cells[slot]).collect();
                    let removed = self.position.candidates().among(digits, unmarked - helpers);
                    self.offer(inquiry, size, removed, GraveExit::Naked(house, helpers, digits))
                })?;
            }
        }
        GO_ON
    }

    fn offer(
        &self,
        inquiry: &mut Inquiry,
        extra_tenths: usize,
        removed: CandidateSet,
        exit: GraveExit,
    ) -> Sought {
        let rating = Technique::Bug.base_rating().plus_tenths(extra_tenths);
        inquiry.offer_rated(Technique::Bug, rating, Effect::Remove(removed), || {
            Reason::around(
                self.marked,
                self.surplus,
                Argument::Grave { surplus: self.surplus, exit },
            )
        })
    }
}
