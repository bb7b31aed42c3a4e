//! Regions, which a map gives cell by cell.

use super::lowering::Lowering;
use super::unit::UnitKind;
use crate::grid::Cells;

/// What a map has where the board has no cell.
pub const GAP: u8 = u8::MAX;

pub fn lower(map: &[u8], into: &mut Lowering) {
    let members = || map.iter().enumerate().filter(|it| *it.1 != GAP);
    let count = members().map(|(_, &region)| usize::from(region) + 1).max().unwrap_or(0);
    let mut regions = vec![Cells::EMPTY; count];
    for (cell, &region) in members() {
        regions[usize::from(region)].insert(cell);
    }
    for (number, cells) in regions.into_iter().enumerate() {
        into.add_unit(UnitKind::Region, number, cells);
    }
}
