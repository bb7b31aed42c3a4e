//! Naked and hidden subsets and fish: some members whose options are no more than they are.

use super::deduction::{ShapedArgument, ShapedDeduction};
use super::position::ShapedPosition;
use crate::grid::{bits, digit_bit};
use crate::logic::technique::Technique;

pub fn naked(
    position: &ShapedPosition<'_>,
    count: u32,
    technique: Technique,
) -> Option<ShapedDeduction> {
    let units = position.units;
    units.in_scan_order().find_map(|unit| {
        let marks = units.cells(unit).iter().map(|&cell| position.marks[cell]);
        let (slots, digits) = Table::of(marks, count).subset()?;
        ShapedDeduction::removing(technique, position.in_slots(unit, !slots, digits), || {
            let cells = units.in_slots(unit, slots).collect();
            ShapedArgument::NakedSubset { unit: units.get(unit), cells, digits }
        })
    })
}

pub fn hidden(
    position: &ShapedPosition<'_>,
    count: u32,
    technique: Technique,
) -> Option<ShapedDeduction> {
    let units = position.units;
    units.in_scan_order().find_map(|unit| {
        let (digits, slots) = Table::of(position.places(unit).iter().copied(), count).subset()?;
        ShapedDeduction::removing(technique, position.in_slots(unit, slots, !digits), || {
            let cells = units.in_slots(unit, slots).collect();
            ShapedArgument::HiddenSubset { unit: units.get(unit), cells, digits }
        })
    })
}

/// A row's slots are the numbers of the columns, and a column's those of the rows.
pub fn fish(
    position: &ShapedPosition<'_>,
    count: u32,
    technique: Technique,
) -> Option<ShapedDeduction> {
    let (units, size) = (position.units, position.units.size());
    let lines = |first: usize, numbers: u32| bits(numbers).map(move |number| first + number);
    [(0, size), (size, 0)].into_iter().find_map(|(first_base, first_cover)| {
        (1..=size as u8).find_map(|digit| {
            let slots = (0..size).map(|line| position.slots(first_base + line, digit));
            let (base, cover) = Table::of(slots, count).subset()?;
            let victims = lines(first_cover, cover)
                .flat_map(|line| position.in_slots(line, !base, digit_bit(digit)));
            ShapedDeduction::removing(technique, victims, || ShapedArgument::Fish {
                digit,
                base: lines(first_base, base).map(|line| units.get(line)).collect(),
                cover: lines(first_cover, cover).map(|line| units.get(line)).collect(),
            })
        })
    })
}

/// The options of each member, in which to look for a subset of `count` members.
struct Table {
    options: [u32; 32],
    count: u32,
    /// The members that have any option, and those that have from two to `count`.
    open: u32,
    narrow: u32,
}

impl Table {
    fn of(options: impl Iterator<Item = u32>, count: u32) -> Self {
        let mut table = Self { options: [0; 32], count, open: 0, narrow: 0 };
        for (member, options) in options.enumerate() {
            table.options[member] = options;
            table.open |= u32::from(options != 0) << member;
            table.narrow |= u32::from((2..=count).contains(&options.count_ones())) << member;
        }
        table
    }

    /// The first subset, as its members and options, that takes an option from another member.
    fn subset(&self) -> Option<(u32, u32)> {
        self.extend(0, 0, self.narrow)
    }

    fn extend(&self, members: u32, options: u32, mut untried: u32) -> Option<(u32, u32)> {
        let missing = self.count - members.count_ones();
        if missing == 0 {
            let mut others = bits(self.open & !members);
            return others.any(|it| self.options[it] & options != 0).then_some((members, options));
        }
        while untried.count_ones() >= missing {
            let next = untried.trailing_zeros();
            untried &= untried - 1;
            let wider = options | self.options[next as usize];
            if wider.count_ones() <= self.count
                && let Some(subset) = self.extend(members | 1 << next, wider, untried)
            {
                return Some(subset);
            }
        }
        None
    }
}
