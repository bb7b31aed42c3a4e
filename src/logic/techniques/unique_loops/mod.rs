//! Unique rectangles and loops.
//!
//! If a loop of cells, two to each house that it touches, held only the digits a and b, they
//! could be swapped for a second solution. So some cell of it takes one of its extra digits.

mod census;
mod sides;
mod tracer;

use super::subsets::each_combination;
use crate::grid::{CellSet9, DigitSet, House};
use crate::logic::argument::Argument;
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::Slots;
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::pattern::{Escape, SwapLoop};
use crate::logic::position::{Effect, Position, common_peers, shared_houses};
use crate::logic::rating::Rating;
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;

pub(super) fn find(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let mut fruitful = Vec::new();
    census::each_loop(position, |each| {
        if each.technique() == Technique::UniqueRectangle || each.cells.len() <= inquiry.max_nodes()
        {
            let mut is_fruitful = false;
            each.escapes(position, &mut |_, removed| is_fruitful |= !removed.is_empty());
            fruitful.extend(is_fruitful.then_some(each));
        }
    });
    let mut steps = Vec::new();
    for each in tracer::in_order(position, &fruitful) {
        each.escapes(position, &mut |escape, removed| {
            if !removed.is_empty() {
                steps.push((each, escape, removed));
            }
        });
    }
    // The scale compares these sums as floats, and their rounding breaks some ties.
    let weight = |each: &SwapLoop, escape: &Escape| {
        each.base_rating().as_f64() + escape.surcharge() as f64 * 0.1
    };
    steps.sort_by_key(|(each, escape, _)| (weight(each, escape).to_bits(), escape.type_number()));
    steps.into_iter().try_for_each(|(each, escape, removed)| {
        let rating = each.base_rating().plus_tenths(escape.surcharge());
        inquiry.offer_rated(each.technique(), rating, Effect::Remove(removed), || {
            each.reason(escape, position)
        })
    })
}

impl Escape {
    /// The number by which solvers know it.
    fn type_number(self) -> u8 {
        match self {
            Self::OneCell => 1,
            Self::OneDigit => 2,
            Self::Naked(..) | Self::Hidden(..) => 3,
            Self::Confined(..) => 4,
        }
    }

    /// The tenths that it adds to the rating.
    fn surcharge(self) -> usize {
        match self {
            Self::Naked(_, _, digits) => digits.len() - 1,
            Self::Hidden(_, _, digits) => digits.len() - 2,
            _ => 0,
        }
    }
}

impl SwapLoop {
    fn technique(&self) -> Technique {
        if self.cells.len() == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop }
    }

    fn base_rating(&self) -> Rating {
        Rating::from_tenths(match self.cells.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        })
    }

    fn escapes(&self, position: &Position, offer: &mut impl FnMut(Escape, CandidateSet)) {
        let candidates = position.candidates();
        if self.exits.len() == 1 {
            return offer(Escape::OneCell, candidates.among(self.pair, self.exits));
        }
        if self.extras.len() == 1 {
            offer(Escape::OneDigit, candidates.among(self.extras, common_peers(self.exits)));
        }
        if self.exits.len() != 2 {
            return;
        }
        if self.extras.len() >= 2 {
            for size in self.extras.len()..=4 {
                for house in shared_houses(self.exits) {
                    self.naked_subsets(position, house, size, offer);
                    self.hidden_subsets(position, house, size, offer);
                }
            }
        }
        let confined = self.pair.iter().find_map(|digit| {
            let mut houses = shared_houses(self.exits);
            Some((
                houses.find(|house| position.places(digit) & house.cells() == self.exits)?,
                digit,
            ))
        });
        if let Some((house, digit)) = confined {
            let other = self.pair - DigitSet::of(digit);
            offer(Escape::Confined(house, digit), candidates.among(other, self.exits));
        }
    }

    fn naked_subsets(
        &self,
        position: &Position,
        house: House,
        size: usize,
        offer: &mut impl FnMut(Escape, CandidateSet),
    ) {
        if position.vacancies(house) < 2 * size {
            return;
        }
        let open = position.cube().cells(house);
        let eligible =
            Slots::matching(|slot| open[slot].len() >= 2 && !self.exits.contains(house.cell(slot)));
        let in_both =
            self.exits.iter().fold(self.extras, |both, exit| both & position.digits(exit));
        let _ = each_combination(&open, eligible, size - 1, size, &mut |members, held| {
            let digits = held.digits() | self.extras;
            if digits.len() == size && digits == held.digits() | in_both {
                let helpers: CellSet9 = members.iter().map(|slot| house.cell(slot)).collect();
                let rest = house.cells() - helpers - self.exits;
                offer(
                    Escape::Naked(house, helpers, digits),
                    position.candidates().among(digits, rest),
                );
            }
            GO_ON
        });
    }

    fn hidden_subsets(
        &self,
        position: &Position,
        house: House,
        size: usize,
        offer: &mut impl FnMut(Escape, CandidateSet),
    ) {
        if position.vacancies(house) <= 2 * size {
            return;
        }
        let open = position.cube().house(house);
        let unplaced = Slots::matching(|digit| !open[digit].is_empty());
        let eligible = unplaced - Slots::from_bits((self.pair | self.extras).bits());
        let _ = each_combination(open, eligible, size - 2, size - 1, &mut |members, _| {
            let digits = members.digits() | self.pair;
            let helpers = position.candidates().among(digits, house.cells() - self.exits).cells();
            if helpers.len() == size - 1 {
                let removed = position.candidates().among(!digits, helpers);
                offer(Escape::Hidden(house, helpers, digits), removed);
            }
            GO_ON
        });
    }

    pub(super) fn reason(self, escape: Escape, position: &Position) -> Reason {
        let mut pattern = position.candidates().among(self.pair, self.cells);
        if let Escape::Naked(_, helpers, digits) | Escape::Hidden(_, helpers, digits) = escape {
            digits.iter().for_each(|digit| pattern.add(digit, position.places(digit) & helpers));
        }
        Reason::around(self.exits, pattern, Argument::SwapLoop(self, escape))
    }
}
