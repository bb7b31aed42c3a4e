//! XY- and XYZ-wings: whichever digit a pivot takes, it or one of two pincers is z.

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::Technique;
use crate::logic::board::{Board, Effect, common_peers, peers_in_order};
use crate::logic::candidate::CandidateSet;
use crate::logic::names::one_of;
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Reason;

/// The pivot holds x and y, and also z if `pivot_size` is 3. The pincers hold xz and yz.
pub(super) fn find(
    board: &Board,
    search: &mut Search,
    pivot_size: usize,
    technique: Technique,
) -> Flow {
    let bivalue = board.cells_with(2);
    for pivot in board.cells_with(pivot_size).iter() {
        let digits = board.digits(pivot);
        let pincers = bivalue & sharing(board, digits, pivot_size - 1);
        if (pincers & pivot.peers()).len() < 2 {
            continue;
        }
        for first in peers_in_order(pivot, pincers) {
            for z in board.digits(first).iter() {
                // The second pincer has z, and the pivot's digit that the first one lacks.
                let Some(y) = (digits - board.digits(first)).first() else { continue };
                if digits.contains(z) != (pivot_size == 3) {
                    continue;
                }
                let matching = bivalue & board.places(y) & board.places(z) & pivot.peers();
                for second in peers_in_order(pivot, matching) {
                    let holders = CellSet::from_iter([pivot, first, second]) & board.places(z);
                    let removed = CandidateSet::of(z, common_peers(holders) & board.places(z));
                    search.offer(technique, Effect::Remove(removed), || {
                        reason(board, pivot, [first, second], z)
                    })?;
                }
            }
        }
    }
    GO_ON
}

/// The cells that hold exactly `count`, one or two, of the digits.
fn sharing(board: &Board, digits: DigitSet, count: usize) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for digit in digits.iter() {
        twice |= once & board.places(digit);
        once |= board.places(digit);
    }
    if count == 1 { once - twice } else { twice }
}

fn reason(board: &Board, pivot: Cell, pincers: [Cell; 2], z: Digit) -> Reason {
    let digits = board.digits(pivot);
    let cells = CellSet::from_iter([pivot, pincers[0], pincers[1]]);
    let holders = cells & board.places(z);
    let triggers = pincers.map(|pincer| (pincer, board.digits(pincer) - DigitSet::of(z)));
    Reason::around(cells, board.candidates().among(DigitSet::ALL, cells), move |names| {
        let [first, second] = triggers.map(|(pincer, trigger)| {
            format!("If it is {}, {} is {z}.", one_of(trigger), names.cell(pincer))
        });
        format!(
            "{} is {}. {first} {second} So {} is {z}, and no cell that sees {} of them can be.",
            names.cell(pivot),
            one_of(digits),
            names.one_of(holders),
            if holders == cells { "all three" } else { "both" },
        )
    })
}
