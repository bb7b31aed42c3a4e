//! Rectangles in two boxes that must not end up holding only two digits.
//!
//! If none of the four corners is a clue, the two could swap for a second solution. That holds
//! whichever candidates the corners have lost on the way.

use super::subsets::each_combination;
use crate::grid::{Cell9, CellSet9, Digit9, DigitSet, House, HouseKind};
use crate::logic::argument::{Argument, RectangleRule};
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::{Group, Slots};
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::pattern::{Escape, SwapLoop};
use crate::logic::position::{Effect, Position, common_peers, shared_houses};
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;

/// Types 1, 2 and 5, 4, 6 and 3, in that order.
pub fn unique(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let rectangles = open_rectangles(position);
    for find in [one_cell, one_digit, confined, crossed, naked_subsets] {
        rectangles.iter().try_for_each(|&swap| find(position, inquiry, swap))?;
    }
    GO_ON
}

/// The corners opposite `corner` with which it makes a rectangle in two boxes, each with the other two.
fn rectangles_at(corner: Cell9, among: CellSet9) -> impl Iterator<Item = (Cell9, [Cell9; 2])> {
    let [_, row, column] = corner.houses();
    let beside = (row.cells() & among).iter().filter(move |&cell| cell != corner);
    beside.flat_map(move |beside| {
        (column.cells() & among).iter().filter_map(move |below| {
            let in_box = [beside, below].map(|cell| cell.box_index() == corner.box_index());
            let opposite = Cell9::at(below.row(), beside.column());
            (below != corner && in_box[0] != in_box[1]).then_some((opposite, [beside, below]))
        })
    })
}

/// The empty rectangles that could still take the two digits to which one corner is down.
fn open_rectangles(position: &Position) -> Vec<SwapLoop> {
    let mut found = Vec::new();
    for corner in position.cells_with(2).iter() {
        let pair = position.digits(corner);
        for digit in pair.iter() {
            let neighbours =
                position.candidates().among(pair - DigitSet::of(digit), corner.peers());
            for (opposite, [beside, below]) in rectangles_at(corner, neighbours.cells()) {
                let cells = CellSet9::from_iter([corner, beside, opposite, below]);
                let exits = cells.filter(|cell| !(position.digits(cell) - pair).is_empty());
                let swap =
                    SwapLoop { cells, pair, exits, extras: position.digits_in(exits) - pair };
                if position.digits(opposite).contains(digit) && !found.contains(&swap) {
                    found.push(swap);
                }
            }
        }
    }
    found
}

fn one_cell(position: &Position, inquiry: &mut Inquiry, swap: SwapLoop) -> Sought {
    if swap.exits.len() != 1 {
        return GO_ON;
    }
    let removed = position.candidates().among(swap.pair, swap.exits);
    offer_escape(position, inquiry, swap, Escape::OneCell, removed)
}

fn one_digit(position: &Position, inquiry: &mut Inquiry, swap: SwapLoop) -> Sought {
    if swap.exits.len() < 2 || swap.extras.len() != 1 {
        return GO_ON;
    }
    let removed = position.candidates().among(swap.extras, common_peers(swap.exits));
    offer_escape(position, inquiry, swap, Escape::OneDigit, removed)
}

/// The houses that hold the exits, if those are two.
fn houses_of_exits(swap: SwapLoop) -> impl Iterator<Item = House> {
    shared_houses(swap.exits).filter(move |_| swap.exits.len() == 2)
}

fn confined(position: &Position, inquiry: &mut Inquiry, swap: SwapLoop) -> Sought {
    for house in houses_of_exits(swap) {
        for digit in swap.pair.iter().filter(|&it| keeps_to(position, it, house, swap.exits)) {
            let removed = position.candidates().among(swap.pair - DigitSet::of(digit), swap.exits);
            offer_escape(position, inquiry, swap, Escape::Confined(house, digit), removed)?;
        }
    }
    GO_ON
}

/// The exits are opposite corners, and a digit keeps to the rectangle in both rows or both columns.
fn crossed(position: &Position, inquiry: &mut Inquiry, swap: SwapLoop) -> Sought {
    let exits: Vec<_> = swap.exits.iter().collect();
    let [one, other] = exits[..] else { return GO_ON };
    if one.peers().contains(other) {
        return GO_ON;
    }
    for digit in swap.pair.iter() {
        for kind in [HouseKind::Row, HouseKind::Column] {
            let lines = [one, other].map(|exit| exit.houses()[kind as usize]);
            if lines.iter().all(|&line| keeps_to(position, digit, line, swap.cells)) {
                let removed = position.candidates().among(DigitSet::of(digit), swap.exits);
                let rule = RectangleRule::Crossed { digit, lines };
                inquiry.offer(Technique::UniqueRectangle, Effect::Remove(removed), || {
                    reason(position, swap, rule).within(lines)
                })?;
            }
        }
    }
    GO_ON
}

fn naked_subsets(position: &Position, inquiry: &mut Inquiry, swap: SwapLoop) -> Sought {
    for house in houses_of_exits(swap).filter(|_| swap.extras.len() > 1) {
        let cell = |slot| house.cell(slot);
        let open = std::array::from_fn(|slot| position.cube().open(Group::of_cell(cell(slot))));
        let eligible =
            Slots::matching(|slot| !open[slot].is_empty() && !swap.exits.contains(cell(slot)));
        for size in swap.extras.len()..=eligible.len() {
            each_combination(&open, eligible, size - 1, size, &mut |members, held| {
                let digits = held.digits() | swap.extras;
                if digits.len() != size {
                    return GO_ON;
                }
                let helpers: CellSet9 = members.iter().map(cell).collect();
                let removed =
                    position.candidates().among(digits, house.cells() - helpers - swap.exits);
                offer_escape(
                    position,
                    inquiry,
                    swap,
                    Escape::Naked(house, helpers, digits),
                    removed,
                )
            })?;
        }
    }
    GO_ON
}

/// A digit keeps to the rectangle in both lines of the corner opposite one that has only the pair.
pub fn hidden(position: &Position, inquiry: &mut Inquiry) -> Sought {
    for swap in open_rectangles(position) {
        for corner in swap.cells.iter() {
            let [_, row, column] = corner.houses();
            let Some(opposite) = (swap.cells - swap.exits - row.cells() - column.cells()).first()
            else {
                continue;
            };
            for digit in swap.pair.iter() {
                if [row, column].iter().all(|&line| keeps_to(position, digit, line, swap.cells)) {
                    let other = swap.pair - DigitSet::of(digit);
                    let removed = position.candidates().among(other, CellSet9::of(corner));
                    let rule = RectangleRule::Hidden { digit, corner, opposite };
                    inquiry.offer(Technique::HiddenRectangle, Effect::Remove(removed), || {
                        reason(position, swap, rule).within([row, column])
                    })?;
                }
            }
        }
    }
    GO_ON
}

/// Two or three corners are already filled, and not by clues.
pub fn avoidable(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let entries = position.entries();
    let usable = entries | position.empty_cells();
    for (corner, a) in position.grid().only(entries).digits() {
        for (opposite, [beside, below]) in rectangles_at(corner, usable) {
            let Some(b) = position.grid().digit(beside).or(position.grid().digit(below)) else {
                continue;
            };
            let fits = |&(cell, digit): &(Cell9, Digit9)| match position.grid().digit(cell) {
                Some(held) => held == digit && entries.contains(cell),
                None => position.digits(cell).contains(digit),
            };
            if ![(opposite, a), (beside, b), (below, b)].iter().all(fits) {
                continue;
            }
            let cells = CellSet9::from_iter([corner, beside, opposite, below]);
            let (pair, exits) = (DigitSet::from_iter([a, b]), cells - entries);
            let swap = SwapLoop { cells, pair, exits, extras: position.digits_in(exits) - pair };
            let removed = match (exits.len(), swap.extras.len()) {
                (1, 1..) => position.candidates().among(pair, exits),
                (2, 1) => position.candidates().among(swap.extras, common_peers(exits)),
                _ => continue,
            };
            inquiry.offer(Technique::AvoidableRectangle, Effect::Remove(removed), || Reason {
                forcing: cells & entries,
                ..reason(position, swap, RectangleRule::Avoidable)
            })?;
        }
    }
    GO_ON
}

/// Whether the digit still needs a place in the house, and has none but these cells.
fn keeps_to(position: &Position, digit: Digit9, house: House, cells: CellSet9) -> bool {
    let places = position.places(digit) & house.cells();
    !places.is_empty() && (places - cells).is_empty()
}

fn offer_escape(
    position: &Position,
    inquiry: &mut Inquiry,
    swap: SwapLoop,
    escape: Escape,
    removed: CandidateSet,
) -> Sought {
    inquiry.offer(Technique::UniqueRectangle, Effect::Remove(removed), || {
        swap.reason(escape, position)
    })
}

fn reason(position: &Position, swap: SwapLoop, rule: RectangleRule) -> Reason {
    let pattern = position.candidates().among(swap.pair, swap.cells);
    Reason::around(swap.cells, pattern, Argument::Rectangle(swap, rule))
}
