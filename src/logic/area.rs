//! The part of the grid in which to look for a step.

use super::cube::Slots;
use crate::grid::{CellSet9, House, HouseKind};

/// Some houses of one kind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StepArea {
    pub kind: HouseKind,
    pub numbers: Slots,
}

impl StepArea {
    pub fn new(kind: HouseKind, numbers: Slots) -> Self {
        Self { kind, numbers }
    }

    /// The fewest houses of one kind that hold all the cells. Boxes win a tie, then rows.
    pub fn covering(cells: CellSet9) -> Self {
        let [boxes, rows, columns] =
            [HouseKind::Box, HouseKind::Row, HouseKind::Column].map(|kind| {
                let is_touched = |number| !(House::new(kind, number).cells() & cells).is_empty();
                Self::new(kind, Slots::matching(is_touched))
            });
        let smaller = |one, other| std::cmp::min_by_key(one, other, |it: &Self| it.numbers.len());
        smaller(smaller(boxes, rows), columns)
    }

    pub fn houses(self) -> impl Iterator<Item = House> {
        self.numbers.iter().map(move |number| House::new(self.kind, number))
    }

    pub fn cells(self) -> CellSet9 {
        self.houses().fold(CellSet9::EMPTY, |cells, house| cells | house.cells())
    }
}

impl From<House> for StepArea {
    fn from(house: House) -> Self {
        Self::new(house.kind(), Slots::of(house.number()))
    }
}
