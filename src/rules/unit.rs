//! What a rule is lowered to.

use crate::grid::Cells;

/// The room that rules are laid out in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extent {
    pub width: usize,
    pub height: usize,
    pub digits: usize,
}

impl Extent {
    pub fn square(size: usize) -> Self {
        Self { width: size, height: size, digits: size }
    }

    /// `count` units of one kind. `has` is given a unit's number, and a cell's row and column.
    pub(super) fn units(
        self,
        kind: UnitKind,
        count: usize,
        has: impl Fn(usize, usize, usize) -> bool,
    ) -> Vec<Unit> {
        let cells = |number| {
            let all = 0..self.width * self.height;
            all.filter(|cell| has(number, cell / self.width, cell % self.width)).collect()
        };
        (0..count).map(|number| Unit { kind, number, cells: cells(number) }).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum UnitKind {
    Row,
    Column,
    /// A box, or a jigsaw's region.
    Region,
    /// Number 0 falls from the top left, and number 1 from the top right.
    Diagonal,
}

/// Cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unit {
    pub kind: UnitKind,
    /// From 0. Regions go in the reading order of their first cells.
    pub number: usize,
    pub cells: Cells,
}
