//! Singles and locked candidates.

use super::deduction::{ShapedArgument, ShapedDeduction};
use super::position::{Overlap, ShapedPosition};
use crate::grid::{UnitKind, digit_bit};
use crate::logic::picture::BoardCandidate;
use crate::logic::technique::Technique;

pub fn full_house(position: &ShapedPosition<'_>) -> Option<ShapedDeduction> {
    let mut units = position.units.in_scan_order().filter(|&unit| position.vacancies[unit] == 1);
    units.find_map(|unit| {
        let (single, unit) = (lone_place(position, unit)?, position.units.get(unit));
        Some(ShapedDeduction::placing(
            Technique::FullHouse,
            ShapedArgument::FullHouse { unit, single },
        ))
    })
}

pub fn hidden_single(position: &ShapedPosition<'_>) -> Option<ShapedDeduction> {
    position.units.in_scan_order().find_map(|unit| {
        let (single, unit) = (lone_place(position, unit)?, position.units.get(unit));
        Some(ShapedDeduction::placing(
            Technique::HiddenSingle,
            ShapedArgument::HiddenSingle { unit, single },
        ))
    })
}

fn lone_place(position: &ShapedPosition<'_>, unit: usize) -> Option<BoardCandidate> {
    let (digit, &slots) = (1..).zip(position.places(unit)).find(|it| it.1.is_power_of_two())?;
    position.units.in_slots(unit, slots).next().map(|cell| BoardCandidate { cell, digit })
}

pub fn naked_single(position: &ShapedPosition<'_>) -> Option<ShapedDeduction> {
    let cell = position.marks.iter().position(|marks| marks.is_power_of_two())?;
    let single = position.in_cell(cell, u32::MAX).next()?;
    Some(ShapedDeduction::placing(Technique::NakedSingle, ShapedArgument::NakedSingle { single }))
}

/// Pointing starts from a region, and claiming from a line or a diagonal.
pub fn lock(position: &ShapedPosition<'_>, technique: Technique) -> Option<ShapedDeduction> {
    let units = position.units;
    let starts_right = |overlap: &&Overlap| {
        let is_region = units.shape.units()[overlap.source.0].kind == UnitKind::Region;
        is_region == (technique == Technique::Pointing)
    };
    units.overlaps.iter().filter(starts_right).find_map(|overlap| {
        let Overlap { source: (source, inside), crossing: (crossing, shared) } = *overlap;
        let mut digits = (1..).zip(position.places(source).iter().zip(position.places(crossing)));
        let (digit, (&slots, _)) = digits.find(|&(_, (&slots, &others))| {
            slots & !inside == 0 && others & !shared != 0 && slots.count_ones() > 1
        })?;
        let victims = position.in_slots(crossing, !shared, digit_bit(digit));
        ShapedDeduction::removing(technique, victims, || ShapedArgument::Lock {
            source: units.get(source),
            crossing: units.get(crossing),
            digit,
            cells: units.in_slots(source, slots).collect(),
        })
    })
}
