//! The part of the grid in which to look for a step.

use super::Names;
use super::cube::Slots;
use super::names::list;
use crate::grid::{CellSet, House, HouseKind};

/// Some houses of one kind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    kind: HouseKind,
    numbers: Slots,
}

impl Area {
    pub(super) fn new(kind: HouseKind, numbers: Slots) -> Self {
        Self { kind, numbers }
    }

    /// The fewest houses of one kind that hold all the cells. Boxes win a tie, then rows.
    pub(super) fn covering(cells: CellSet) -> Self {
        let [boxes, rows, columns] =
            [HouseKind::Box, HouseKind::Row, HouseKind::Column].map(|kind| {
                let is_touched = |number| !(House::new(kind, number).cells() & cells).is_empty();
                Self::new(kind, Slots::matching(is_touched))
            });
        let smaller = |one, other| std::cmp::min_by_key(one, other, |it: &Self| it.numbers.len());
        smaller(smaller(boxes, rows), columns)
    }

    pub(super) fn houses(self) -> impl Iterator<Item = House> {
        self.numbers.iter().map(move |number| House::new(self.kind, number))
    }

    pub fn cells(self) -> CellSet {
        self.houses().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
    }

    /// `row 4`, `columns B and H` or `the top-left and centre boxes`.
    pub(super) fn words(self, names: &Names) -> String {
        let labels = list(self.houses().map(|house| names.label(house)), "and");
        match (self.numbers.len(), self.kind) {
            (1, kind) => names.house(House::new(kind, self.numbers.lowest())),
            (9, _) => "the whole grid".into(),
            (_, HouseKind::Box) => format!("the {labels} boxes"),
            (_, HouseKind::Row) => format!("rows {labels}"),
            (_, HouseKind::Column) => format!("columns {labels}"),
        }
    }
}

impl From<House> for Area {
    fn from(house: House) -> Self {
        Self::new(house.kind(), Slots::of(house.number()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Cell;

    #[test]
    fn an_area_takes_the_fewest_houses() {
        let words = |cells: &[(usize, usize)]| {
            let cells = cells.iter().map(|&(row, column)| Cell::at(row, column)).collect();
            Area::covering(cells).words(&Names::default())
        };
        assert_eq!(words(&[(0, 0), (0, 1)]), "the top-left box");
        assert_eq!(words(&[(0, 0), (4, 4)]), "the top-left and centre boxes");
        assert_eq!(words(&[(0, 0), (4, 0), (8, 3)]), "columns 1 and 4");
        assert_eq!(Area::covering(CellSet::ALL).words(&Names::default()), "the whole grid");
    }
}
