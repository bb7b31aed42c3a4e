//! XY-wings and XYZ-wings.

use super::deduction::{Acceptor, ShapedArgument, ShapedDeduction};
use super::position::ShapedPosition;
use crate::grid::digits_of;
use crate::logic::technique::Technique;

/// The pivot has `count` candidates: two, or three if it may be the removed digit itself.
pub fn find(
    position: &ShapedPosition<'_>,
    count: u32,
    technique: Technique,
    accepts: Acceptor<'_>,
) -> Option<ShapedDeduction> {
    let marks = &position.marks;
    let pairs = position.units.shape.all().filter(|cell| marks[cell].count_ones() == 2);
    (0..marks.len()).filter(|&pivot| marks[pivot].count_ones() == count).find_map(|pivot| {
        let near = (pairs & position.peers(pivot)).iter();
        near.clone().find_map(|one| {
            let mut others = near.clone().filter(|&other| other > one);
            others.find_map(|other| {
                wing(position, pivot, [one, other], technique).filter(&mut *accepts)
            })
        })
    })
}

fn wing(
    position: &ShapedPosition<'_>,
    pivot: usize,
    pincers: [usize; 2],
    technique: Technique,
) -> Option<ShapedDeduction> {
    let (digits, [one, other]) = (position.marks[pivot], pincers.map(|it| position.marks[it]));
    let shared = one & other;
    if !shared.is_power_of_two() || digits & !shared != one ^ other {
        return None;
    }
    let mut onlookers = position.peers(pincers[0]) & position.peers(pincers[1]);
    if digits & shared != 0 {
        onlookers &= position.peers(pivot);
    }
    let pincers = [(pincers[0], one ^ shared), (pincers[1], other ^ shared)];
    let z = digits_of(shared).next()?;
    let victims = onlookers.iter().flat_map(|cell| position.in_cell(cell, shared));
    ShapedDeduction::removing(technique, victims, || ShapedArgument::Wing {
        pivot,
        digits,
        pincers,
        z,
    })
}
