//! The two long diagonals.

use super::unit::{Extent, Unit, UnitKind};
use crate::grid::Cells;

pub fn units(extent: Extent) -> Vec<Unit> {
    extent.units(UnitKind::Diagonal, 2, |number, row, column| {
        column == [row, extent.width - 1 - row][number]
    })
}

pub fn shaded(extent: Extent) -> Cells {
    units(extent).iter().fold(Cells::EMPTY, |all, unit| all | unit.cells)
}
