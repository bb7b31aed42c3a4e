//! Rows and columns.

use super::lowering::Lowering;
use super::unit::{Extent, UnitKind};

pub fn lower(extent: &Extent, into: &mut Lowering) {
    let lines = 0..extent.digits;
    for &grid in &extent.grids {
        for row in lines.clone() {
            into.add_unit(UnitKind::Row, grid.row() + row, extent.row(grid, row));
        }
        for column in lines.clone() {
            let cells = extent.within(grid, lines.clone().map(|row| (row, column)));
            into.add_unit(UnitKind::Column, grid.column() + column, cells);
        }
    }
}
