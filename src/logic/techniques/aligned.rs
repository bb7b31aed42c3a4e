//! Aligned exclusion: try every way to fill two or three base cells.
//!
//! A way fails if it repeats a digit between peers, or takes all the candidates of an excluder,
//! a cell that sees the whole base. A candidate that is part of no remaining way is false.

use std::array::from_fn;

use crate::grid::{Cell9, CellSet9, Digit9, DigitSet};
use crate::logic::argument::Argument;
use crate::logic::candidate::{Candidate9, CandidateSet};
use crate::logic::cube::{Group, Slots};
use crate::logic::houses::Houses;
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::position::{
    Effect, Position, common_peers, has_several, peers_in_order, seeing_any, seeing_two,
};
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;

pub(super) fn pairs(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let bivalue = position.cells_with(2);
    let (mut bases, mut dangerous) = (Vec::new(), CellSet9::EMPTY);
    for (digit, threats) in Digit9::all().zip(threats(position, bivalue)) {
        // A bivalue cell excludes its own digits only as a naked pair, which the scale has tried
        // already.
        dangerous |= threats - (bivalue & position.places(digit));
        for cell in threats.iter() {
            let victims = victims(position, bivalue, cell, digit);
            bases.extend(victims.iter().map(|victim| (victim.max(cell), victim.min(cell))));
        }
    }
    bases.sort_unstable();
    bases.dedup();
    bases.into_iter().try_for_each(|(second, first)| {
        let excluders = bivalue & first.peers() & second.peers();
        let is_open = |cell| position.digits(cell).len() != 1;
        let is_dangerous = dangerous.contains(first) || dangerous.contains(second);
        if !(is_dangerous && has_several(excluders) && is_open(first) && is_open(second)) {
            return GO_ON;
        }
        let ways = excluders.iter().fold(Ways::of(position, first, second), |ways, excluder| {
            ways.sparing(position.digits(excluder))
        });
        let unused = ways.unused(position, first, second);
        offer(position, inquiry, Technique::AlignedPair, &[first, second], &unused)
    })
}

/// For each digit, the cells with all of whose candidates it could fail in a partner. It has to
/// form, with each other digit of the cell, the candidates of a bivalue peer.
fn threats(position: &Position, bivalue: CellSet9) -> [CellSet9; 9] {
    let mut seeing_pair = [[CellSet9::EMPTY; 9]; 9];
    for cell in bivalue.iter() {
        let digits = position.cube().open(Group::of_cell(cell));
        seeing_pair[digits.lowest()][digits.highest()] |= cell.peers();
    }
    let mut threats = [position.empty_cells(); 9];
    for (low, seeing) in Digit9::all().zip(&seeing_pair) {
        for (high, &seeing) in Digit9::all().zip(seeing).skip(low.index() + 1) {
            threats[low.index()] -= position.places(high) - seeing;
            threats[high.index()] -= position.places(low) - seeing;
        }
    }
    threats
}

/// The places of the digit that fail with every candidate of `cell`.
fn victims(position: &Position, bivalue: CellSet9, cell: Cell9, digit: Digit9) -> CellSet9 {
    let excluders = bivalue & cell.peers() & position.places(digit);
    let failing_with = |own| match own == digit {
        true => cell.peers(),
        false => seeing_any(excluders & position.places(own)),
    };
    let others = position.places(digit) - CellSet9::of(cell);
    position.digits(cell).iter().fold(others, |victims, own| victims & failing_with(own))
}

pub(super) fn triples(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let small = position.cells_with(2) | position.cells_with(3);
    let changed = inquiry.changes.cells & position.empty_cells();
    each_pair(position, small, changed | seeing_any(changed), |first, second, excluders| {
        let mut thirds = small;
        if !changed.contains(first) && !changed.contains(second) {
            thirds &= changed | seeing_any(excluders & changed);
        }
        thirds &= worthwhile_thirds(small, first, second, excluders);
        if thirds.is_empty() {
            return GO_ON;
        }
        let pair_ways = Ways::of(position, first, second);
        let beyond_first = peers_in_order(second, thirds - first.peers());
        peers_in_order(first, thirds).chain(beyond_first).try_for_each(|third| {
            let sees = [first, second].map(|cell| cell.peers().contains(third));
            // Its two or three digits, one perhaps twice, so that every third cell takes the same work.
            let open = position.cube().open(Group::of_cell(third));
            let middle = (open - Slots::of(open.lowest())).lowest();
            let digits = [open.lowest(), middle, open.highest()].map(Digit9::from_index);
            let mut left: [Ways; 3] = from_fn(|index| pair_ways.avoiding(digits[index], sees));
            for excluder in (excluders & third.peers()).iter() {
                for (left, digit) in left.iter_mut().zip(digits) {
                    *left = left.sparing(position.digits(excluder) - DigitSet::of(digit));
                }
            }
            let ways = Ways(left.iter().fold(0, |all, ways| all | ways.0));
            let unused_third: DigitSet = digits
                .into_iter()
                .zip(left)
                .filter(|it| it.1 == Ways::NONE)
                .map(|it| it.0)
                .collect();
            if ways == pair_ways && unused_third.is_empty() {
                return GO_ON;
            }
            let [unused_first, unused_second] = ways.unused(position, first, second);
            let unused = [unused_first, unused_second, unused_third];
            offer(position, inquiry, Technique::AlignedTriple, &[first, second, third], &unused)
        })
    })
}

/// The cells that are worth adding to a pair.
fn worthwhile_thirds(
    small: CellSet9,
    first: Cell9,
    second: Cell9,
    excluders: CellSet9,
) -> CellSet9 {
    let pair = CellSet9::from_iter([first, second]);
    let mut thirds = (small & (first.peers() | second.peers())) - pair;
    // These came up earlier, with `second` as the third cell.
    if small.contains(second) {
        let earlier = CellSet9::from_bits(CellSet9::of(second).bits() - 1);
        thirds -= if first.peers().contains(second) { earlier } else { earlier & second.peers() };
    }
    thirds &= seeing_two(excluders);
    if thirds.is_empty() {
        return thirds;
    }
    // Within one house this is a subset, which the scale has tried already.
    for house in (Houses::of_cell(first) & Houses::of_cell(second)).iter() {
        thirds -= house.cells() - seeing_any(excluders - house.cells());
    }
    thirds
}

/// Visits the pairs of cells that both see two or more of `small`, with those cells.
/// At least one of a pair is among the `required`.
fn each_pair(
    position: &Position,
    small: CellSet9,
    required: CellSet9,
    mut visit: impl FnMut(Cell9, Cell9, CellSet9) -> Sought,
) -> Sought {
    let mut earlier = CellSet9::EMPTY;
    for second in (position.empty_cells() - position.cells_with(1)).iter() {
        let firsts = if required.contains(second) { earlier } else { earlier & required };
        if !firsts.is_empty() {
            let seen = small & second.peers();
            for first in (firsts & seeing_two(seen)).iter() {
                visit(first, second, seen & first.peers())?;
            }
        }
        earlier.insert(second);
    }
    GO_ON
}

/// Ways to fill two cells, as a 9x9 table: a row for each digit of the first, a column for each
/// digit of the second.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Ways(u128);

impl Ways {
    const NONE: Self = Self(0);
    const ROW: u128 = 0x1ff;
    const COLUMN: u128 = ((1 << 81) - 1) / Self::ROW;
    const DIAGONAL: u128 = ((1 << 90) - 1) / 0x3ff;

    fn of(position: &Position, first: Cell9, second: Cell9) -> Self {
        let row = u128::from(position.digits(second).bits());
        let all =
            position.digits(first).iter().fold(0, |all, digit| all | row << (9 * digit.index()));
        Self(if first.peers().contains(second) { all & !Self::DIAGONAL } else { all })
    }

    /// Without the ways that put the digit in the first or the second cell, as chosen.
    fn avoiding(self, digit: Digit9, [first, second]: [bool; 2]) -> Self {
        static LINES: [[u128; 2]; 9] = {
            let mut lines = [[0; 2]; 9];
            let mut digit = 0;
            while digit < 9 {
                lines[digit] = [Ways::ROW << (9 * digit), Ways::COLUMN << digit];
                digit += 1;
            }
            lines
        };
        let [row, column] = LINES[digit.index()];
        Self(self.0 & !(if first { row } else { 0 } | if second { column } else { 0 }))
    }

    /// Without the ways that leave nothing for an excluder with these digits.
    fn sparing(self, digits: DigitSet) -> Self {
        Self(self.0 & !USING_ALL[usize::from(digits.bits())])
    }

    /// The candidates of the two cells that are part of no way.
    fn unused(self, position: &Position, first: Cell9, second: Cell9) -> [DigitSet; 2] {
        let (mut firsts, mut seconds) = (0, 0);
        for index in 0..9 {
            let row = (self.0 >> (9 * index) & Self::ROW) as u16;
            firsts |= u16::from(row != 0) << index;
            seconds |= row;
        }
        [(first, firsts), (second, seconds)]
            .map(|(cell, used)| position.digits(cell) - DigitSet::from_bits(used))
    }
}

/// For each set of digits, the ways that use all of them.
static USING_ALL: [u128; 512] = {
    let mut table = [0; 512];
    let mut way = 0;
    while way < 81 {
        let (first, second) = (1 << (way / 9), 1 << (way % 9));
        table[first] |= 1 << way;
        table[second] |= 1 << way;
        table[first | second] |= 1 << way;
        way += 1;
    }
    table
};

#[inline]
fn offer(
    position: &Position,
    inquiry: &mut Inquiry,
    technique: Technique,
    base: &[Cell9],
    unused: &[DigitSet],
) -> Sought {
    if unused.iter().all(|digits| digits.is_empty()) {
        return GO_ON;
    }
    let removed: CandidateSet = (base.iter().zip(unused))
        .flat_map(|(&cell, digits)| digits.iter().map(move |digit| Candidate9 { cell, digit }))
        .collect();
    inquiry.offer(technique, Effect::Remove(removed), || reason(position, base, removed))
}

/// Lists the ways that use a removed candidate, and why each one fails.
fn reason(position: &Position, base: &[Cell9], removed: CandidateSet) -> Reason {
    let mut ways = vec![Vec::new()];
    for &cell in base {
        let extend = |way: Vec<Candidate9>| {
            position
                .digits(cell)
                .iter()
                .map(move |digit| [&way[..], &[Candidate9 { cell, digit }]].concat())
        };
        ways = ways.into_iter().flat_map(extend).collect();
    }
    ways.retain(|way| way.iter().any(|&candidate| removed.contains(candidate)));

    let cells: CellSet9 = base.iter().copied().collect();
    let excluders = common_peers(cells) & position.empty_cells();
    let emptied_by = |way: &[Candidate9]| {
        let taken: DigitSet = way.iter().map(|candidate| candidate.digit).collect();
        excluders.iter().find(|&cell| (position.digits(cell) - taken).is_empty())
    };
    let failures: Vec<(Vec<Digit9>, Option<Cell9>)> = (ways.iter())
        .map(|way| (way.iter().map(|candidate| candidate.digit).collect(), emptied_by(way)))
        .collect();
    let involved = cells | failures.iter().filter_map(|failure| failure.1).collect();

    let argument = Argument::Aligned { base: base.to_vec(), removed, failures };
    Reason::around(removed.cells(), position.candidates().among(DigitSet::ALL, involved), argument)
}
