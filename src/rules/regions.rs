//! Regions, which a map gives cell by cell.

use super::unit::{Extent, Unit, UnitKind};

pub fn units(extent: Extent, map: &[u8]) -> Vec<Unit> {
    extent.units(UnitKind::Region, map.len() / extent.digits, |number, row, column| {
        usize::from(map[row * extent.width + column]) == number
    })
}
