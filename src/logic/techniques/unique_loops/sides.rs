//! The two sides of a loop: the cells that would hold one of its digits, and those that would hold
//! the other. Each house that the loop touches has one cell of each.

use crate::grid::{Cell9, CellSet9};
use crate::logic::houses::Houses;

#[derive(Clone, Copy)]
pub struct Sides {
    pub cells: CellSet9,
    houses: [Houses; 2],
    /// The cells that could still join each side.
    spare: [CellSet9; 2],
}

impl Sides {
    pub fn among(usable: CellSet9) -> Self {
        Self { cells: CellSet9::EMPTY, houses: [Houses::NONE; 2], spare: [usable; 2] }
    }

    pub fn admits(&self, side: usize, cell: Cell9) -> bool {
        self.spare[side].contains(cell)
    }

    #[inline]
    pub fn with(mut self, side: usize, cell: Cell9) -> Self {
        self.cells.insert(cell);
        self.houses[side] = self.houses[side] | Houses::of_cell(cell);
        self.spare[side] -= cell.peers();
        self.spare = [self.spare[0] - self.cells, self.spare[1] - self.cells];
        self
    }

    /// A side that some house lacks, and the cells that could supply it. A closed loop has no gap.
    #[inline]
    pub fn gap(&self) -> Option<(usize, CellSet9)> {
        let side = usize::from(self.houses[1] - self.houses[0] == Houses::NONE);
        let house = (self.houses[1 - side] - self.houses[side]).iter().next()?;
        Some((side, house.cells() & self.spare[side]))
    }
}
