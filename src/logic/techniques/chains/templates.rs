//! Templates: the ways to place one digit in every house that still lacks it.

use crate::grid::{Cell9, CellSet9, House, HouseKind};

/// Whether each of a digit's places is part of a template. If so, no supposition about that digit
/// alone can lead to a clash.
pub fn all_in_templates(places: CellSet9) -> bool {
    let (rows, mut doubtful) = (rows_of(places), places);
    while let Some(cell) = doubtful.first() {
        let Some(template) = complete(cell, places, rows, doubtful) else { return false };
        doubtful -= template;
    }
    true
}

/// The whole of each row that has one of the cells.
fn rows_of(cells: CellSet9) -> CellSet9 {
    let rows = House::of_kind(HouseKind::Row).map(House::cells);
    rows.filter(|&row| !(row & cells).is_empty()).fold(CellSet9::EMPTY, |all, row| all | row)
}

fn row_of(cell: Cell9) -> CellSet9 {
    House::new(HouseKind::Row, cell.row()).cells()
}

/// The `chosen` cell and one of the places in each other row of `rows`, the `preferred` ones if
/// they serve.
fn complete(
    chosen: Cell9,
    places: CellSet9,
    rows: CellSet9,
    preferred: CellSet9,
) -> Option<CellSet9> {
    let (places, rows) = (places - chosen.peers(), rows - row_of(chosen));
    let Some(next_row) = rows.first().map(row_of) else { return Some(CellSet9::of(chosen)) };
    let options = places & next_row;
    let mut options = (options & preferred).iter().chain((options - preferred).iter());
    Some(options.find_map(|next| complete(next, places, rows, preferred))? | CellSet9::of(chosen))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_that_an_x_wing_rules_out_is_in_no_template() {
        let x_wing = [(0, 0), (0, 3), (3, 0), (3, 3)].map(|(row, column)| Cell9::at(row, column));
        let x_wing = CellSet9::from_iter(x_wing);
        let others = CellSet9::from_iter([Cell9::at(6, 6), Cell9::at(6, 7)]);
        assert!(all_in_templates(x_wing | others));
        assert!(!all_in_templates(x_wing | others | CellSet9::of(Cell9::at(6, 0))));
    }
}
