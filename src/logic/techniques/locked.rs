//! Locked candidates: a digit whose places in one house all lie in a second house
//! can go nowhere else in the second.

use crate::grid::{Digit, DigitSet, House, HouseKind};
use crate::logic::argument::Argument;
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::{Cube, Group, Node};
use crate::logic::pattern::{Lock, RUNS, STRIPES};
use crate::logic::position::{Effect, Position};
use crate::logic::reason::Reason;
use crate::logic::request::{Flow, GO_ON, Request};
use crate::logic::technique::Technique;

/// The kinds of the source and the crossing house, in the order scanned.
pub(super) type Directions = [(HouseKind, HouseKind); 2];
pub(super) const POINTING: Directions =
    [(HouseKind::Box, HouseKind::Column), (HouseKind::Box, HouseKind::Row)];
pub(super) const CLAIMING: Directions =
    [(HouseKind::Column, HouseKind::Box), (HouseKind::Row, HouseKind::Box)];

/// For each set of slots: bit 0, 9 or 18 if it has two or more, all in the first, second or last
/// third. Shifted by digit and united, these list a house's locks in the order scanned.
const fn confinements(thirds: [u16; 3]) -> [u32; 512] {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 3 * 512 {
        let (third, slots) = (index / 512, index as u16 % 512);
        if slots.count_ones() >= 2 && slots & !thirds[third] == 0 {
            table[slots as usize] = 1 << (9 * third);
        }
        index += 1;
    }
    table
}
static IN_ONE_RUN: [u32; 512] = confinements(RUNS);
static IN_ONE_STRIPE: [u32; 512] = confinements(STRIPES);

pub(super) fn find(position: &Position, request: &mut Request, technique: Technique) -> Flow {
    let directions = if technique == Technique::Pointing { POINTING } else { CLAIMING };
    each_lock(position.cube(), request.changes(position).digits, directions, |lock| {
        let removed = lock.victims(position.cube()).map(Node::candidate).collect();
        request.offer(technique, Effect::Remove(removed), || {
            let (digit, cells) = (lock.digit, lock.cells(position));
            Reason::new(lock.source, CandidateSet::of(digit, cells), Argument::Lock { lock, cells })
                .within([lock.source, lock.crossing])
        })
    })
}

/// Visits the locks of these digits that rule something out: by source house, crossing house, then digit.
#[inline]
pub(super) fn each_lock(
    cube: &Cube,
    digits: DigitSet,
    directions: Directions,
    mut visit: impl FnMut(Lock) -> Flow,
) -> Flow {
    for (source_kind, crossing_kind) in directions {
        let table = if crossing_kind == HouseKind::Column { &IN_ONE_STRIPE } else { &IN_ONE_RUN };
        for source in House::of_kind(source_kind) {
            let open = cube.house(source).iter().enumerate();
            let mut locks = open.fold(0, |locks, (digit, open)| locks | table[open.key()] << digit);
            locks &= u32::from(digits.bits()) * (1 | 1 << 9 | 1 << 18);
            while locks != 0 {
                let bit = locks.trailing_zeros() as usize;
                locks &= locks - 1;
                // Slots 0, 4 and 8 lie in the three thirds, whichever way the house is cut.
                let crossing = source.cell(bit / 9 * 4).houses()[crossing_kind as usize];
                let lock = Lock { source, crossing, digit: Digit::from_index(bit % 9) };
                let count = |house| cube.open(Group::of_house(house, lock.digit)).len();
                if count(crossing) > count(source) {
                    visit(lock)?;
                }
            }
        }
    }
    GO_ON
}
