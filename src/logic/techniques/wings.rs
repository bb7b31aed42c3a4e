//! XY- and XYZ-wings: whichever digit a pivot takes, it or one of two pincers is z.
//! W-wings: two cells hold the same two digits, and a strong link keeps them from both being x.

use crate::grid::{Cell9, CellSet9, Digit9, DigitSet};
use crate::logic::argument::Argument;
use crate::logic::candidate::CandidateSet;
use crate::logic::chain::{Cluster, StrongLink};
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::position::{
    Effect, Position, common_peers, has_several, peers_in_order, seeing_any,
};
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;

/// The pivot holds x and y, and also z if `pivot_size` is 3. The pincers hold xz and yz.
pub(super) fn find(
    position: &Position,
    inquiry: &mut Inquiry,
    pivot_size: usize,
    technique: Technique,
) -> Sought {
    let bivalue = position.cells_with(2);
    let changed = inquiry.changes.cells;
    for pivot in
        (position.cells_with(pivot_size) & (changed | seeing_any(changed & bivalue))).iter()
    {
        let digits = position.digits(pivot);
        let pincers = bivalue & pivot.peers() & sharing(position, digits, pivot_size - 1);
        if !has_several(pincers) || !has_target(position, pivot, pincers) {
            continue;
        }
        for first in peers_in_order(pivot, pincers) {
            for z in position.digits(first).iter() {
                // The second pincer has z, and the pivot's digit that the first one lacks.
                let Some(y) = (digits - position.digits(first)).first() else { continue };
                if digits.contains(z) != (pivot_size == 3) {
                    continue;
                }
                let matching = bivalue & position.places(y) & position.places(z) & pivot.peers();
                for second in peers_in_order(pivot, matching) {
                    let holders = CellSet9::from_iter([pivot, first, second]) & position.places(z);
                    let removed = CandidateSet::of(z, common_peers(holders) & position.places(z));
                    inquiry.offer(technique, Effect::Remove(removed), || {
                        reason(position, pivot, [first, second], z)
                    })?;
                }
            }
        }
    }
    GO_ON
}

/// Whether two of the pincers make a wing that removes something. It is quicker than trying them in
/// order.
fn has_target(position: &Position, pivot: Cell9, pincers: CellSet9) -> bool {
    let digits = position.digits(pivot);
    let (mut earlier, mut targets) = (CellSet9::EMPTY, CellSet9::EMPTY);
    for second in pincers.iter() {
        for first in earlier.iter() {
            let (one, other) = (position.digits(first), position.digits(second));
            if let Some(z) = (one & other).first().filter(|_| (digits - one - other).is_empty()) {
                let in_sight = if digits.contains(z) { pivot.peers() } else { CellSet9::ALL };
                targets |= position.places(z) & first.peers() & second.peers() & in_sight;
            }
        }
        earlier.insert(second);
    }
    !targets.is_empty()
}

/// The cells that hold exactly `count`, one or two, of the digits.
fn sharing(position: &Position, digits: DigitSet, count: usize) -> CellSet9 {
    let (mut once, mut twice) = (CellSet9::EMPTY, CellSet9::EMPTY);
    for digit in digits.iter() {
        twice |= once & position.places(digit);
        once |= position.places(digit);
    }
    if count == 1 { once - twice } else { twice }
}

fn reason(position: &Position, pivot: Cell9, pincers: [Cell9; 2], z: Digit9) -> Reason {
    let digits = position.digits(pivot);
    let cells = CellSet9::from_iter([pivot, pincers[0], pincers[1]]);
    let pincers = pincers.map(|pincer| (pincer, position.digits(pincer) - DigitSet::of(z)));
    let pattern = position.marks_in(cells);
    Reason::around(cells, pattern, Argument::Wing { pivot, digits, pincers, z })
}

pub(super) fn w_wing(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let bivalue = position.cells_with(2);
    for x in Digit9::all() {
        let wings = |end: Cluster| (bivalue & position.seeing(x, end.cells)).iter();
        let wings = |end| wings(end).filter_map(|cell| StrongLink::in_cell(position, cell, x));
        for bridge in StrongLink::conjugates(position, x).into_iter().step_by(2) {
            for first in wings(bridge.from) {
                for second in wings(bridge.to).filter(|it| it.to.digit == first.to.digit) {
                    let (z, ends) = (first.to.digit, first.to.cells | second.to.cells);
                    if (ends | bridge.from.cells | bridge.to.cells).len() < 4 {
                        continue;
                    }
                    let links = [first.reversed(), bridge, second];
                    let removed = CandidateSet::of(z, position.seeing(z, ends));
                    inquiry.offer(Technique::WWing, Effect::Remove(removed), || {
                        Reason::linking(&links, false, Argument::WWing(links)).into_one_pattern()
                    })?;
                }
            }
        }
    }
    GO_ON
}
