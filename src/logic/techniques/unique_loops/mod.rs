//! Unique rectangles and loops.
//!
//! If a loop of cells, two to each house that it touches, held only the digits a and b, they
//! could be swapped for a second solution. So some cell of it takes one of its extra digits.

mod tracer;

use super::subsets::each_combination;
use crate::grid::{CellSet, Digit, DigitSet, House};
use crate::logic::board::{Board, Effect, common_peers, shared_houses};
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::{Group, Slots};
use crate::logic::names::{all_of, one_of};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Reason;
use crate::logic::{Names, Rating, Technique};

/// Cells that must not end up holding only the pair of digits.
#[derive(Clone, Copy, PartialEq)]
struct Loop {
    cells: CellSet,
    pair: DigitSet,
    /// The cells that have other candidates too, and those candidates.
    exits: CellSet,
    extras: DigitSet,
}

/// How the way out of a loop removes candidates.
#[derive(Clone, Copy)]
enum Escape {
    OneCell,
    OneDigit,
    /// The extras and some other cells of a house make a naked subset of these digits.
    Naked(House, CellSet, DigitSet),
    /// These digits are confined to the exits and some other cells of a house.
    Hidden(House, CellSet, DigitSet),
    /// One digit of the pair must go in an exit.
    Confined(House, Digit),
}

pub(super) fn find(board: &Board, search: &mut Search) -> Flow {
    let mut steps = Vec::new();
    for each in tracer::loops(board) {
        if each.technique() == Technique::UniqueRectangle || each.cells.len() <= search.max_nodes()
        {
            each.escapes(board, &mut |escape, removed| {
                if !removed.is_empty() {
                    steps.push((each, escape, removed));
                }
            });
        }
    }
    // The scale compares these sums as floats, and their rounding breaks some ties.
    let weight = |each: &Loop, escape: &Escape| {
        each.base_rating().as_f64() + escape.surcharge() as f64 * 0.1
    };
    steps.sort_by_key(|(each, escape, _)| (weight(each, escape).to_bits(), escape.type_number()));
    steps.into_iter().try_for_each(|(each, escape, removed)| {
        let rating = each.base_rating().plus_tenths(escape.surcharge());
        search.offer_rated(each.technique(), rating, Effect::Remove(removed), || {
            let pattern = board.candidates().among(each.pair, each.cells);
            each.reason(escape, pattern, board)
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

impl Loop {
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

    fn escapes(&self, board: &Board, offer: &mut impl FnMut(Escape, CandidateSet)) {
        let candidates = board.candidates();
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
                    self.naked_subsets(board, house, size, offer);
                    self.hidden_subsets(board, house, size, offer);
                }
            }
        }
        let confined = self.pair.iter().find_map(|digit| {
            let mut houses = shared_houses(self.exits);
            Some((houses.find(|house| board.places(digit) & house.cells() == self.exits)?, digit))
        });
        if let Some((house, digit)) = confined {
            let other = self.pair - DigitSet::of(digit);
            offer(Escape::Confined(house, digit), candidates.among(other, self.exits));
        }
    }

    fn naked_subsets(
        &self,
        board: &Board,
        house: House,
        size: usize,
        offer: &mut impl FnMut(Escape, CandidateSet),
    ) {
        if board.vacancies(house) < 2 * size {
            return;
        }
        let open = std::array::from_fn(|slot| board.cube().open(Group::of_cell(house.cell(slot))));
        let eligible =
            Slots::matching(|slot| open[slot].len() >= 2 && !self.exits.contains(house.cell(slot)));
        let in_both = self.exits.iter().fold(self.extras, |both, exit| both & board.digits(exit));
        let _ = each_combination(&open, eligible, size - 1, size, &mut |members, held| {
            let digits = held.digits() | self.extras;
            if digits.len() == size && digits == held.digits() | in_both {
                let helpers: CellSet = members.iter().map(|slot| house.cell(slot)).collect();
                let rest = house.cells() - helpers - self.exits;
                offer(
                    Escape::Naked(house, helpers, digits),
                    board.candidates().among(digits, rest),
                );
            }
            GO_ON
        });
    }

    fn hidden_subsets(
        &self,
        board: &Board,
        house: House,
        size: usize,
        offer: &mut impl FnMut(Escape, CandidateSet),
    ) {
        if board.vacancies(house) <= 2 * size {
            return;
        }
        let open = board.cube().house(house);
        let unplaced = Slots::matching(|digit| !open[digit].is_empty());
        let eligible = unplaced - Slots::from_bits((self.pair | self.extras).bits());
        let _ = each_combination(open, eligible, size - 2, size - 1, &mut |members, _| {
            let digits = members.digits() | self.pair;
            let helpers = board.candidates().among(digits, house.cells() - self.exits).cells();
            if helpers.len() == size - 1 {
                let removed = board.candidates().among(!digits, helpers);
                offer(Escape::Hidden(house, helpers, digits), removed);
            }
            GO_ON
        });
    }

    fn reason(self, escape: Escape, mut pattern: CandidateSet, board: &Board) -> Reason {
        if let Escape::Naked(_, helpers, digits) | Escape::Hidden(_, helpers, digits) = escape {
            digits.iter().for_each(|digit| pattern.add(digit, board.places(digit) & helpers));
        }
        Reason::around(self.exits, pattern, move |names| {
            format!(
                "If {} held only {}, the two could be swapped for a second solution. {}",
                names.all_of(self.cells),
                all_of(self.pair),
                self.conclusion(escape, names),
            )
        })
    }

    fn conclusion(&self, escape: Escape, names: &Names) -> String {
        let (exit, extra) = (names.one_of(self.exits), one_of(self.extras));
        match escape {
            Escape::OneCell => format!("So {exit} must be {extra}."),
            Escape::OneDigit => {
                format!("So {exit} must be {extra}, and no cell that sees each of them can be.")
            }
            Escape::Naked(house, helpers, digits) => format!(
                "So {exit} must be {extra}. Together with {}, that uses up {} in {}.",
                names.all_of(helpers),
                all_of(digits),
                names.house(house),
            ),
            Escape::Hidden(house, helpers, digits) => format!(
                "So at most one of {} is {}. In {}, {} then also need {}, where no other digit fits.",
                names.all_of(self.exits),
                one_of(self.pair),
                names.house(house),
                all_of(digits),
                names.all_of(helpers),
            ),
            Escape::Confined(house, digit) => format!(
                "In {}, {digit} can only go in {exit}, so neither of them can be {}.",
                names.house(house),
                one_of(self.pair - DigitSet::of(digit)),
            ),
        }
    }
}
