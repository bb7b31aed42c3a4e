//! The room that rules are laid out in, and the sets of cells that must differ.

use crate::grid::{Cell, Cells};

/// One square grid, or several that overlap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Extent {
    pub width: usize,
    pub height: usize,
    pub digits: usize,
    /// The top left cell of each grid.
    pub grids: Vec<Cell>,
}

impl Extent {
    pub fn of(digits: usize, grids: Vec<Cell>) -> Self {
        let reach = |line: fn(Cell) -> usize| grids.iter().map(|&it| line(it)).max().unwrap_or(0);
        Self {
            width: reach(Cell::column) + digits,
            height: reach(Cell::row) + digits,
            digits,
            grids,
        }
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row() * self.width + cell.column()
    }

    pub fn cells(&self, cells: &[Cell]) -> Cells {
        cells.iter().map(|&cell| self.index(cell)).collect()
    }

    /// The cells that are so many rows and columns from the corner of a grid.
    pub fn within(&self, grid: Cell, places: impl Iterator<Item = (usize, usize)>) -> Cells {
        places.map(|(row, column)| self.index(grid) + row * self.width + column).collect()
    }

    /// Every cell of every grid.
    pub fn all(&self) -> Cells {
        let rows = self.grids.iter().flat_map(|&grid| (0..self.digits).map(move |row| (grid, row)));
        rows.fold(Cells::EMPTY, |all, (grid, row)| all | self.row(grid, row))
    }

    pub fn row(&self, grid: Cell, row: usize) -> Cells {
        Cells::run(self.index(grid) + row * self.width, self.digits)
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
    /// An extra region.
    Window,
    /// This and the next two need not hold every digit.
    Cage,
    KnightsMove,
    KingsMove,
}

/// Cells that hold no digit twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unit {
    pub kind: UnitKind,
    /// From 0. That of a line is the board's, and regions go in the reading order of their first cells.
    pub number: usize,
    pub cells: Cells,
}
