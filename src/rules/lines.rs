//! Rows and columns.

use super::unit::{Extent, Unit, UnitKind};

pub fn units(extent: Extent) -> Vec<Unit> {
    let rows = extent.units(UnitKind::Row, extent.height, |number, row, _| row == number);
    let columns =
        extent.units(UnitKind::Column, extent.width, |number, _, column| column == number);
    [rows, columns].concat()
}
