//! Singles and locked candidates.

use super::deduction::{Argument, Deduction};
use super::position::{Overlap, Position};
use crate::grid::{UnitKind, digit_bit};
use crate::logic::picture::BoardCandidate;
use crate::logic::technique::Technique;

pub fn full_house(position: &Position<'_>) -> Option<Deduction> {
    let mut units = position.units.in_scan_order().filter(|&unit| position.vacancies[unit] == 1);
    units.find_map(|unit| {
        let (single, unit) = (lone_place(position, unit)?, position.units.get(unit));
        Some(Deduction::placing(Technique::FullHouse, Argument::FullHouse { unit, single }))
    })
}

pub fn hidden_single(position: &Position<'_>) -> Option<Deduction> {
    position.units.in_scan_order().find_map(|unit| {
        let (single, unit) = (lone_place(position, unit)?, position.units.get(unit));
        Some(Deduction::placing(Technique::HiddenSingle, Argument::HiddenSingle { unit, single }))
    })
}

fn lone_place(position: &Position<'_>, unit: usize) -> Option<BoardCandidate> {
    let (digit, &slots) = (1..).zip(position.places(unit)).find(|it| it.1.is_power_of_two())?;
    position.units.in_slots(unit, slots).next().map(|cell| BoardCandidate { cell, digit })
}

pub fn naked_single(position: &Position<'_>) -> Option<Deduction> {
    let cell = position.marks.iter().position(|marks| marks.is_power_of_two())?;
    let single = position.in_cell(cell, u32::MAX).next()?;
    Some(Deduction::placing(Technique::NakedSingle, Argument::NakedSingle { single }))
}

/// Pointing starts from a region, and claiming from a line or a diagonal.
pub fn lock(position: &Position<'_>, technique: Technique) -> Option<Deduction> {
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
        Deduction::removing(technique, victims, || Argument::Lock {
            source: units.get(source),
            crossing: units.get(crossing),
            digit,
            cells: units.in_slots(source, slots).collect(),
        })
    })
}
