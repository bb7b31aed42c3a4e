//! Locked candidates: a digit whose places in one house all lie in a second house
//! can go nowhere else in the second.

use std::array::from_fn;

use crate::grid::{Digit9, House, HouseKind};
use crate::logic::argument::Argument;
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::{Cube, Group, Node, Slots};
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::pattern::Lock;
use crate::logic::position::{Effect, Position};
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;

/// The kinds of the source and the crossing house, in the order scanned.
pub(super) type Directions = [(HouseKind, HouseKind); 2];
pub(super) const POINTING: Directions =
    [(HouseKind::Box, HouseKind::Column), (HouseKind::Box, HouseKind::Row)];
pub(super) const CLAIMING: Directions =
    [(HouseKind::Column, HouseKind::Box), (HouseKind::Row, HouseKind::Box)];

pub(super) fn find(position: &Position, inquiry: &mut Inquiry, technique: Technique) -> Sought {
    let directions = if technique == Technique::Pointing { POINTING } else { CLAIMING };
    each_lock(position.cube(), directions, |lock| {
        let removed = lock.victims(position.cube()).map(Node::candidate).collect();
        inquiry.offer(technique, Effect::Remove(removed), || {
            let (digit, cells) = (lock.digit, lock.cells(position));
            Reason::new(lock.source, CandidateSet::of(digit, cells), Argument::Lock { lock, cells })
                .within([lock.source, lock.crossing])
        })
    })
}

/// Visits the locks that rule something out: by source house, crossing house, then digit.
#[inline]
pub(super) fn each_lock(
    cube: &Cube,
    directions: Directions,
    mut visit: impl FnMut(Lock) -> Sought,
) -> Sought {
    for (source_kind, crossing_kind) in directions {
        let Some(confined) = confined(cube, source_kind, crossing_kind) else { continue };
        for (source, mut locks) in House::of_kind(source_kind).zip(confined) {
            while locks != 0 {
                let bit = locks.trailing_zeros() as usize;
                locks &= locks - 1;
                let crossing = crossing(source, bit / 9, crossing_kind);
                let digit = Digit9::from_index(bit % 9);
                if !cube.open(Group::of_house(source, digit)).is_single() {
                    visit(Lock { source, crossing, digit })?;
                }
            }
        }
    }
    GO_ON
}

/// The house of a kind that crosses one third of `house`.
pub(super) fn crossing(house: House, third: usize, kind: HouseKind) -> House {
    // Slots 0, 4 and 8 lie in the three thirds, whichever way the house is cut.
    house.cell(4 * third).houses()[kind as usize]
}

/// Nine bits, one for each digit, for each third of a house.
type Thirds = u32;

/// For each source house, the digits that it has only in one third and that the crossing house there
/// has elsewhere too, unless there are none at all.
fn confined(cube: &Cube, source: HouseKind, crossing: HouseKind) -> Option<[Thirds; 9]> {
    let is_by_rows = source == HouseKind::Row || crossing == HouseKind::Row;
    let rows = cube.rows();
    let lines = if is_by_rows {
        by_thirds(|row, column| rows[row][column])
    } else {
        by_thirds(|column, row| rows[row][column])
    };
    let by_line: [Thirds; 9] = from_fn(|line| {
        let own = lines[line];
        let elsewhere_in_line = own << 9 | own << 18 | own >> 9 | own >> 18;
        let neighbour = |offset| lines[line / 3 * 3 + (line + offset) % 3];
        let elsewhere_in_box = neighbour(1) | neighbour(2);
        let in_crossing =
            if source == HouseKind::Box { elsewhere_in_line } else { elsewhere_in_box };
        own & in_crossing & !(elsewhere_in_line & elsewhere_in_box)
    });
    if by_line.iter().fold(0, |any, thirds| any | thirds) == 0 {
        return None;
    }
    let of_box = |number: usize| {
        let (down, across) = (number / 3, number % 3);
        let (chute, third) = if is_by_rows { (down, across) } else { (across, down) };
        (0..3).fold(0, |all, line| {
            all | (by_line[3 * chute + line] >> (9 * third) & 0x1ff) << (9 * line)
        })
    };
    Some(if source == HouseKind::Box { from_fn(of_box) } else { by_line })
}

/// The candidates of each line, given those in each slot of it.
#[inline(always)]
fn by_thirds(open: impl Fn(usize, usize) -> Slots) -> [Thirds; 9] {
    let mut lines = [0; 9];
    for (line, thirds) in lines.iter_mut().enumerate() {
        let third =
            |first| (open(line, first) | open(line, first + 1) | open(line, first + 2)).key();
        *thirds = (third(0) | third(3) << 9 | third(6) << 18) as Thirds;
    }
    lines
}
