//! The bivalue universal grave.
//!
//! A position in which every empty cell has two candidates, and every candidate two places in
//! each house, has no solution or several. So if a few surplus candidates are all that keep a
//! position from that, one of them is true.

use super::subsets::each_combination;
use crate::grid::{CellSet, Digit, DigitSet, House};
use crate::logic::board::{Board, Effect, common_peers, peers_in_order, shared_houses};
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::{Group, Node, Slots};
use crate::logic::names::{all_of, list, one_of};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Reason;
use crate::logic::{Names, Technique};

pub(super) fn find(board: &Board, search: &mut Search) -> Flow {
    let Some(surplus) = surplus(board) else { return GO_ON };
    let grave = Grave { board, surplus, marked: surplus.cells() };
    if grave.marked.len() == 1 {
        return grave.one_cell(search);
    }
    grave.one_digit(search)?;
    grave.shared_digit(search)?;
    grave.naked_subsets(search)
}

/// The candidates without which the position would be a grave.
fn surplus(board: &Board) -> Option<CandidateSet> {
    let crowded = board.empty_cells() - board.cells_with(2);
    let mut surplus = CandidateSet::EMPTY;
    let mut rest = board.cube().clone();
    for house in House::all() {
        for digit in Digit::all() {
            if !matches!(board.cube().open(Group::of_house(house, digit)).len(), 0 | 2) {
                let suspects = board.places(digit) & house.cells() & crowded;
                let cell = suspects.first()?;
                if suspects.len() == 1 {
                    surplus.add(digit, suspects);
                    rest.remove(Node::new(cell, digit));
                }
            }
        }
    }
    let is_grave = board
        .empty_cells()
        .iter()
        .all(|cell| rest.open(Group::of_cell(cell)).len() == 2)
        && House::all().flat_map(|house| rest.house(house)).all(|open| matches!(open.len(), 0 | 2));
    is_grave.then_some(surplus)
}

struct Grave<'a> {
    board: &'a Board,
    surplus: CandidateSet,
    /// The cells that have a surplus.
    marked: CellSet,
}

impl Grave<'_> {
    fn surplus_digits(&self) -> DigitSet {
        self.surplus.iter().map(|candidate| candidate.digit).collect()
    }

    /// Type 1.
    fn one_cell(&self, search: &mut Search) -> Flow {
        let removed = self.board.candidates().among(!self.surplus_digits(), self.marked);
        self.offer(search, 0, removed, |_| String::new())
    }

    /// Type 2.
    fn one_digit(&self, search: &mut Search) -> Flow {
        let digits = self.surplus_digits();
        if digits.len() != 1 {
            return GO_ON;
        }
        let removed = self.board.candidates().among(digits, common_peers(self.marked));
        self.offer(search, 1, removed, move |_| {
            format!(" No cell that sees each of them can be {}.", one_of(digits))
        })
    }

    /// Type 4.
    fn shared_digit(&self, search: &mut Search) -> Flow {
        let marked = self.marked;
        let Some(house) = shared_houses(marked).next() else { return GO_ON };
        let shared =
            marked.iter().fold(!self.surplus_digits(), |both, cell| both & self.board.digits(cell));
        if marked.len() != 2 || shared.len() != 1 {
            return GO_ON;
        }
        let others = self.board.candidates().among(!shared, marked);
        let removed = others.iter().filter(|&other| !self.surplus.contains(other)).collect();
        self.offer(search, 1, removed, move |names| {
            let (house, digit) = (names.house(house), one_of(shared));
            format!(
                " The other of those two cells is {digit}, which has no third place in {house}."
            )
        })
    }

    /// Type 3.
    fn naked_subsets(&self, search: &mut Search) -> Flow {
        let surplus = self.surplus_digits();
        let Some(first) = self.marked.first().filter(|_| surplus.len() > 1) else { return GO_ON };
        for house in shared_houses(self.marked) {
            let unmarked = (house.cells() & self.board.empty_cells()) - self.marked;
            let cells: Vec<_> = peers_in_order(first, unmarked).collect();
            let open = std::array::from_fn(|slot| {
                let group = cells.get(slot).copied().map(Group::of_cell);
                group.map_or(Slots::EMPTY, |group| self.board.cube().open(group))
            });
            let eligible = Slots::ALL.below(cells.len());
            for size in 2..=6 {
                each_combination(&open, eligible, size - 1, size, &mut |members, held| {
                    let digits = held.digits();
                    if digits.len() != size || !(surplus - digits).is_empty() {
                        return GO_ON;
                    }
                    let helpers: CellSet = members.iter().map(|slot| cells[slot]).collect();
                    let removed = self.board.candidates().among(digits, unmarked - helpers);
                    self.offer(search, size, removed, move |names| {
                        let (helpers, house) = (names.all_of(helpers), names.house(house));
                        format!(
                            " Together with {helpers}, that uses up {} in {house}.",
                            all_of(digits)
                        )
                    })
                })?;
            }
        }
        GO_ON
    }

    fn offer(
        &self,
        search: &mut Search,
        extra_tenths: usize,
        removed: CandidateSet,
        consequence: impl Fn(&Names) -> String + Copy + Send + Sync + 'static,
    ) -> Flow {
        let surplus = self.surplus;
        let words = move |names: &Names| {
            let marks = surplus.iter().map(|it| format!("{} in {}", it.digit, names.cell(it.cell)));
            let truths =
                surplus.iter().map(|it| format!("{} is {}", names.cell(it.cell), it.digit));
            format!(
                "Without {}, every empty cell would have two candidates and every candidate two \
                 places in each house, which never leaves exactly one solution. So {}.{}",
                list(marks, "and"),
                list(truths, "or"),
                consequence(names),
            )
        };
        let rating = Technique::Bug.base_rating().plus_tenths(extra_tenths);
        search.offer_rated(Technique::Bug, rating, Effect::Remove(removed), || {
            Reason::around(self.marked, surplus, words)
        })
    }
}
